import { recall } from "../../api/stored";
import { useT } from "../../i18n/texts";

/** A device lists its tables only once Python has started. Until then they must not seem lost. */
export function TablesToCome() {
  const t = useT();
  if (!recall<boolean>("device.has_tables")) return null;
  return (
    <section>
      <h2>{t("home.my_tables")}</h2>
      <p class="my-table to-come soft" role="status">
        {t("kept.looking")}
      </p>
    </section>
  );
}
