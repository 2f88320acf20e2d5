import type { OptionFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Checkbox, Field, Menu } from "./Field";

const BY_HAND = "";

interface Props {
  option: OptionFacts;
  value: unknown;
  onChange(value: unknown): void;
}

export function OptionField({ option, value, onChange }: Props) {
  const t = useT();
  const key = `option.${option.name}`;
  const words = { label: t(key), help: t.has(`${key}.help`) ? t(`${key}.help`) : undefined };
  const choices = (option.values ?? []).map((each): [string, string] => [
    each,
    t(`${key}.${each}`),
  ]);

  switch (option.kind) {
    case "flag":
      return <Checkbox {...words} checked={value === true} onChange={onChange} />;
    case "choice":
      return <Menu {...words} value={String(value)} choices={choices} onChange={onChange} />;
    case "number":
      return (
        <Field {...words}>
          {(id) => (
            <input
              id={id}
              class="input number"
              type="number"
              inputMode="numeric"
              min={option.least ?? 0}
              max={option.most}
              placeholder={option.optional ? t("setup.off") : undefined}
              value={typeof value === "number" ? value : ""}
              onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
            />
          )}
        </Field>
      );
    case "selection":
      return (
        <>
          {choices.length ? (
            <Menu
              {...words}
              value={Array.isArray(value) ? BY_HAND : String(value)}
              choices={[...choices, [BY_HAND, t("setup.by_hand")]]}
              onChange={(word) => onChange(word === BY_HAND ? [] : word)}
            />
          ) : (
            <p class="field-heading">
              {words.label}
              <span class="soft">{words.help}</span>
            </p>
          )}
          {Array.isArray(value) && <Picks option={option} value={value} onChange={onChange} />}
        </>
      );
  }
}

function Picks({ option, value, onChange }: Props & { value: string[] }) {
  const t = useT();
  const toggle = (item: string) =>
    onChange(value.includes(item) ? value.filter((other) => other !== item) : [...value, item]);
  return (
    <fieldset class="picks">
      <legend class="soft">{t("setup.picked", { count: value.length, most: option.most })}</legend>
      {option.items?.map((item) => (
        <label key={item}>
          <input
            type="checkbox"
            checked={value.includes(item)}
            disabled={!value.includes(item) && value.length >= (option.most ?? 0)}
            onChange={() => toggle(item)}
          />
          {t(`${option.label}.${item}`)}
        </label>
      ))}
    </fieldset>
  );
}
