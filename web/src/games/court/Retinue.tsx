import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Die } from "../../kit/Die";
import { Mark } from "../../kit/Mark";
import { Token } from "./Character";
import { CAST, type Name } from "./cast";
import { evenRow } from "./rows";
import type { Power } from "./usePower";
import type { View } from "./view";

const PHONE_ROW = 10;

interface Props {
  view: View;
  power: Power;
  /** It is my turn, and dice are active. */
  usable: boolean;
  /** The character that has just been bought, or has just acted. */
  acting?: Name;
  onTap(name: Name): void;
}

/** The mover's characters; or, once a power has its dice, what they could become. */
export function Retinue({ view, power, usable, acting, onTap }: Props) {
  const t = useT();
  const owned = view.owned[view.mover] ?? [];
  const passive = (name: Name) => CAST[name].use === "none";
  const names = [...new Set(owned)].sort((a, b) => +passive(a) - +passive(b));
  const count = names.length || 1;
  return (
    <section
      class={classes("court-retinue", count > PHONE_ROW && "crowded")}
      style={{ "--count": count, "--across": evenRow(count, PHONE_ROW) }}
      aria-label={t("retinue.label", { seat: view.mover })}
    >
      {!names.length && <p>{t("retinue.none", { seat: view.mover })}</p>}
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
            aria-pressed={power.name === name}
            title={t("card.power", { name })}
            onClick={() => onTap(name)}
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
              {copies > 1 && <span class="court-left">×{copies}</span>}
            </span>
            <Mark of={name} />
          </button>
        );
      })}
      {power.outcomes.length > 0 && (
        <div class="court-outcomes" style={{ "--each": power.outcomes[0]?.faces.length }}>
          {power.outcomes.map(({ move, faces }) => (
            <button
              key={move}
              type="button"
              aria-label={t("power.make", { faces })}
              onClick={() => power.finish(move)}
            >
              {faces.map((face, index) => (
                <Die key={index} face={face} />
              ))}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
