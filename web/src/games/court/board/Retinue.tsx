import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Die } from "../../../kit/Die";
import { Mark } from "../../../kit/Mark";
import type { View } from "../view";
import { Token } from "./Character";
import { type Name, useCastFacts } from "./cast";
import type { Turn } from "./useTurn";

const PHONE_ROW = 5;

interface Props {
  view: View;
  turn: Turn;
  /** It is my turn, and dice are active. */
  usable: boolean;
  /** The character that has just been bought, or has just acted. */
  acting?: Name;
}

/** The mover's characters; or, once a power has its dice, what they could become. */
export function Retinue({ view, turn: { choice, tap }, usable, acting }: Props) {
  const t = useT();
  const { uses } = useCastFacts();
  const owned = view.owned[view.mover] ?? [];
  const passive = (name: Name) => uses[name] === "none";
  const names = [...new Set(owned)].sort((a, b) => +passive(a) - +passive(b));
  const { power, outcomes } = choice;
  return (
    <section
      class={classes("court-retinue", names.length > PHONE_ROW && "crowded")}
      aria-label={t("retinue.label", { seat: view.mover })}
    >
      {!names.length && <p>{t("retinue.none", { seat: view.mover })}</p>}
      <div class="court-servants">
        {names.map((name) => {
          const used = view.used.includes(name);
          const copies = owned.filter((each) => each === name).length;
          return (
            <button
              key={name}
              type="button"
              class={classes(
                "court-servant",
                used && name !== acting && "used",
                usable && !used && !passive(name) && "ready",
                name === acting && "acting",
              )}
              data-anchor={`own-${name}`}
              data-meaning={`${name} ${power === name} ${used}`}
              aria-pressed={power === name}
              disabled={outcomes.length > 0}
              title={t("card.power", { name })}
              onClick={() => tap({ on: "owned", name })}
            >
              <span class="unseen">
                {t("card.power", { name })} {copies > 1 && `×${copies}`} {used && t("card.used")}
              </span>
              <span class="only-seen" aria-hidden="true">
                <Token
                  name={name}
                  id={name === acting ? `own-${name}` : undefined}
                  from={used ? undefined : name}
                />
                <span class="court-title">
                  {t(`character.${name}`)}
                  {copies > 1 && `×${copies}`}
                </span>
              </span>
              <Mark of={name} />
            </button>
          );
        })}
      </div>
      {outcomes.length > 0 && (
        <div class="court-outcomes" style={{ "--each": outcomes[0]?.faces.length }}>
          {outcomes.map(({ move, faces }) => (
            <button
              key={move}
              type="button"
              aria-label={t("power.make", { faces })}
              aria-keyshortcuts={faces.length === 1 ? String(faces[0]) : undefined}
              onClick={() => tap({ on: "outcome", move })}
            >
              {faces.map((face, index) => (
                <Die key={index} face={face} />
              ))}
              <Mark of={move} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
