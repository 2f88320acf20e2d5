import type { GameFacts, OptionFacts } from "../../api/types";
import { plain } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { useGame } from "../games";
import { Menu } from "./Field";
import { OptionField } from "./OptionField";

type Values = Record<string, unknown>;

export interface Rules {
  preset: string;
  changes: Values;
}

/** The preset and the options, as the game declares them. */
export function RulesForm({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const t = useT();
  const { facts, module } = useGame();
  const presets = Object.keys(facts.presets);
  const values = { ...facts.presets[rules.preset], ...rules.changes };
  const presetsDiffer = new Set(Object.values(facts.presets).map(plain)).size > 1;
  if (!facts.options.length) return null;
  return (
    <section class="panel">
      <div class="field">
        <h2>{t("setup.rules")}</h2>
      </div>
      {module.firstGame && (
        <div class="field">
          <span>{t("first_game")}</span>
          <button
            type="button"
            class="button"
            onClick={() => onChange({ ...rules, changes: { ...module.firstGame } })}
          >
            {t("setup.use_suggestion")}
          </button>
        </div>
      )}
      {presets.length > 1 && (
        <Menu
          label={t("setup.preset")}
          help={presetsDiffer ? undefined : t("setup.presets_equal")}
          value={rules.preset}
          choices={presets.map((preset) => [preset, t(`preset.${preset}`)])}
          onChange={(preset) => onChange({ preset, changes: {} })}
        />
      )}
      {facts.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={values[option.name]}
          onChange={(value) =>
            onChange({ ...rules, changes: withChange(facts, values, option, value) })
          }
        />
      ))}
    </section>
  );
}

/** The latest change wins: it brings what it needs, and turns off what it rules out. */
function withChange(game: GameFacts, before: Values, option: OptionFacts, value: unknown): Values {
  const values = { ...before, [option.name]: value };
  const unmet = (each: OptionFacts) =>
    plain(values[each.name]) === plain(each.default)
      ? []
      : Object.entries(each.needs).filter(([other, allowed]) => !allowed.includes(values[other]));
  for (const [other, allowed] of unmet(option)) values[other] = allowed[0];
  for (const other of game.options) if (unmet(other).length) values[other.name] = other.default;
  return values;
}
