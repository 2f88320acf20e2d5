import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import type { Box } from "../../../kit/camera";
import { Figure, Rule } from "../../../kit/Rule";
import { Chart } from "../board/Chart";
import { endsOf, printedCost, STEP, spot } from "../board/geography";
import { Names } from "../board/Names";
import { Places } from "../board/Places";
import { Tickets } from "../board/Tickets";
import { Missing, Track } from "../board/Track";

/** "a b c" is the lines a-b and b-c, each named from its northern or western end. */
function along(...routes: string[]): string[] {
  const byPlace = new Intl.Collator("en", { numeric: true }).compare;
  return routes.flatMap((route) => {
    const points = route.split(" ");
    return points
      .slice(1)
      .map((point, index) => [points[index] ?? "", point].sort(byPlace).join("-"));
  });
}

const pointsOn = (lines: string[]) => new Set(lines.flatMap(endsOf));

const part = (across: number, row: number): Box => ({
  ...spot(across, row),
  width: 7.6 * STEP,
  height: 3.9 * STEP,
});

const HAND = ["j5", "d13", "i11", "l10", "e17"];
const TRUNK = along(
  "j5 k6 k7 l8 l9 l10 k10 j10 i10 i11 i12 i13 h13 g13 f13 e13 d13",
  "e13 e14 e15",
);
const LAST_LINES = along("e15 e16 e17");
const TWO_TURNS = along("e9 e8 e7", "e10 e9");
const MEETING = along("e9 e8 e7 f7 f6 f5 e4");

function Example(props: { id: string; part?: Box; children: ComponentChildren }) {
  const t = useT();
  return (
    <Figure caption={t(`rules.${props.id}.figure`)}>
      <Chart label={t(`rules.${props.id}.title`)} part={props.part}>
        {props.children}
      </Chart>
    </Figure>
  );
}

export function Rules() {
  const t = useT();
  const whole = [...TRUNK, ...LAST_LINES];
  const network = pointsOn(whole);
  return (
    <>
      <Rule id="goal">
        <Figure caption={t("rules.goal.figure")}>
          <Tickets cities={HAND} />
          <Chart label={t("rules.goal.title")}>
            <Names lines={whole} wanted={HAND} />
            <Track tracks={whole} network={network} />
            <Places wanted={HAND} network={network} />
          </Chart>
        </Figure>
      </Rule>
      <Rule id="start" />
      <Rule id="build">
        <Example id="build" part={part(4.4, 2.1)}>
          <Names lines={TWO_TURNS} markers={["e7", "e10"]} />
          <Track tracks={TWO_TURNS} builders={[0, 0, 1]} />
          <Places markers={["e7", "e10"]} />
        </Example>
      </Rule>
      <Rule id="share">
        <Example id="share" part={part(1.8, 2.1)}>
          <Names lines={MEETING} markers={["e9", "e4"]} />
          <Track tracks={MEETING} network={pointsOn(MEETING)} />
          <Places markers={["e9", "e4"]} />
        </Example>
      </Rule>
      <Rule id="count">
        <Example id="count" part={part(10.2, 1.9)}>
          <Names lines={whole} wanted={HAND} />
          <Track tracks={TRUNK} />
          <Places wanted={HAND} />
          <Missing seat={0} lines={LAST_LINES} costs={LAST_LINES.map(printedCost)} />
        </Example>
      </Rule>
      <Rule id="end" />
      <Rule id="published" />
      <Rule id="controls" />
    </>
  );
}
