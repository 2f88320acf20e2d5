import { useLayoutEffect, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Confirm } from "../../../kit/Confirm";
import { Sheet } from "../../../kit/Sheet";
import { useTable } from "../../../kit/table";
import { VERBS } from "./actions";
import { CityList, CurePicker, ForecastPicker, MoveButtons } from "./Choices";
import { Piles } from "./Piles";
import { type Shown, withVerb } from "./shown";
import { Mate } from "./Team";

/** A seat, "piles", "forecast", "end", or the action whose moves are to be listed. */
type Subject = string | number;

/** A sheet that asks for a move closes when the question changes. A forecast opens by itself. */
export function useOpenSheet(): [Subject | null, (subject: Subject | null) => void] {
  const { legal, turn } = useTable();
  const [{ subject, since }, setSheet] = useState({ subject: null as Subject | null, since: turn });
  const open = (next: Subject | null) => setSheet({ subject: next, since: turn });
  const arranging = withVerb(legal.slice(0, 1), "arrange").length > 0;
  useLayoutEffect(() => void (arranging && open("forecast")), [arranging]);
  const lasts = typeof subject === "number" || subject === "piles" || subject === "move";
  return [lasts || since === turn ? subject : null, open];
}

interface Props {
  view: Shown;
  open: Subject;
  onCity(city: string): void;
  onClose(): void;
}

export function OpenSheet({ view, open, onCity, onClose }: Props) {
  const t = useT();
  const { legal, move, names } = useTable();
  if (open === "end") {
    const question = t("ask.give_up", { count: view.actions_left });
    return (
      <Confirm
        question={question}
        yes={t("do.draw")}
        onYes={() => move("continue")}
        onClose={onClose}
      >
        <p>{t("ask.give_up.note")}</p>
      </Confirm>
    );
  }
  const moves = withVerb(legal, ...(VERBS[open] ?? []));
  const content = () => {
    if (typeof open === "number") return <Mate view={view} seat={open} onDone={onClose} />;
    if (open === "piles") return <Piles view={view} />;
    if (open === "move") return <CityList view={view} onSelect={onCity} />;
    if (open === "cure") return <CurePicker moves={moves} onDone={onClose} />;
    if (open === "forecast") return <ForecastPicker view={view} cards={view.forecast ?? []} />;
    return (
      <div class="pandemic-choices">
        <MoveButtons view={view} moves={moves} onDone={onClose} />
      </div>
    );
  };
  return (
    <Sheet
      title={typeof open === "number" ? (names[open] ?? "") : t(`sheet.${open}`)}
      onClose={onClose}
    >
      {content()}
    </Sheet>
  );
}
