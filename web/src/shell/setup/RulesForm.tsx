import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { ActionButton } from "../ActionButton";
import { useGame } from "../games";
import { Menu } from "./Field";
import { OptionField } from "./OptionField";
import { changed, isSame, leftForBots, type Rules, valuesOf, without } from "./rules";
import { SavedRulesMenu, SaveRules, useSavedRules } from "./SavedRules";

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
}

/** The preset and the options, as the game declares them. */
export function RulesForm(props: Props & { players: number; hasBots: boolean }) {
  const { rules, players, onChange } = props;
  const t = useT();
  const { facts, module } = useGame();
  const presets = Object.keys(facts.presets);
  const preset = facts.presets[rules.preset] ?? {};
  const values = valuesOf(facts, rules);
  const shown = { ...values, ...(props.hasBots && leftForBots(rules, module.withBots)) };
  const presetsDiffer = Object.values(facts.presets).some((each) => !isSame(each, preset));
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
          onChange={(preset) => onChange({ ...rules, preset })}
        />
      )}
      {facts.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          values={shown}
          isEmpty={rules.changes[option.name] === null}
          onChange={(value) =>
            onChange(changed(facts, rules, { [option.name]: value }, module.withBots))
          }
        />
      ))}
      <Changes rules={rules} onChange={onChange} />
      <SaveRules preset={rules.preset} options={values} players={players} onSaved={saved.refresh} />
    </section>
  );
}

/** Says what departs from the preset, and gives the way back to it. */
function Changes({ rules, onChange }: Props) {
  const t = useT();
  const { facts } = useGame();
  const [preset, values] = [facts.presets[rules.preset] ?? {}, valuesOf(facts, rules)];
  const options = facts.options.filter(({ name }) => !isSame(values[name], preset[name]));
  const args = { preset: rules.preset, options: options.map(({ name }) => name) };
  if (!options.length) return null;
  return (
    <div class="field changes">
      <span class="soft">{t("setup.changes", args)}</span>
      <ActionButton
        action={async () => onChange({ ...rules, changes: {} })}
        confirm={t("setup.reset.confirm", args)}
      >
        {t("setup.reset")}
      </ActionButton>
    </div>
  );
}

/** The options that the game suggests to newcomers, if it does. */
export function FirstGame({ rules, onChange }: Props) {
  const t = useT();
  const { facts, module } = useGame();
  const { firstGame } = module;
  if (!firstGame) return null;
  const values = valuesOf(facts, rules);
  const taken = Object.entries(firstGame).every(([name, value]) => isSame(values[name], value));
  const dropped = { ...rules, changes: without(rules.changes, Object.keys(firstGame)) };
  return (
    <div class="panel field first-game">
      <span>{t("first_game")}</span>
      <button
        type="button"
        class={taken ? "button primary" : "button"}
        aria-pressed={taken}
        data-meaning={taken ? "drop" : "take"}
        onClick={() => onChange(taken ? dropped : changed(facts, rules, firstGame))}
      >
        {taken && <Icon name="tick" />}
        {t("setup.use_suggestion")}
      </button>
    </div>
  );
}
