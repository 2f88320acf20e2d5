import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { GlyphIcon } from "../art/drawings";
import { ROLES } from "../art/roles";
import { PlayerCard } from "../board/Cards";
import { Vial } from "../board/Gauges";
import { Names } from "../board/Names";
import { Brinks, Cities, Ground, Pawns } from "../board/Scene";
import { COLOURS, EVENTS, type Pieces } from "../board/shown";
import { RoleText } from "../board/Team";

const EMPTY: Pieces = { roles: [], pawns: [], labs: [], cubes: {}, most_cubes: 3, quarantined: [] };
const SOUTH_CHINA = "985 190 300 310";
const NEIGHBOURS = ["bangkok", "ho_chi_minh_city", "kolkata", "manila", "shanghai", "taipei"];

function Patch({ box, offered, ...some }: Partial<Pieces> & { box: string; offered?: string[] }) {
  const pieces = { ...EMPTY, ...some };
  return (
    <svg class="pandemic-patch" viewBox={box} aria-hidden="true">
      <Ground />
      <Brinks pieces={pieces} />
      <Names pieces={pieces} />
      <Cities pieces={pieces} offered={offered} />
      <Pawns pieces={pieces} />
    </svg>
  );
}

const cards = (names: string) =>
  names.split(" ").map((card) => <PlayerCard key={card} card={card} />);

export function Rules() {
  const t = useT();
  const full = { hong_kong: { red: 3 } };
  const spread = Object.fromEntries(NEIGHBOURS.map((city) => [city, { red: 1 }]));
  return (
    <div class="pandemic-rules">
      <Rule id="goal">
        <Figure caption={t("rules.goal.figure")}>
          {COLOURS.map((colour, place) => (
            <Vial
              key={colour}
              colour={colour}
              stage={["uncured", "uncured", "cured"][place] ?? "eradicated"}
            />
          ))}
        </Figure>
      </Rule>
      <Rule id="turn" />
      <Rule id="move">
        <Figure caption={t("rules.move.figure")}>
          <Patch
            box="30 95 400 265"
            roles={["medic"]}
            pawns={["atlanta"]}
            labs={["atlanta"]}
            cubes={{ miami: { yellow: 2 }, toronto: { blue: 1 } }}
            offered={["chicago", "washington", "miami"]}
          />
        </Figure>
      </Rule>
      <Rule id="work">
        <Figure caption={t("rules.work.figure")}>
          {cards("hong_kong manila osaka seoul taipei")}
          <span aria-hidden="true">→</span>
          <Vial colour="red" stage="cured" />
        </Figure>
      </Rule>
      <Rule id="infect">
        <Figure caption={t("rules.infect.figure")}>
          <Patch box={SOUTH_CHINA} cubes={full} />
          <Patch box={SOUTH_CHINA} cubes={{ ...full, ...spread }} />
        </Figure>
      </Rule>
      <Rule id="epidemic">
        <Figure caption={t("rules.epidemic.figure")}>{cards("epidemic")}</Figure>
      </Rule>
      <Rule id="roles">
        {Object.keys(ROLES).map((job) => (
          <RoleText key={job} job={job} flies={false} />
        ))}
      </Rule>
      <Rule id="events">
        {EVENTS.map((card) => (
          <p key={card} class="pandemic-entry">
            <GlyphIcon name={card} />
            <span>
              <strong>{t(`card.${card}`)}</strong>
              <br />
              {t(`effect.${card}`)}
            </span>
          </p>
        ))}
      </Rule>
      <Rule id="together" />
      <Rule id="editions" />
      <Rule id="controls" />
      <p class="soft">{t("rules.credit")}</p>
    </div>
  );
}
