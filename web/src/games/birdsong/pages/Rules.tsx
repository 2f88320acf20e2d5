import { useT } from "../../../i18n/texts";
import { Figure, Rule, Ruling } from "../../../kit/Rule";
import { useReference } from "../../../kit/table";
import { SeasonEmblem } from "../art/Scenery";
import { CARDS, type Reference, SEASONS } from "../board/cards";
import { cardsIn } from "../board/moves";
import { RuleList, SetList } from "../board/SetList";
import { Spread } from "../board/SongCard";
import { differences } from "../design/differences";
import { Designed, useDesign } from "../design/useDesign";
import { endingOf, seasonOf } from "../design/words";
import type { View } from "../view";
import { Differences } from "./Differences";
import { Proposal } from "./Proposal";

/** Groups of cards, each with a few words beneath. */
function Example({ id, groups }: { id: string; groups: [cards: string, words: string][] }) {
  const t = useT();
  const { deck, worth } = useDesign();
  const cards = Object.values(deck).reduce((sum, count) => sum + count);
  return (
    <Figure caption={t(`rules.${id}.figure`, { cards })}>
      {groups.map(([cards, words]) => (
        <span key={cards} class="birdsong-example">
          <Spread cards={cardsIn(cards)} birdWorth={worth.bird} />
          {words}
        </span>
      ))}
    </Figure>
  );
}

/** The house rules; or, given a table's view, those of its design. */
export function Rules({ view }: { view?: View }) {
  return (
    <Designed view={view}>
      {view?.design && (
        <Rule id="design">
          <Differences design={view.design} />
        </Rule>
      )}
      <Book view={view} />
    </Designed>
  );
}

function Book({ view }: { view?: View }) {
  const t = useT();
  const design = useDesign();
  const { extras, design: owners } = useReference<Reference>();
  const numbers = {
    ...design.worth,
    ...design.hand,
    ...design.phrase,
    ...design.dance,
    ...design.perch,
  };
  const examplesHold = !differences(owners, design, t).some(({ path: [section] }) =>
    ["worth", "phrase"].includes(section ?? ""),
  );
  const worth = (count: number) => `= ${count}`;
  return (
    <>
      <Rule id="goal" args={numbers}>
        <Example
          id="goal"
          groups={[...new Set(Object.values(design.deck))].filter(Boolean).map((count) => {
            const cards = CARDS.filter((card) => design.deck[card] === count);
            return [cards.join(" "), cards.length > 1 ? t("rules.each", { count }) : `× ${count}`];
          })}
        />
      </Rule>
      <Rule id="phrase" args={numbers}>
        {examplesHold && (
          <Example
            id="phrase"
            groups={[
              ["bird myriad", worth(5)],
              ["flower ten hundred", worth(4)],
              ["bird*3", worth(3)],
              ["bird ten*2", t("rules.illegal")],
            ]}
          />
        )}
      </Rule>
      <Rule id="turn" args={numbers}>
        {examplesHold && (
          <Example
            id="turn"
            groups={[
              ["bird hundred", `① ${t("meaning.chant", { count: 3 })}`],
              ["bird*3", `② ${t("meaning.sing", { count: 3 })}`],
              ["flower", `③ ${t("meaning.dance", { card: "flower" })}`],
              ["bird thousand", `④ ${t("meaning.chant", { count: 4 })}`],
            ]}
          />
        )}
        {view && <RuleList view={view} />}
      </Rule>
      <Rule id="dance" args={numbers} />
      <Rule id="sets">
        <SetList />
      </Rule>
      <Rule id="discard">
        <Example
          id="discard"
          groups={[
            ["bird", "①"],
            ["ten myriad", "②"],
            ["flower wind moon", "③"],
          ]}
        />
      </Rule>
      <Rule id="limit" args={numbers} />
      <Rule id="seasons" args={numbers}>
        <ul class="birdsong-year">
          {SEASONS.map((season) => (
            <li key={season} class={`birdsong-tile ${season}`}>
              <SeasonEmblem season={season} />
              <b lang={t.language === "en" ? "zh-Hant" : undefined}>{t(`verse.${season}`)}</b>
              {t.language === "en" && <i>{t(`gloss.${season}`)}</i>}
              {t("rules.season", { season, rule: seasonOf(season, design, t) })}
            </li>
          ))}
        </ul>
      </Rule>
      <Rule id="end">
        {endingOf(design, t).map((line) => (
          <Ruling key={line} line={view?.design ? line : `${line}[ours]`} />
        ))}
      </Rule>
      <Rule id="match" />
      <Rule id="modes" />
      <Rule id="options">
        {["banned", ...extras].map((name) => (
          <p key={name}>
            <b>{t(`option.${name}`)}</b> · {t(`option.${name}.help`)}
          </p>
        ))}
      </Rule>
      <Rule id="option_rulings" />
      <Rule id="unfinished" />
      <Proposal />
    </>
  );
}
