import { useT } from "../../i18n/texts";
import { Slot } from "../../kit/Card";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { BullIcon, headsIn } from "./art";
import { NimmtCard } from "./NimmtCard";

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
  rows: number[][];
  /** Rows are counted from 1 here, as in notation. */
  marked: number[];
  taking: number | null;
  /** The rows that the player may choose; null while no row is asked for. */
  offered: number[] | null;
  onTap(row: number): void;
}

export function Rows({ rows, marked, taking, offered, onTap }: Props) {
  const t = useT();
  return (
    <div class="nimmt-rows">
      {rows.map((cards, index) => {
        const row = index + 1;
        const heads = headsIn(cards.slice(0, FULL_ROW)); // a sixth card stays behind
        return (
          <button
            key={row}
            type="button"
            class={classes(
              "nimmt-row",
              offered?.includes(row) && "offered",
              marked.includes(row) && "marked",
              taking === row && "taking",
            )}
            aria-pressed={offered ? marked.includes(row) : undefined}
            onClick={() => onTap(row)}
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
