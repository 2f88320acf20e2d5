import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { useTable } from "../../../kit/table";
import { BullIcon } from "../art/drawings";
import { NimmtCard } from "./NimmtCard";
import type { Shown } from "./shown";
import type { Choice } from "./useChoice";

const FULL_ROW = 5;
const PLACES = [0, 1, 2, 3, 4, 5];

/** Five places, and the sixth that takes them. */
export function RowCards({ cards, fresh }: { cards: number[]; fresh?: number[] }) {
  return (
    <>
      {PLACES.map((place) => {
        const card = cards[place];
        return card ? (
          <NimmtCard key={card} card={card} from="deck" fresh={fresh?.includes(card)} />
        ) : (
          <Slot key={`empty-${place}`} class={classes(place === FULL_ROW && "nimmt-sixth")}>
            {place === FULL_ROW && <BullIcon />}
          </Slot>
        );
      })}
    </>
  );
}

interface Props {
  view: Shown;
  choice: Choice;
  /** Where the card that is picked out would go. Rows are counted from 1 here, as in notation. */
  foreseen: number[];
}

export function Rows({ view, choice, foreseen }: Props) {
  const t = useT();
  const { legal } = useTable();
  return (
    <div class="nimmt-rows">
      {view.rows.map((cards, index) => {
        const row = index + 1;
        const move = `${view.phase === "place" ? "place" : "take"} ${row}`;
        const offered = legal.includes(move);
        const heads = view.row_heads[index];
        return (
          <button
            key={row}
            type="button"
            class={classes(
              "nimmt-row",
              offered && "offered",
              (choice.isPicked(move) || foreseen.includes(row)) && "marked",
              view.taking === index && "taking",
            )}
            aria-pressed={offered ? choice.isPicked(move) : undefined}
            aria-keyshortcuts={offered ? `${row}` : undefined}
            data-meaning={`${cards} ${choice.meaningOf(move)}`}
            onClick={() => choice.tap(move)}
          >
            <span class="unseen">{t("row.label", { row, cards, heads })}</span>
            <span class="only-seen" aria-hidden="true">
              <span class="nimmt-row-number">{row}</span>
              <RowCards cards={cards} />
              <span class="nimmt-row-heads">
                <BullIcon />
                {heads}
              </span>
            </span>
            <Mark of={[`take ${row}`, `place ${row}`]} />
          </button>
        );
      })}
    </div>
  );
}
