import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Die } from "../../../kit/Die";
import { Mark, numbered } from "../../../kit/Mark";
import { Action } from "./Asking";
import { Token } from "./Character";
import { evenRow } from "./rows";
import type { TrackedDie } from "./tracking";
import type { Turn } from "./useTurn";

const PHONE_ROW = 9;
const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  turn: Turn;
  /** It is my turn, and dice are active. */
  rolling: boolean;
  /** The anchor from which a new die arrives. */
  from?: string;
}

/** The kept dice on their rail, above the active ones, which hold their places until a roll. */
export function Tray({ turn, rolling, from }: Props) {
  const t = useT();
  const { dice, choice, pending, struck, tap } = turn;
  const { power, purchase, picked, outcomes } = choice;
  const placed = dice.all.filter((die) => die.placed);
  const count = placed.length || 1;
  const marks = numbered(placed.map((die) => (die.kept ? "kept" : die.face)));
  // Where the choice is of one new face, the figures are its keys.
  const hasKeys = rolling && outcomes[0]?.faces.length !== 1;
  const isNext = (die: TrackedDie) =>
    !die.kept && !pending.includes(die.id) && !picked.includes(die);
  return (
    <section class="court-tray" aria-label={t("tray.label")}>
      <div class="court-rail">
        <Rail turn={turn} />
        {rolling && <Action on="all" turn={turn} />}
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
              power && !die.kept && (choice.canPick(die) ? "offered" : "barred"),
              pending.includes(die.id) && "pending",
            )}
            aria-label={t(die.kept ? "die.kept" : die.face ? "die.active" : "die.blank", {
              ...die,
            })}
            aria-pressed={power ? picked.includes(die) : undefined}
            aria-keyshortcuts={hasKeys && isNext(die) ? String(die.face) : undefined}
            data-meaning={`${die.kept} ${die.rolls} ${struck[die.id]}`}
            onClick={() => tap({ on: die.kept ? "kept" : "die", die })}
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
        {purchase && (
          <p class="court-purchase">
            <Token name={purchase} />
            {t("card.power", { name: purchase })}
          </p>
        )}
      </div>
    </section>
  );
}

/** Like dice are one button, which frees the last of them. */
function Rail({ turn: { dice, tap } }: { turn: Turn }) {
  const t = useT();
  const kept = dice.all.filter((die) => die.kept).sort((a, b) => +a.placed - +b.placed);
  const groups = FACES.map((face) => kept.filter((die) => die.face === face));
  return (
    <div
      class="court-kept"
      style={{ "--count": kept.length || 1, "--groups": groups.filter((each) => each[0]).length }}
    >
      {!kept.length && t("tray.rail")}
      {groups.map((group) => {
        const die = group.at(-1);
        return (
          die && (
            <button
              key={die.face}
              type="button"
              aria-label={t("tray.kept", { keptFaces: group.map(({ face }) => face) })}
              onClick={() => tap({ on: "kept", die })}
            >
              {group.map(({ id, face }) => (
                <Die key={id} id={`die-${id}`} face={face} />
              ))}
            </button>
          )
        );
      })}
    </div>
  );
}
