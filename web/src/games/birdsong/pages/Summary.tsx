import { useT } from "../../../i18n/texts";
import { SongCard, Spread } from "../board/SongCard";
import { CARDS, type View } from "../view";

/** How many of each card have left the game, for those who count. */
export function Summary({ view }: { view: View }) {
  const t = useT();
  const taker = ((view.seat ?? 0) + view.players - 1) % view.players;
  return (
    <div class="birdsong-summary">
      <p class="soft">{t("summary.gone", { round: view.round })}</p>
      <ul>
        {CARDS.slice(0, view.options.mode === "simple" ? 5 : undefined).map((card) => (
          <li key={card}>
            <SongCard card={card} />
            {view.gone[card]}
          </li>
        ))}
      </ul>
      {view.known.length > 0 && (
        <p class="soft">{t("summary.known", { seat: taker, cards: view.known })}</p>
      )}
    </div>
  );
}

export function Secrets({ view }: { view: View }) {
  return (
    <div class="birdsong-secrets">
      <Spread cards={view.hand ?? []} />
    </div>
  );
}
