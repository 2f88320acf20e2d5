import { useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { useBench } from "../bench";
import { type Kind, useCatalogue } from "../menu";
import { Entry, EntrySheet } from "./Entry";
import { freeId, newRule, newSet, setAt } from "./edits";
import { AddButton } from "./fields";

/** Which set or rule is being edited, and its sheet. */
export function useEditing(kind: Kind) {
  const { design } = useBench();
  const [id, open] = useState<string | null>(null);
  const sheet = id !== null && Object.hasOwn(design[kind], id) && (
    <EntrySheet kind={kind} id={id} onClose={() => open(null)} />
  );
  return { open, sheet };
}

export function EntryList(props: { kind: Kind; ids: string[]; onOpen(id: string): void }) {
  return (
    <ul class="workshop-entries">
      {props.ids.map((id) => (
        <Entry key={id} kind={props.kind} id={id} onOpen={() => props.onOpen(id)} />
      ))}
    </ul>
  );
}

/** The design's sets or rules, but those that are shown elsewhere, and the way to add one. */
export function Entries({ kind, but = [] }: { kind: Kind; but?: string[] }) {
  const t = useT();
  const { design, edit } = useBench();
  const { menu } = useCatalogue();
  const { open, sheet } = useEditing(kind);
  const ids = Object.keys(design[kind]);
  const isFull = ids.length >= menu.most[kind];
  const add = () => {
    const [id, number] = freeId(design, kind);
    const made = (kind === "sets" ? newSet : newRule)(menu, t(`workshop.new.${kind}`, { number }));
    edit((each) => setAt(each, [kind, id], made));
    open(id);
  };
  return (
    <>
      <EntryList kind={kind} ids={ids.filter((id) => !but.includes(id))} onOpen={open} />
      <AddButton label={t(`workshop.add.${kind}`)} disabled={isFull} onClick={add} />
      {isFull && <p class="soft">{t("workshop.full", { most: menu.most[kind] })}</p>}
      {sheet}
    </>
  );
}
