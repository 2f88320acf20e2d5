import { useT } from "../../../../i18n/texts";
import { IconButton } from "../../../../kit/Icon";
import { useGame } from "../../../../shell/games";
import { Menu } from "../../../../shell/setup/Field";
import { inWords } from "../../../../shell/setup/OptionField";
import { isSame } from "../../../../shell/setup/rules";
import { differences } from "../../design/differences";
import { type Bench, optionsOf, useBench, type Version } from "../bench";
import { putBack } from "../edit/edits";
import { useShelf } from "./shelf";

interface Difference {
  key: string;
  text: string;
  putBack(bench: Bench): void;
}

export function useDifferences(base: Version | null, version: Version | null): Difference[] {
  const t = useT();
  const { facts } = useGame();
  if (!base || !version) return [];
  const [before, after] = [optionsOf(facts, base.changes), optionsOf(facts, version.changes)];
  const ofOption = (name: string, label?: string | null): Difference => {
    const say = (value: unknown) =>
      Array.isArray(value)
        ? t.list(value.map((item) => t(`${label}.${item}`))) || t("setup.off")
        : inWords(`option.${name}`, value, t);
    const words = { field: t(`option.${name}`), from: say(before[name]), to: say(after[name]) };
    return {
      key: name,
      text: t("differs.number", words),
      putBack: ({ choose }) => choose({ [name]: before[name] }),
    };
  };
  return [
    ...facts.options
      .filter(({ name }) => !isSame(before[name], after[name]))
      .map(({ name, label }) => ofOption(name, label)),
    ...differences(base.design, version.design, t).map(
      ({ path, text }): Difference => ({
        key: path.join("."),
        text,
        putBack: ({ edit }) => edit((design) => putBack(design, base.design, path)),
      }),
    ),
  ];
}

export function Against() {
  const t = useT();
  const { versions, against, compareWith } = useShelf();
  return (
    <Menu
      label={t("workshop.against")}
      value={against.key}
      choices={versions.map(({ key, name }) => [key, name])}
      onChange={compareWith}
    />
  );
}

/** How the draft differs from another version, with the way back from each difference. */
export function Differences() {
  const t = useT();
  const bench = useBench();
  const { baseline } = useShelf();
  const found = useDifferences(baseline, bench);
  return (
    <>
      <Against />
      {baseline && !found.length && <p class="soft">{t("workshop.differs.nothing")}</p>}
      <ul class="workshop-differences">
        {found.map(({ key, text, putBack }) => (
          <li key={key}>
            <span>{text}</span>
            <IconButton
              icon="undo"
              label={t("workshop.put_back", { what: text })}
              onClick={() => putBack(bench)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
