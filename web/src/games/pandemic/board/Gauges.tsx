import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { GlyphIcon, Inline, SHAPES } from "../art/drawings";
import { COLOURS, type Colour, type Shown } from "./shown";

const FEW_CUBES = 6;
const FEW_OUTBREAKS = 2;
const FEW_TURNS = 4;

export const stageOf = (view: Shown, colour: Colour) =>
  view.eradicated.includes(colour)
    ? "eradicated"
    : view.cured.includes(colour)
      ? "cured"
      : "uncured";

/** Empty until the cure is found; then full and ticked, and starred once the disease is gone. */
export function Vial({ colour, stage }: { colour: Colour; stage: string }) {
  return (
    <Inline size={26}>
      <g class={`pandemic-vial pandemic-${colour} pandemic-${stage}`}>
        <path d="M-4-11.5h8v6.5c9 4 7 17-4 17s-13-13-4-17z" />
        <path d={SHAPES[colour]} transform="translate(0 3) scale(.66)" />
        {stage === "cured" && <path class="pandemic-tick" d="M4-7l3 3 5-7" />}
        {stage === "eradicated" && (
          <path
            class="pandemic-tick"
            d="M8-12l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2-3.2-1.3 3.2-1.3z"
          />
        )}
      </g>
    </Inline>
  );
}

/** The counts that decide the game. Tapping them opens the piles. */
export function Gauges({ view, onOpen }: { view: Shown; onOpen(): void }) {
  const t = useT();
  const outbreaksLeft = view.most_outbreaks - view.outbreaks;
  const gauge = (name: string, glyph: string, value: string | number, dire: boolean) => (
    <span class={classes("pandemic-gauge", dire && "pandemic-dire")}>
      <GlyphIcon name={glyph} />
      <b key={value}>{value}</b>
      <small>{t(`gauge.${name}`)}</small>
    </span>
  );
  return (
    <button type="button" class="pandemic-gauges" onClick={onOpen}>
      <span class="unseen">{t("gauges.label", { ...view, cured: view.cured.length })}</span>
      <span class="only-seen" aria-hidden="true">
        <span class="pandemic-supplies">
          {COLOURS.map((colour) => (
            <span
              key={colour}
              class={classes(
                "pandemic-supply",
                (view.supply[colour] ?? 0) <= FEW_CUBES && "pandemic-dire",
              )}
            >
              <Vial colour={colour} stage={stageOf(view, colour)} />
              <b key={view.supply[colour]}>{view.supply[colour]}</b>
            </span>
          ))}
          <small>{t("gauge.supply")}</small>
        </span>
        {gauge(
          "outbreaks",
          "outbreak",
          `${view.outbreaks}/${view.most_outbreaks}`,
          outbreaksLeft <= FEW_OUTBREAKS,
        )}
        {gauge("rate", view.silent_night ? "silent_night" : "epidemic", view.rate, false)}
        {gauge("turns", "turns", view.turns_left, view.turns_left <= FEW_TURNS)}
        <span class="pandemic-gauge" data-anchor="deck">
          <GlyphIcon name="cards" />
          <b>{view.deck}</b>
          <small>{t("gauge.piles")}</small>
        </span>
      </span>
    </button>
  );
}
