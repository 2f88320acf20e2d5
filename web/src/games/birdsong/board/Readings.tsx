import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { useTable } from "../../../kit/table";
import { SeasonEmblem } from "../art/Scenery";
import { useDesign } from "../design/useDesign";
import type { View } from "../view";
import { SEASONS } from "./cards";
import { giveaway } from "./Giveaway";
import { type Move, targetOf } from "./moves";
import { effectOf, isSet, nameOf } from "./names";

const KEYS = 9;

interface Props {
  view: View;
  readings: Move[];
  onChoose(move: Move): void;
}

/** What the prompt has no room for: a set's effect, and a button for each way to play the cards. */
export function Readings({ view, readings, onChoose }: Props) {
  const t = useT();
  const { names } = useTable();
  const design = useDesign();
  const [first, second] = readings;
  if (!first || !(second || isSet(first))) return null;

  const label = (move: Move) => {
    const { detail } = move;
    const target = targetOf(move);
    const season = SEASONS.find((each) => each === detail);
    const warning = giveaway(view, move, t, "warning");
    if (target !== null) {
      return (
        <>
          <bdi>{names[target]}</bdi>
          <small>{warning ?? t("choose.cards", { count: view.hand_sizes[target] })}</small>
        </>
      );
    }
    if (!isSet(move) || detail === null) return nameOf(move, design, t);
    if (!season) return t("choose.count", { count: detail });
    return (
      <>
        <SeasonEmblem season={season} />
        {t(`season.${season}`)}
      </>
    );
  };
  const explained = readings.filter(
    (move, at) => isSet(move) && readings.findIndex(({ verb }) => verb === move.verb) === at,
  );
  // Under a design, the same cards may make two things that each name a player, count or season.
  const naming = readings.filter(
    (move) => move.detail !== null && (isSet(move) || move.verb === "dance"),
  );
  const isMixed = naming.some(({ verb }) => verb !== naming[0]?.verb);
  return (
    <section class="birdsong-readings" aria-label={t("ask.choose")}>
      {explained.map((kind) => (
        <p key={kind.verb}>
          <b>{nameOf(kind, design, t)}</b> · {effectOf(kind, design, t)}
        </p>
      ))}
      {second && (
        <div class="birdsong-ways">
          {readings.map((move, at) => (
            <button
              key={move.notation}
              type="button"
              class={classes("button", move.notation in view.giveaways ? "warned" : "primary")}
              data-move={move.notation}
              aria-keyshortcuts={at < KEYS ? String(at + 1) : undefined}
              onClick={() => onChoose(move)}
            >
              {isMixed && naming.includes(move) && <small>{nameOf(move, design, t)}</small>}
              {label(move)}
              <Mark of={move.notation} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
