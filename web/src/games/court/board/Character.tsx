import { useT } from "../../../i18n/texts";
import { Portrait } from "../art/Portrait";
import { CAST, type Name, useCastFacts } from "./cast";
import { Picture } from "./Picture";

// These two are not bought with dice of their own.
const PAID_WITH: Partial<Record<Name, Name>> = { charlatan: "fool", queen: "king" };

export function CostPicture({ name }: { name: Name }) {
  const other = PAID_WITH[name];
  return (
    <span class="court-cost">
      {CAST[name].cost && <Picture of={CAST[name].cost} />}
      {other && CAST[name].cost && <Picture of="[+]" />}
      {other && <Portrait name={other} />}
    </span>
  );
}

/** A portrait with its power in a corner. */
export function Token({ name, id, from }: { name: Name; id?: string; from?: string }) {
  return (
    <span class="court-token" data-piece={id} data-from={from}>
      <Portrait name={name} />
      {CAST[name].power && (
        <span class="court-power">
          <Picture of={CAST[name].power} />
        </span>
      )}
    </span>
  );
}

/** Characters with their powers in words, and optionally their costs and copies. */
export function CastList(props: { names: Name[]; costs?: boolean }) {
  const t = useT();
  const { copies } = useCastFacts();
  return (
    <ul class="court-list">
      {props.names.map((name, index) => (
        <li key={index}>
          <Token name={name} />
          <div>
            <strong>{t(`character.${name}`)}</strong>
            {props.costs && (
              <span class="court-list-cost">
                <CostPicture name={name} />
                {t(`cost.${name}`)}
              </span>
            )}
            <span class="soft">{t(`power.${name}`)}</span>
            {props.costs && copies[name] && (
              <small class="soft">{t("card.copies", { copies: copies[name].join(" / ") })}</small>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
