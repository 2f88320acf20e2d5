import { useT } from "../../../i18n/texts";
import { useReference } from "../../../kit/table";
import type { View } from "../view";
import type { Reference } from "./cards";
import { Spread } from "./SongCard";

/** Every special set; or, given a view, those of its table. */
export function SetList({ view }: { view?: View }) {
  const t = useT();
  const { sets } = useReference<Reference>();
  const banned = view?.options.banned ?? [];
  return (
    <>
      <ul class="birdsong-sets">
        {sets
          .filter(({ name }) => !view || view.sets.includes(name))
          .map(({ name, cards, limit, seasonal }) => (
            <li key={name}>
              <p>
                <b>{t(`set.${name}`)}</b>
                {limit !== 0 && view?.limit !== null && (
                  <span class="birdsong-tag">
                    {t("sets.limit", { change: limit > 0 ? `+${limit}` : `−${-limit}` })}
                  </span>
                )}
                {seasonal && !view && <span class="birdsong-tag">{t("sets.seasonal")}</span>}
              </p>
              <div>
                <Spread cards={cards} />
                <span class="soft">{t(`recipe.${name}`)}</span>
              </div>
              <p>{t(`effect.${name}`)}</p>
            </li>
          ))}
      </ul>
      {banned.length > 0 && <p>{t("sets.banned", { banned })}</p>}
    </>
  );
}
