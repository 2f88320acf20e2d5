import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { VERBS } from "./ActionBar";
import { CityList, CurePicker, ForecastPicker, MoveButtons } from "./Choices";
import { Piles } from "./Piles";
import { Mate } from "./Team";
import { type View, withVerb } from "./view";

interface Props {
  view: View;
  /** A seat, "piles", "forecast", or the action whose moves are to be listed. */
  open: string | number;
  onCity(city: string): void;
  onClose(): void;
}

export function OpenSheet({ view, open, onCity, onClose }: Props) {
  const t = useT();
  const { legal, names } = useTable();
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
