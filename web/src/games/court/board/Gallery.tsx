import { useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { useTable } from "../../../kit/table";
import { useSize } from "../../../kit/useSize";
import type { View } from "../view";
import { CostPicture, Token } from "./Character";
import { NAMES, type Name } from "./cast";
import { percent, type ShownOdds } from "./odds";

const NARROWEST_WIDE = 560; // ten cards in a row, with names that can be read

interface Props {
  view: View;
  odds: ShownOdds;
  chosen: Name | null;
  onTap(name: Name): void;
}

/** The twenty characters, from the Fool up to the King. */
export function Gallery({ view, odds, chosen, onTap }: Props) {
  const t = useT();
  const { seat } = useTable();
  const ref = useRef<HTMLElement>(null);
  // Container units would restyle every shape of every portrait at each change on the page.
  const { width, height } = useSize(ref);
  const mine = view.owned[seat ?? view.mover] ?? [];
  const outOfReach = (name: Name) => {
    if (seat !== view.mover) return false;
    if (!(view.phase === "buy" ? view.affordable : view.for_sale).includes(name)) return true;
    const figure = odds.figures[name];
    return figure?.exact && !figure.chance;
  };
  return (
    <section
      ref={ref}
      class={classes("court-gallery", width > Math.max(2 * height, NARROWEST_WIDE) && "wide")}
      style={{ "--width": `${width}px`, "--height": `${height}px` }}
      aria-label={t("gallery.label")}
    >
      {NAMES.map((name) => {
        const [left, figure] = [view.stock[name], odds.figures[name]];
        const [lit, owned] = [view.affordable.includes(name), mine.includes(name)];
        const [gone, far] = [left === 0 || owned, outOfReach(name === "queen" ? "king" : name)];
        const title = t(`character.${name}`);
        const words = [
          t("card.about", { name }),
          left !== null && t("card.left", { left }),
          owned && t("card.owned", { seat: seat ?? view.mover }),
          lit && t("card.affordable"),
          figure && t("card.chance", { chance: percent(figure) }),
        ];
        return (
          <button
            key={name}
            type="button"
            class={classes("court-card", lit ? "lit" : gone ? "gone" : far && "far")}
            data-anchor={name}
            data-meaning={`${name} ${chosen === name}`}
            aria-pressed={chosen === name}
            title={t("card.about", { name })}
            onClick={() => onTap(name)}
          >
            <span class="unseen">{words.filter(Boolean).join(" ")}</span>
            <span class="only-seen" aria-hidden="true">
              <Token name={name} />
              <span class={classes("court-name", title.length > 9 && "long")}>{title}</span>
              <CostPicture name={name} />
              <span class={classes("court-left", owned && "owned")}>
                {owned ? "✓" : (left ?? "∞")}
              </span>
              {lit && <span class="court-star">★</span>}
              {figure && !far && !(lit && figure.chance === 1) && (
                <span class={classes("court-odds", odds.stale && "stale")}>{percent(figure)}</span>
              )}
            </span>
            <Mark of={`buy ${name}`} />
          </button>
        );
      })}
    </section>
  );
}
