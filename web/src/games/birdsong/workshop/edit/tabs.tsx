/** What each tab of the editor holds. */
import type { ComponentType } from "preact";
import { useT } from "../../../../i18n/texts";
import { useGame } from "../../../../shell/games";
import { CARDS } from "../../board/cards";
import { useBench } from "../bench";
import { CardTable } from "./CardTable";
import { Entries } from "./Entries";
import { Panel, SectionFields } from "./fields";
import { Options, Players } from "./options";
import { Rules } from "./Rules";
import { Seasons } from "./Seasons";

/** The options that lie beside the design's own fields. Any other is among the optional rules. */
const PLACED = {
  mode: ["mode"],
  phrase: ["phrase"],
  perch: ["perch", "restart"],
  match: ["deals"],
  design: ["design"],
};

function Cards() {
  const t = useT();
  const count = Object.values(useBench().design.deck).reduce((sum, each) => sum + each);
  return (
    <>
      <Panel id="deck" aside={t("workshop.deck.total", { count })}>
        <CardTable sections={["deck", "worth"]} />
      </Panel>
      <Panel id="hand">
        <Players />
        <SectionFields section="hand" />
      </Panel>
    </>
  );
}

function Turn() {
  return (
    <>
      <Panel id="phrase">
        <SectionFields section="phrase" />
        <Options names={PLACED.phrase} />
      </Panel>
      <Panel id="dance">
        <SectionFields section="dance" />
      </Panel>
      <Panel id="perch">
        <SectionFields section="perch" />
        <Options names={PLACED.perch} />
      </Panel>
      <Seasons />
      <Panel id="mode">
        <Options names={PLACED.mode} />
      </Panel>
    </>
  );
}

function Sets() {
  return (
    <Panel id="sets">
      <Entries kind="sets" />
    </Panel>
  );
}

function OptionalRules() {
  const placed = Object.values(PLACED).flat();
  const names = useGame().facts.options.map(({ name }) => name);
  return <Rules options={names.filter((name) => !placed.includes(name))} />;
}

function Ending() {
  return (
    <>
      <Panel id="ending">
        <SectionFields section="ending" />
        <Options names={PLACED.match} />
      </Panel>
      <Panel id="scoring">
        <SectionFields section="scoring" but={CARDS} />
      </Panel>
      <Panel id="held">
        <CardTable sections={["scoring"]} />
      </Panel>
    </>
  );
}

export const TABS: Record<string, ComponentType> = {
  cards: Cards,
  turn: Turn,
  sets: Sets,
  rules: OptionalRules,
  ending: Ending,
};
