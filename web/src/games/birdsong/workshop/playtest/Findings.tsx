import type { Progress } from "../../../../api/types";
import { useT } from "../../../../i18n/texts";
import { nameOf } from "../../design/words";
import type { Design } from "../../view";
import { useBench } from "../bench";
import { Panel } from "../edit/fields";
import type { Kind } from "../menu";
import { Bars } from "./Bars";
import { CHOICES, ENDINGS, PERCHES, placesOf, rowOf, rowsOf, SKILL } from "./figures";
import { Lengths } from "./Lengths";
import { Summary } from "./Summary";
import { TURNS } from "./usePlaytest";

interface Props {
  progress: Progress;
  baseline: Design;
  isRunning: boolean;
}

export function Findings({ progress, baseline, isRunning }: Props) {
  const t = useT();
  const { design, players } = useBench();
  const rows = (...ids: string[]) => rowsOf(progress, ids, t);
  const named = (kind: Kind) =>
    Object.keys({ ...baseline[kind], ...design[kind] }).map((id) => ({
      id,
      name: nameOf(id, Object.hasOwn(design[kind], id) ? design : baseline, t),
    }));
  const used = (group: string, kind: Kind) =>
    named(kind).flatMap(({ id, name }) => rowOf(progress, `used.${group}.${id}`, name));
  const places = placesOf(progress, players, t);
  const [playable, played] = [used("set_open", "sets"), used("set", "sets")];
  const fired = used("rule", "rules");
  return (
    <>
      <Summary
        figures={rows(TURNS, CHOICES, PERCHES, SKILL, ...ENDINGS)}
        places={places}
        sets={played}
        isRunning={isRunning}
      />
      <div class="workshop-plots">
        <Panel id="length">
          <Lengths progress={progress} />
          <Bars rows={rows(TURNS)} />
        </Panel>
        <Panel id="choices">
          <Bars rows={rows(CHOICES)} />
          <Bars rows={rows(PERCHES)} scale={1} />
        </Panel>
        <Panel id="places">
          <Bars rows={places} mark={1 / players} />
        </Panel>
        <Panel id="skill">
          <Bars rows={rows(SKILL)} scale={1} mark={1 / players} />
        </Panel>
        <Panel id="endings">
          <Bars rows={rows(...ENDINGS)} scale={1} />
        </Panel>
        {Object.entries({ playable, played, fired }).map(
          ([id, each]) =>
            each.length > 0 && (
              <Panel key={id} id={id}>
                <Bars rows={each} scale={1} />
              </Panel>
            ),
        )}
      </div>
    </>
  );
}
