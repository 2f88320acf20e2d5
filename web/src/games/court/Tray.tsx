import type { ComponentChildren } from "preact";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Die } from "../../kit/Die";
import { Mark, numbered } from "../../kit/Mark";
import { evenRow } from "./rows";
import type { TrackedDie } from "./tracking";
import type { Dice } from "./useDice";
import type { Power } from "./usePower";

const PHONE_ROW = 9;

interface Props {
  dice: Dice;
  power: Power;
  /** The anchor from which a new die arrives. */
  from?: string;
  onTap(die: TrackedDie): void;
  onTapKept(): void;
  /** Beside the kept dice. */
  children?: ComponentChildren;
}

/** The kept dice on their rail, above the active ones, which hold their places until a roll. */
export function Tray({ dice, power, from, onTap, onTapKept, children }: Props) {
  const t = useT();
  const kept = dice.all.filter((die) => die.kept).sort((a, b) => a.face - b.face);
  const placed = dice.all.filter((die) => die.placed);
  const count = placed.length || 1;
  const marks = numbered(placed.map((die) => (die.kept ? "kept" : die.face)));
  const keptFaces = kept.map((die) => die.face);
  return (
    <section class="court-tray" aria-label={t("tray.label")}>
      <div class="court-rail">
        <button
          type="button"
          class="court-kept"
          style={{ "--count": kept.length || 1 }}
          onClick={onTapKept}
        >
          <span class="unseen">{t(kept.length ? "tray.kept" : "tray.none", { keptFaces })}</span>
          <span class="only-seen" aria-hidden="true">
            {!kept.length && <span>{t("tray.rail")}</span>}
            {kept.map((die) => (
              <Die key={die.id} id={`die-${die.id}`} face={die.face} />
            ))}
          </span>
        </button>
        {children}
      </div>
      <div
        class={classes("court-active", placed.length > PHONE_ROW && "crowded")}
        style={{ "--count": count, "--across": evenRow(count, PHONE_ROW) }}
      >
        {placed.map((die, index) => (
          <button
            key={die.id}
            type="button"
            class={classes(
              "court-place",
              die.kept ? "empty" : `face-${die.face}`,
              power.name && !die.kept && (power.canPick(die) ? "offered" : "barred"),
            )}
            aria-label={t(die.kept ? "die.kept" : die.face ? "die.active" : "die.blank", {
              ...die,
            })}
            aria-pressed={power.name ? power.picked.includes(die) : undefined}
            onClick={() => (die.kept ? onTapKept() : onTap(die))}
          >
            {!die.kept && (
              <Die
                id={die.face ? `die-${die.id}` : undefined}
                from={from}
                face={die.face}
                rolls={die.rolls}
              />
            )}
            <Mark of={marks[index]} />
          </button>
        ))}
      </div>
    </section>
  );
}
