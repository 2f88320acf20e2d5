import { useT } from "../../../i18n/texts";
import { Diseases, InfectionDiscards } from "../board/Piles";
import type { Shown } from "../board/shown";

export function Summary({ view }: { view: Shown }) {
  const t = useT();
  return (
    <div class={`pandemic-piles pandemic-look-${view.options.look}`}>
      {view.ending && (
        <p>
          <strong>{t(`ending.${view.ending}`)}</strong>
          <br />
          {t("summary.end", { ...view })}
        </p>
      )}
      <Diseases view={view} />
      {!view.ending && <InfectionDiscards view={view} />}
    </div>
  );
}
