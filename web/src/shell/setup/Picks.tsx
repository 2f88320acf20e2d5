import type { OptionFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { useGame } from "../games";
import { fits, type Values } from "./rules";
import { useShelves } from "./useShelves";
import "./picks.css";

interface Props {
  option: OptionFacts;
  picked: string[];
  values: Values;
  onChange(picked: string[]): void;
}

/** The game's catalogue, if it is of this option's items. */
export function useCatalogue(option: OptionFacts) {
  const { catalogue } = useGame().module;
  return catalogue && catalogue.label === option.label ? catalogue : undefined;
}

/** The items of a selection that go with the other options, as pictures if the game has them. */
export function Picks({ option, picked, values, onChange }: Props) {
  const t = useT();
  const catalogue = useCatalogue(option);
  const offered = (option.items ?? []).filter((item) => fits(option, item, values));
  const { shown, controls } = useShelves(offered, picked, catalogue);
  const most = option.most ?? 0;
  const toggle = (item: string) =>
    onChange(picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item]);
  const name = (item: string) => t(`${option.label}.${item}`);
  const isWordy = offered.some((item) => name(item).includes(" "));
  return (
    <fieldset
      class={classes("picks", catalogue ? "pictured" : isWordy && "wordy")}
      aria-label={t(option.values?.length ? "setup.by_hand" : `option.${option.name}`)}
    >
      <div class="picks-head">
        {most < offered.length && (
          <p role="status">{t("setup.picked", { count: picked.length, most })}</p>
        )}
        {controls}
      </div>
      {shown.map((item) => (
        <label key={item}>
          <input
            type="checkbox"
            aria-label={name(item)}
            checked={picked.includes(item)}
            disabled={!picked.includes(item) && picked.length >= most}
            onChange={() => toggle(item)}
          />
          <span aria-hidden="true">{catalogue ? <catalogue.Item item={item} /> : name(item)}</span>
        </label>
      ))}
      {!shown.length && <p class="soft">{t("setup.none_found")}</p>}
    </fieldset>
  );
}

/** What one of the option's words stands for, such as a recommended list. */
export function Contents({ option, word }: { option: OptionFacts; word: string }) {
  const catalogue = useCatalogue(option);
  const items = catalogue?.inOrder(catalogue.itemsOf(word)) ?? [];
  if (!catalogue || !items.length) return null;
  return (
    <div class="picks pictured">
      {items.map((item) => (
        <catalogue.Item key={item} item={item} />
      ))}
    </div>
  );
}
