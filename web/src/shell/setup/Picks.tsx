import type { OptionFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { useGame } from "../games";
import { fits, type Values } from "./rules";

interface Props {
  option: OptionFacts;
  picked: string[];
  values: Values;
  onChange(picked: string[]): void;
}

/** The items of a selection that go with the other options, as pictures if the game has them. */
export function Picks({ option, picked, values, onChange }: Props) {
  const t = useT();
  const { Item } = useGame().module;
  const offered = (option.items ?? []).filter((item) => fits(option, item, values));
  const toggle = (item: string) =>
    onChange(picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item]);
  const name = (item: string) => t(`${option.label}.${item}`);
  return (
    <fieldset class={classes("picks", Item && "pictured")} aria-label={t("setup.by_hand")}>
      <p class="picks-count" role="status">
        {t("setup.picked", { count: picked.length, most: option.most })}
      </p>
      {offered.map((item) => (
        <label key={item}>
          <input
            type="checkbox"
            aria-label={name(item)}
            checked={picked.includes(item)}
            disabled={!picked.includes(item) && picked.length >= (option.most ?? 0)}
            onChange={() => toggle(item)}
          />
          <span aria-hidden="true">
            {Item ? <Item option={option.name} item={item} /> : name(item)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
