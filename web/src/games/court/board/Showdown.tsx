import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Die } from "../../../kit/Die";
import { Portrait } from "../art/Portrait";
import type { Mark, View } from "../view";
import { percent, type ShownOdds } from "./odds";

export function Alike({ count, face }: { count: number; face: number }) {
  return (
    <span class="court-alike" style={{ "--count": count }}>
      {Array.from({ length: count }, (_, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

/** The roll to beat, who set it, and who is still to try. */
export function Showdown({ view, mark, odds }: { view: View; mark: Mark; odds: ShownOdds }) {
  const t = useT();
  const queen = view.owned.findIndex((names) => names.includes("queen"));
  const figure = odds.figures.king;
  const needed = !odds.stale && view.forgone?.kind === "challenge" ? view.forgone.powers : [];
  const toCome = view.challengers ?? [];
  return (
    <section class="court-showdown" aria-label={t("showdown.label")}>
      <div key={`${mark.seat} ${mark.count} ${mark.face}`} class="court-throne">
        <span class="court-monarch">
          <Portrait name="king" />
        </span>
        <p>
          <span>{t(view.is_over ? "showdown.won" : "showdown.beat", { ...mark })}</span>
          <strong>{t("showdown.rank", { ...mark })}</strong>
        </p>
        <Alike {...mark} />
      </div>
      {!view.is_over && (
        <p class="court-ties">
          <span>
            <Portrait name="queen" />
          </span>
          {t("showdown.ties", { seat: queen })}
        </p>
      )}
      {toCome.length > 0 && <p>{t("showdown.order", { seats: toCome })}</p>}
      <p class={classes("court-chance", odds.stale && "stale")}>
        {figure &&
          t(needed.length ? "showdown.chance_if" : "showdown.chance", {
            chance: percent(figure),
            needed,
          })}
      </p>
    </section>
  );
}
