import { useLayoutEffect, useRef } from "preact/hooks";
import { useT } from "../i18n/texts";
import { LineForm } from "./LineForm";
import { PlayedBefore } from "./me/PlayedBefore";
import { useSession } from "./me/useSession";

export const LONGEST_NAME = 40;

interface Props {
  action: string;
  /** For a name other than the player's own. The field then starts empty. */
  label?: string;
  /** Leaves the focus where it is. */
  quiet?: boolean;
  onName(name: string): Promise<unknown>;
}

export function NameForm({ action, label, quiet, onName }: Props) {
  const t = useT();
  const { name } = useSession();
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // After the dialog that it may be in has opened, and taken the focus.
    if (!quiet && !ref.current?.value) queueMicrotask(() => ref.current?.focus());
  }, []);
  return (
    <>
      <LineForm
        label={label ?? t("name.label")}
        action={action}
        given={label ? "" : (name ?? "")}
        field={{ ref, maxLength: LONGEST_NAME, autocomplete: label ? "off" : "nickname" }}
        onLine={onName}
      />
      {!label && !name && <PlayedBefore />}
    </>
  );
}
