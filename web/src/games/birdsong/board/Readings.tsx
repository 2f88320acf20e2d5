import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { useReference, useTable } from "../../../kit/table";
import { SeasonEmblem } from "../art/Scenery";
import type { View } from "../view";
import type { Reference, Season } from "./cards";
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
  const { sets } = useReference<Reference>();
  const [first, second] = readings;
  if (!first || !(second || isSet(first, t))) return null;

  const label = (move: Move) => {
    const { verb, detail } = move;
    const target = targetOf(move);
    const named = sets.find(({ name }) => name === verb)?.names;
    const warning = giveaway(view, move, t, "warning");
    if (target !== null) {
      return (
        <>
          <bdi>{names[target]}</bdi>
          <small>{warning ?? t("choose.cards", { count: view.hand_sizes[target] })}</small>
        </>
      );
    }
    if (named === "count") return t("choose.count", { count: detail });
    if (named !== "season") return nameOf(move, t);
    return (
      <>
        <SeasonEmblem season={detail as Season} />
        {t(`season.${detail}`)}
      </>
    );
  };
  const explained = readings.filter(
    (move, at) => isSet(move, t) && readings.findIndex(({ verb }) => verb === move.verb) === at,
  );
  return (
    <section class="birdsong-readings" aria-label={t("ask.choose")}>
      {explained.map((kind) => (
        <p key={kind.verb}>
          <b>{nameOf(kind, t)}</b> · {effectOf(kind, t)}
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
              {label(move)}
              <Mark of={move.notation} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
