import type { ComponentChildren } from "preact";
import { type Translate, useT } from "../../i18n/texts";
import { useReference, useTable } from "../../kit/table";
import type { Move } from "./moves";
import { SeasonEmblem } from "./Scenery";
import type { Reference, Season, View } from "./view";

const danced = ({ cards }: Move) => cards.at(-1);

export function nameOf(move: Move, t: Translate): string {
  const key = t.has(`set.${move.verb}`) ? `set.${move.verb}` : `meaning.${move.verb}`;
  return t(key, { count: move.detail, card: danced(move) });
}

export function effectOf(move: Move, t: Translate): string {
  if (t.has(`set.${move.verb}`)) return t(`effect.${move.verb}`);
  return t(`picked.${move.verb === "dance" ? danced(move) : move.verb}`, { count: move.detail });
}

interface Props {
  view: View;
  readings: Move[];
  onChoose(move: Move): void;
  children: ComponentChildren;
}

/** Each thing that the picked cards can be, with a button for each way to make it. */
export function Readings({ view, readings, onChoose, children }: Props) {
  const t = useT();
  const { names } = useTable();
  const { sets } = useReference<Reference>();

  const label = (move: Move) => {
    const { verb, detail } = move;
    const named = verb === "dance" ? "seat" : sets.find(({ name }) => name === verb)?.names;
    if (detail === null || !named) return nameOf(move, t);
    if (named === "count") return t("choose.count", { count: detail });
    return named === "season" ? (
      <>
        <SeasonEmblem season={detail as Season} />
        {t(`season.${detail}`)}
      </>
    ) : (
      <>
        <bdi>{names[Number(detail)]}</bdi>
        <small>{t("choose.cards", { count: view.hand_sizes[Number(detail)] })}</small>
      </>
    );
  };
  const kinds = readings.filter(
    (move, at) => readings.findIndex(({ verb }) => verb === move.verb) === at,
  );
  return (
    <div class="birdsong-readings">
      {kinds.map((kind) => (
        <fieldset key={kind.verb}>
          <legend>
            <b>{nameOf(kind, t)}</b> · {effectOf(kind, t)}
          </legend>
          {readings
            .filter(({ verb }) => verb === kind.verb)
            .map((move) => (
              <button
                key={move.notation}
                type="button"
                class="button primary"
                data-move={move.notation}
                onClick={() => onChoose(move)}
              >
                {label(move)}
              </button>
            ))}
        </fieldset>
      ))}
      {children}
    </div>
  );
}
