import { useRef, useState } from "preact/hooks";
import type { OptionFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { type Labelled, Menu } from "./Field";
import { PasteField } from "./PasteField";
import { Contents, Picks, useCatalogue } from "./Picks";
import type { Values } from "./rules";

const BY_HAND = "";
/** A list of more items than these is quicker pasted than picked. */
const FEW_ITEMS = 10;

interface Props {
  option: OptionFacts;
  words: Labelled;
  values: Values;
  onChange(value: unknown): void;
}

/** An option that is a list of items, or one of some words that stand for such a list. */
export function SelectionField({ option, words, values, onChange }: Props) {
  const t = useT();
  const catalogue = useCatalogue(option);
  const [isOpen, setOpen] = useState(false);
  const value = values[option.name];
  const lastPicks = useRef<string[]>([]); // they come back after a slip in the menu
  if (Array.isArray(value)) lastPicks.current = value;
  const isLong = (option.items?.length ?? 0) > FEW_ITEMS;
  const list = (
    <>
      {isLong && <PasteField option={option} value={value} onChange={onChange} />}
      {Array.isArray(value) ? (
        <Picks option={option} picked={value} values={values} onChange={onChange} />
      ) : (
        <Contents option={option} word={String(value)} />
      )}
    </>
  );

  if (option.values?.length) {
    const choices = option.values.map((word): [string, string, string?] => {
      const last = catalogue?.itemsOf(word).at(-1);
      return [
        word,
        t(`option.${option.name}.${word}`),
        last && catalogue && t(catalogue.shelfOf(last)),
      ];
    });
    return (
      <>
        <Menu
          {...words}
          value={Array.isArray(value) ? BY_HAND : String(value)}
          choices={[...choices, [BY_HAND, t("setup.by_hand")]]}
          onChange={(word) => onChange(word === BY_HAND ? lastPicks.current : word)}
        />
        {list}
      </>
    );
  }
  if (!isLong) {
    return (
      <>
        <p class="field-heading">
          {words.label}
          <span class="soft">{words.help}</span>
        </p>
        {list}
      </>
    );
  }
  const names = lastPicks.current.map((item) => t(`${option.label}.${item}`));
  return (
    <details class="folded-list" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {words.label}
        <span class="soft">{t.list(names) || words.help}</span>
      </summary>
      {isOpen && list}
    </details>
  );
}
