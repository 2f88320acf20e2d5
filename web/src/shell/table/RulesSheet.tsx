import type { OptionFacts, Update } from "../../api/types";
import { plain } from "../../i18n/format";
import { type Translate, useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { useGame } from "../games";
import { RulesText } from "../RulesPage";

export function RulesSheet({ update, onClose }: { update: Update; onClose(): void }) {
  const t = useT();
  return (
    <Sheet title={t("rules.heading")} onClose={onClose}>
      <RulesInForce update={update} />
      <RulesText />
    </Sheet>
  );
}

/** The table's preset, and each option that departs from it. */
export function RulesInForce({ update: { preset, options } }: { update: Update }) {
  const t = useT();
  const { facts } = useGame();
  const changes = facts.options
    .filter(({ name }) => plain(options[name]) !== plain(facts.presets[preset]?.[name]))
    .map((option) =>
      t("rules.option", {
        name: t(`option.${option.name}`),
        value: inWords(option, options[option.name], t),
      }),
    );
  return <p class="soft">{t("rules.in_force", { rules: [t(`preset.${preset}`), ...changes] })}</p>;
}

function inWords(option: OptionFacts, value: unknown, t: Translate): string {
  if (option.kind === "text") return t(value ? "setup.on" : "setup.off");
  if (Array.isArray(value)) return t.list(value.map((item) => t(`${option.label}.${item}`)));
  if (typeof value === "string") return t(`option.${option.name}.${value}`);
  return typeof value === "number" ? String(value) : t(value ? "setup.on" : "setup.off");
}
