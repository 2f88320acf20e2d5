import { useT } from "../../../i18n/texts";
import { ScoreSheet } from "../board/Match";
import { SongCard, Spread } from "../board/SongCard";
import { Designed } from "../design/useDesign";
import type { View } from "../view";

/** How many of each card have left the game, for those who count. */
export function Summary({ view }: { view: View }) {
  const t = useT();
  return (
    <Designed view={view}>
      <div class="birdsong-summary">
        {view.deals > 1 && <ScoreSheet view={view} />}
        <p class="soft">{t("summary.gone", { round: view.round })}</p>
        <ul>
          {view.kinds.map((card) => (
            <li key={card}>
              <SongCard card={card} />
              {view.gone[card]}
            </li>
          ))}
        </ul>
        {view.known.length > 0 && (
          <p class="soft">{t("summary.known", { seat: view.known_holder, cards: view.known })}</p>
        )}
      </div>
    </Designed>
  );
}

export function Secrets({ view }: { view: View }) {
  return (
    <div class="birdsong-secrets">
      <Designed view={view}>
        <Spread cards={view.hand ?? []} />
      </Designed>
    </div>
  );
}
