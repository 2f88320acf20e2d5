import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Icon, type IconName } from "../../../kit/Icon";
import { useGame } from "../../../shell/games";
import { go } from "../../../shell/router";
import { setUpWith } from "../../../shell/setup/useDraft";
import { HOUSE, useBench } from "./bench";

/** The three things to do with a design. */
export function Ways() {
  const t = useT();
  const { facts } = useGame();
  const { changes, rules, players, checked } = useBench();
  const play = () => {
    const { design } = rules.options;
    setUpWith(
      facts,
      { preset: HOUSE, changes: design ? { ...changes, design } : changes },
      players,
    );
    go(`/new/${facts.id}`);
  };
  const ways: [string, IconName, () => void][] = [
    ["playtest", "chart", () => go(`/workshop/${facts.id}?playtest`)],
    ["play", "play", play],
    ["print", "printer", () => go(`/workshop/${facts.id}?print`)],
  ];
  return (
    <div class="workshop-ways">
      {ways.map(([way, icon, take]) => (
        <button
          key={way}
          type="button"
          class={classes("button", way === "playtest" && "primary")}
          disabled={Boolean(checked.error)}
          onClick={take}
        >
          <Icon name={icon} />
          {t(`workshop.${way}`)}
        </button>
      ))}
    </div>
  );
}
