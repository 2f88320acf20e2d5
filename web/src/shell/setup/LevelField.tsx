import { recall, remember } from "../../api/stored";
import type { GameFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useGame } from "../games";
import { levelsOf } from "./bots";

const LEVEL = "level";

/** A level is remembered by its steps above the default, since not every game has a gentler one. */
const defaultPlace = (facts: GameFacts) => levelsOf(facts).indexOf(facts.bots[0] ?? "");

/** The bot of the level that was last chosen in this browser, or the nearest to it. */
export function usualBot(facts: GameFacts): string {
  const levels = levelsOf(facts);
  const place = defaultPlace(facts) + (recall<number>(LEVEL) ?? 0);
  return levels[Math.max(0, Math.min(place, levels.length - 1))] ?? "";
}

/** Sets every bot at the table to one of the levels. */
export function LevelField(props: { others: string[]; onChange(others: string[]): void }) {
  const t = useT();
  const { facts } = useGame();
  const bots = props.others.filter((sitter) => facts.bots.includes(sitter));
  const common = bots.every((bot) => bot === bots[0]) ? bots[0] : undefined;
  const choose = (level: string, index: number) => {
    remember(LEVEL, index - defaultPlace(facts));
    props.onChange(props.others.map((sitter) => (bots.includes(sitter) ? level : sitter)));
  };
  if (!bots.length) return null;
  return (
    <fieldset class="levels">
      <legend>{t("setup.level")}</legend>
      {levelsOf(facts).map((level, index) => (
        <button
          key={level}
          type="button"
          aria-pressed={level === common}
          onClick={() => choose(level, index)}
        >
          <b>{t(`level.${level}`)}</b> <small>{t(`level.${level}.help`)}</small>
        </button>
      ))}
    </fieldset>
  );
}
