import { post } from "../../../../api/client";
import type { Progress, Shelved, TriedRules } from "../../../../api/types";
import { useT } from "../../../../i18n/texts";
import { ActionButton } from "../../../../shell/ActionButton";
import { useGame } from "../../../../shell/games";
import { ProblemLine } from "../../../../shell/Problem";
import { openReplay } from "../../../../shell/replay/opening";
import { HOUSE, useBench } from "../bench";
import { Panel } from "../edit/fields";
import { Players } from "../edit/options";
import { Fault } from "../Fault";
import { Against, useDifferences } from "../versions/Differences";
import { useShelf } from "../versions/shelf";
import { useTitle } from "../versions/Title";
import { SIDES, type Side } from "./Bars";
import { Findings } from "./Findings";
import { SEED, usePlaytest } from "./usePlaytest";

export function Playtest() {
  const t = useT();
  const bench = useBench();
  const { baseline } = useShelf();
  const isSame = !useDifferences(baseline, bench).length;
  return (
    <main class="page workshop-playtest">
      <section class="panel workshop-panel" aria-label={t("workshop.playtest")}>
        <Against />
        <Players />
      </section>
      {baseline && isSame && <p class="field-note">{t("workshop.playtest.same")}</p>}
      {bench.checked.error ? <Fault /> : baseline && <Run />}
    </main>
  );
}

function Run() {
  const t = useT();
  const { rules: variant, players } = useBench();
  const { against, baseline: version } = useShelf();
  const baseline = { players, preset: HOUSE, options: against.options };
  const { progress, games, error, isRunning, stop, goOn } = usePlaytest(baseline, variant);
  const title = useTitle();
  const names = {
    baseline: against.name,
    variant: title === against.name ? t("workshop.playtest.draft") : title,
  };
  const played = progress?.games ?? 0;
  const hasFigures = progress && version && Object.keys(progress.figures).length > 0;
  return (
    <>
      <div class="workshop-progress">
        <label>
          {t("workshop.playtest.progress", {
            played,
            games,
          })}
          <progress value={played} max={games} />
        </label>
        <button
          type="button"
          class="button"
          disabled={!isRunning && !goOn}
          onClick={() => (isRunning ? stop() : goOn?.())}
        >
          {t(`workshop.playtest.${isRunning ? "stop" : played < games ? "go_on" : "more"}`)}
        </button>
      </div>
      <ProblemLine error={error} />
      {hasFigures && (
        <>
          <h2 class="unseen">{t("workshop.playtest.findings")}</h2>
          <p class="workshop-legend">
            {SIDES.map((side) => (
              <span key={side} class={side}>
                {names[side]}
              </span>
            ))}
          </p>
          <Findings progress={progress} baseline={version.design} isRunning={isRunning} />
          <Typical progress={progress} rules={{ baseline, variant }} names={names} />
        </>
      )}
      <p class="soft">{t("workshop.playtest.method")}</p>
    </>
  );
}

interface TypicalProps {
  progress: Progress;
  rules: Record<Side, TriedRules>;
  names: Record<Side, string>;
}

function Typical({ progress, rules, names }: TypicalProps) {
  const t = useT();
  const game = useGame().facts.id;
  const watch = async (side: Side) => {
    const wanted = { rules: rules[side], seed: SEED, number: progress[side].typical };
    const { id } = await post<Shelved>(`/app/games/${game}/playtest-game`, wanted);
    openReplay(id, `/workshop/${game}?playtest`);
  };
  return (
    <Panel id="typical">
      <div class="buttons">
        {SIDES.toReversed().map((side) => (
          <ActionButton key={side} primary={side === "variant"} action={() => watch(side)}>
            {t("workshop.typical", { name: names[side] })}
          </ActionButton>
        ))}
      </div>
    </Panel>
  );
}
