import { useT } from "../../../i18n/texts";
import type { Ending as Facts } from "../view";
import { type Shown, seatOf } from "./shown";

/** What ended the game, and what broke a tie. */
export function Ending({ view, ending }: { view: Shown; ending: Facts }) {
  const t = useT();
  const { why, leaders, winners } = ending;
  const empty = Object.keys(view.supply).filter((card) => !view.supply[card]);
  const behind = leaders.filter((seat) => !winners.includes(seat));
  const { points, turns } = seatOf(view, winners[0] ?? 0);
  const tie = { leaders, winners, points, turns };
  return (
    <div class="dominion-ending">
      <p>{t(`ended.${why}`, { empty, count: empty.length })}</p>
      {behind.length > 0 && (
        <p>{t("ended.fewer_turns", { ...tie, more: seatOf(view, behind[0] ?? 0).turns })}</p>
      )}
      {winners.length > 1 && <p>{t("ended.shared", tie)}</p>}
    </div>
  );
}
