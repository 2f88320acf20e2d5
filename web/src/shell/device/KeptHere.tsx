import { useEffect, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";

/** Whether the browser has promised not to clear the device's games. */
export function KeptHere() {
  const t = useT();
  const [promised, setPromised] = useState<boolean | null>(null);
  useEffect(() => {
    Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setPromised);
  }, []);
  return (
    <section class="panel">
      <h2>{t("kept.title")}</h2>
      {promised !== null && <p class="soft">{t(promised ? "kept.promised" : "kept.at_risk")}</p>}
    </section>
  );
}
