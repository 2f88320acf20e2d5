import type { OptionFacts } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { useGame } from "../games";
import { Checkbox, Field, Menu } from "./Field";
import type { Values } from "./rules";
import { SelectionField } from "./SelectionField";

interface Props {
  option: OptionFacts;
  /** Those of all the options. */
  values: Values;
  /** Its field has been cleared. A number that cannot be left out is then the preset's. */
  isEmpty: boolean;
  onChange(value: unknown): void;
}

export function OptionField({ option, values, isEmpty, onChange }: Props) {
  const t = useT();
  const key = `option.${option.name}`;
  const value = values[option.name];
  const withBots = useGame().module.withBots?.[option.name];
  const words = {
    label: t(key),
    help: t.has(`${key}.help`) ? t(`${key}.help`) : undefined,
    note:
      withBots === undefined
        ? undefined
        : t("setup.with_bots", { value: inWords(key, withBots, t) }),
  };
  const choices = (option.values ?? []).map((each): [string, string] => [
    each,
    inWords(key, each, t),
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
              placeholder={option.optional ? t("setup.off") : String(value)}
              value={typeof value === "number" && !isEmpty ? value : ""}
              onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
            />
          )}
        </Field>
      );
    case "selection":
      return <SelectionField {...{ option, words, values, onChange }} />;
    case "text":
      return null; // a document, which its game's workshop writes
  }
}

export function inWords(key: string, value: unknown, t: Translate): string {
  if (typeof value === "boolean") return t(value ? "setup.on" : "setup.off");
  return typeof value === "string" ? t(`${key}.${value}`) : String(value);
}
