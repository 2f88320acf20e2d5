import type { ComponentChildren } from "preact";
import type { Suggestion } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import type { Marking } from "../../kit/Mark";
import type { GameModule } from "../../kit/table";
import "./advice.css";

/** A move that the coach speaks of. */
export interface Option {
  sign: string;
  bad?: boolean;
  name: string;
  marks: string[];
  chance: string;
  reason: string;
}

/** A board names its moves. Without one, they go by what the buttons of the general board say. */
export function inWords(
  { move, meaning, reason }: Suggestion,
  view: unknown,
  module: GameModule<unknown>,
  t: Translate,
): Pick<Option, "name" | "marks" | "reason"> {
  const why = reason ? t(reason.key, reason.args) : "";
  if (move === null) return { name: t("hint.wait"), marks: [], reason: why };
  const meant = meaning ? t(meaning.key, meaning.args) : move;
  const { name, marks = [move] } = module.describe?.(move, view, t, meant) ?? { name: meant };
  return { name, marks, reason: why };
}

/** An estimate is never shown as a certainty. */
export function percent(chance: number, digits = 0): string {
  const least = 10 ** -digits;
  if (chance * 100 < least) return `<${least}%`;
  return chance * 100 > 100 - least ? `>${100 - least}%` : `${(chance * 100).toFixed(digits)}%`;
}

/** Where two moves use the same piece, it bears the sign of the chosen one, or else the better. */
export function marksOf(options: Option[], chosen: number): Map<string, Marking> {
  const marks = new Map<string, Marking>();
  for (const option of [...options.slice(chosen, chosen + 1), ...options]) {
    const { sign, name, bad } = option;
    const marking = { sign, name, bad, chosen: option === options[chosen] };
    // Its own sign is a name too, so that a move without pieces is not lost.
    for (const each of [...option.marks, `sign ${sign}`]) {
      if (!marks.has(each)) marks.set(each, marking);
    }
  }
  return marks;
}

interface Props {
  label: string;
  options: Option[];
  chosen: number;
  onChoose(index: number): void;
  /** In place of options that have yet to arrive. */
  waiting?: string;
  class?: string;
  /** Buttons. */
  children: ComponentChildren;
}

/** A list beside the board; above it, tabs, and the words of the chosen one. */
export function Advice({ label, options, chosen, onChoose, waiting, ...props }: Props) {
  const t = useT();
  return (
    <section class={classes("advice", props.class)} aria-label={label}>
      <h2>{label}</h2>
      <div class="advice-options">
        {options.map(({ sign, bad, name, chance, reason }, index) => (
          <button
            key={sign}
            type="button"
            class={classes("advice-option", bad && "bad")}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
          >
            <b class="mark-sign">{sign}</b>
            <b class="advice-name">{name}</b>
            <span class="advice-chance">{chance}</span>
            <span class="advice-reason">{reason}</span>
          </button>
        ))}
        {!options.length && <span class="advice-waiting">{waiting}</span>}
      </div>
      <div class="advice-buttons">{props.children}</div>
      <div class="advice-words" role="status">
        {options.map(({ sign, name, chance, reason }, index) => (
          <p key={sign} class={classes(index === chosen && "chosen")}>
            <b>{name}</b> · {t("hint.chance", { chance })} {reason}
          </p>
        ))}
      </div>
    </section>
  );
}
