import { useT } from "../../../i18n/texts";
import { Rule } from "../../../kit/Rule";
import { useReference } from "../../../kit/table";
import type { Reference } from "../board/cards";
import { differences } from "../design/differences";
import { nameOf } from "../design/words";
import measured from "./proposal_figures.json";

type Figures = typeof measured.house;
type Measure = keyof Figures;

const IN_ORDER: Measure[] = [
  "choices",
  "perching",
  "turns",
  "places",
  "two_places",
  "attacked",
  "rarest_set",
  "finale",
];
const PLAIN: Measure[] = ["choices", "turns"];
const GAPS: Measure[] = ["places", "two_places"];
/** What each change is for. Its key is that of its table in the design. */
const AIMS: Record<keyof typeof measured.without, Measure[]> = {
  hand: ["choices", "rarest_set", "turns"],
  lofty_alone: ["perching", "choices", "finale"],
  ending: ["attacked"],
};

/** The preset `proposed`: each change, why we made it, and what bots showed of it. */
export function Proposal() {
  const t = useT();
  const { design: owners, proposed } = useReference<Reference>();
  const changes = differences(owners, proposed, t);
  return (
    <Rule id="proposal" args={{ games: measured.games.toLocaleString("en") }}>
      <Compared measures={IN_ORDER} heading={t("preset.house")} other={measured.house} />
      {Object.entries(AIMS).map(([change, measures]) => (
        <section key={change} class="birdsong-change">
          <h4>
            {change in proposed.rules ? nameOf(change, proposed, t) : t(`proposal.${change}.title`)}
          </h4>
          <ul class="birdsong-differences">
            {changes
              .filter(({ path }) => path.includes(change))
              .map(({ text }) => (
                <li key={text}>{text}</li>
              ))}
          </ul>
          <p>{t(`proposal.${change}`)}</p>
          <Compared
            measures={measures}
            heading={t("proposal.without")}
            other={measured.without[change as keyof typeof AIMS]}
          />
        </section>
      ))}
    </Rule>
  );
}

function Compared(props: { measures: Measure[]; heading: string; other: Figures }) {
  const t = useT();
  const shown = (measure: Measure, figure: number) => {
    if (PLAIN.includes(measure)) return figure.toFixed(1);
    return (100 * figure).toFixed(0) + (GAPS.includes(measure) ? "" : "%");
  };
  return (
    <table class="scores birdsong-scores birdsong-compared">
      <thead>
        <tr>
          <th scope="col">{t("proposal.measure")}</th>
          <th scope="col">{props.heading}</th>
          <th scope="col">{t("preset.proposed")}</th>
        </tr>
      </thead>
      <tbody>
        {props.measures.map((measure) => (
          <tr key={measure}>
            <th scope="row">{t(`measure.${measure}`)}</th>
            <td>{shown(measure, props.other[measure])}</td>
            <td>
              <b>{shown(measure, measured.proposed[measure])}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
