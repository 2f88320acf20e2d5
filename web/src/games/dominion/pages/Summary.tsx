import { useT } from "../../../i18n/texts";
import { useTable } from "../../../kit/table";
import { coloursOf, inHandOrder } from "../board/cards";
import { Picture } from "../board/DominionCard";
import { Ending } from "../board/Ending";
import type { Shown } from "../board/shown";
import { Mark, PointsChart } from "./PointsChart";
import "./summary.css";

export function CardList({ cards }: { cards: Record<string, number> }) {
  const t = useT();
  if (!Object.keys(cards).length) return <p class="soft">{t("no_cards")}</p>;
  return (
    <ul class="dominion-list">
      {inHandOrder(Object.keys(cards)).map((card) => (
        <li key={card} class={coloursOf(card)}>
          <Picture card={card} />
          <span>{t(`card.${card}`)}</span> <b>×{cards[card]}</b>
        </li>
      ))}
    </ul>
  );
}

/** During the game the decks stay folded away, so that the log is in sight. */
export function Summary({ view }: { view: Shown }) {
  const t = useT();
  const { names } = useTable();
  const scored = view.is_over || view.history.some((points) => points !== view.starting_points);
  const hasChart = scored && view.history.length >= view.players;
  return (
    <div class="dominion-summary">
      {view.ending && <Ending view={view} ending={view.ending} />}
      {hasChart && <PointsChart view={view} />}
      {view.seats.map(({ owned, points, tokens, turns }, seat) => {
        const size = Object.values(owned).reduce((sum, copies) => sum + copies, 0);
        return (
          <details key={seat} open={view.is_over}>
            <summary>
              <svg viewBox="-6 -6 12 12" aria-hidden="true">
                <Mark seat={seat} x={0} y={0} />
              </svg>
              <bdi>{names[seat]}</bdi>{" "}
              <span class="soft">
                {t(tokens ? "totals.tokens" : "totals", { points, tokens, size, turns })}
              </span>
            </summary>
            <CardList cards={owned} />
          </details>
        );
      })}
    </div>
  );
}
