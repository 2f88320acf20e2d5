import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { Cloud } from "../art/motifs";
import { nameOf } from "../design/words";
import { isSet } from "./names";
import type { Piece } from "./pieces";
import { SongCard } from "./SongCard";
import type { Shown } from "./shown";

interface Props {
  view: Shown;
  top: Piece[];
  discarded: Piece[];
}

/** The deck, the count in its moon, and the cards that were played last. */
export function Centre({ view, top, discarded }: Props) {
  const t = useT();
  const { count, duty, perches } = view;
  const { seat, verb } = view.top;
  const did = isSet(view.top) ? nameOf(verb, view.design, t) : t(`did.${verb}`);
  return (
    <div class="birdsong-centre">
      <div class="birdsong-pieces">
        <div class={classes("birdsong-deck", view.dry && "dry")}>
          <span data-anchor="deck" aria-hidden="true">
            {view.deck_size ? <SongCard card={null} /> : <Slot />}
          </span>
          <span class="birdsong-label">
            {t(view.dry ? "deck.dry" : "deck.size", { count: view.deck_size })}
          </span>
        </div>
        <div class="birdsong-count">
          <p class="birdsong-moon">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <Cloud transform="translate(-22 30) scale(.72)" fill="var(--cloud)" />
            </svg>
            <small>{t("count.label")}</small>
            <b key={count}>{count}</b>
            <span key={duty} class="birdsong-seal" aria-hidden="true">
              {t(`glyph.${duty}`)}
            </span>
          </p>
          <p class="birdsong-label birdsong-duty">{t(`duty.${duty}`, { count })}</p>
        </div>
        <div class="birdsong-top">
          <Laid pieces={top} seat={seat} anchor="top" />
          <p class="birdsong-label">{t("top.by", { seat, did })}</p>
          {view.options.restart && perches > 0 && (
            <p class="birdsong-label birdsong-perches">
              {t("top.perches", { perches, players: view.players })}
            </p>
          )}
        </div>
        {view.thrown && (
          <div key={discarded[0]?.id} class="birdsong-discarded">
            <Laid pieces={discarded} seat={view.thrown.seat} />
          </div>
        )}
      </div>
    </div>
  );
}

function Laid({ pieces, seat, anchor }: { pieces: Piece[]; seat: number; anchor?: string }) {
  return (
    <div class="birdsong-laid" data-anchor={anchor}>
      {pieces.map(({ id, card }) => (
        <span key={id}>
          <SongCard id={id} card={card} from={`seat-${seat}`} />
        </span>
      ))}
    </div>
  );
}
