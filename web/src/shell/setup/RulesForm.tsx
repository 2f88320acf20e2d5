import type { GameFacts, OptionFacts } from "../../api/types";
import { plain } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { useGame } from "../games";
import { Menu } from "./Field";
import { OptionField } from "./OptionField";
import { SavedRulesMenu, SaveRules, useSavedRules } from "./SavedRules";

type Values = Record<string, unknown>;

export interface Rules {
  preset: string;
  changes: Values;
}

interface Props {
  rules: Rules;
  players: number;
  onChange(rules: Rules): void;
}

/** The preset and the options, as the game declares them. */
export function RulesForm({ rules, players, onChange }: Props) {
  const t = useT();
  const { facts } = useGame();
  const presets = Object.keys(facts.presets);
  const values = { ...facts.presets[rules.preset], ...rules.changes };
  const presetsDiffer = new Set(Object.values(facts.presets).map(plain)).size > 1;
  const saved = useSavedRules(facts.id);
  if (!facts.options.length) return null;
  return (
    <section class="panel">
      <div class="field">
        <h2>{t("setup.rules")}</h2>
      </div>
      <SavedRulesMenu saved={saved} preset={rules.preset} options={values} onChange={onChange} />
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
      <SaveRules preset={rules.preset} options={values} players={players} onSaved={saved.refresh} />
    </section>
  );
}

/** The options that the game suggests to newcomers, if it does. */
export function FirstGame({ rules, onChange }: Omit<Props, "players">) {
  const t = useT();
  const { firstGame } = useGame().module;
  if (!firstGame) return null;
  const taken = Object.entries(firstGame).every(([name, value]) => rules.changes[name] === value);
  return (
    <div class="panel field first-game">
      <span>{t("first_game")}</span>
      <button
        type="button"
        class={taken ? "button primary" : "button"}
        aria-pressed={taken}
        onClick={() => onChange({ ...rules, changes: taken ? {} : { ...firstGame } })}
      >
        {taken && <Icon name="tick" />}
        {t("setup.use_suggestion")}
      </button>
    </div>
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
