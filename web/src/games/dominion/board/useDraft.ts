import { useState } from "preact/hooks";
import { useTable } from "../../../kit/table";

/** An answer that is being put together. It is forgotten with the decision that it was for. */
export function useDraft<T>(blank: T): [T, (draft: T) => void] {
  const { turn } = useTable();
  const [stored, store] = useState({ turn, draft: blank });
  return [stored.turn === turn ? stored.draft : blank, (draft) => store({ turn, draft })];
}
