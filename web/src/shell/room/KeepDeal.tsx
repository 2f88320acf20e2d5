import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { CopyField } from "../CopyField";
import { useGame } from "../games";
import { SaveRules } from "../setup/SavedRules";
import { linkTo } from "../setup/useLinkedRules";

/** Saves and shares what the set-up left to chance, such as the cards that were drawn. */
export function KeepDeal({ update: { view, preset, options, chairs } }: { update: Update }) {
  const t = useT();
  const { facts, module } = useGame();
  const dealt = view && module.dealt?.(view);
  if (!dealt) return null;
  const names = facts.options.flatMap(({ name, label }) => {
    const value = dealt[name];
    return Array.isArray(value) ? value.map((item) => t(`${label}.${item}`)) : [];
  });
  return (
    <details class="keep-deal">
      <summary>{t("result.deal")}</summary>
      <p>{t.list(names)}</p>
      <p class="soft">{t("result.deal.names.help")}</p>
      <CopyField label={t("result.deal.names")} text={t.list(names)} />
      <p class="soft">{t("result.deal.link.help")}</p>
      <CopyField label={t("result.deal.link")} text={linkTo(facts, dealt)} />
      <SaveRules preset={preset} options={{ ...options, ...dealt }} players={chairs.length} />
    </details>
  );
}
