import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { useReference } from "../../../kit/table";
import { SeasonEmblem } from "../art/Scenery";
import { type Reference, SEASONS } from "../board/cards";
import { cardsIn } from "../board/moves";
import { SetList } from "../board/SetList";
import { Spread } from "../board/SongCard";

/** Groups of cards, each with a few words beneath. */
function Example({ id, groups }: { id: string; groups: [cards: string, words: string][] }) {
  const t = useT();
  return (
    <Figure caption={t(`rules.${id}.figure`)}>
      {groups.map(([cards, words]) => (
        <span key={cards} class="birdsong-example">
          <Spread cards={cardsIn(cards)} birdWorth={1} />
          {words}
        </span>
      ))}
    </Figure>
  );
}

export function Rules() {
  const t = useT();
  const { extras } = useReference<Reference>();
  const worth = (count: number) => `= ${count}`;
  return (
    <>
      <Rule id="goal">
        <Example
          id="goal"
          groups={[
            ["bird", "× 54"],
            ["ten hundred thousand myriad", t("rules.each", { count: 9 })],
            ["flower wind moon", t("rules.each", { count: 6 })],
          ]}
        />
      </Rule>
      <Rule id="phrase">
        <Example
          id="phrase"
          groups={[
            ["bird myriad", worth(5)],
            ["flower ten hundred", worth(4)],
            ["bird*3", worth(3)],
            ["bird ten*2", t("rules.illegal")],
          ]}
        />
      </Rule>
      <Rule id="turn">
        <Example
          id="turn"
          groups={[
            ["bird hundred", `① ${t("meaning.chant", { count: 3 })}`],
            ["bird*3", `② ${t("meaning.sing", { count: 3 })}`],
            ["flower", `③ ${t("meaning.dance", { card: "flower" })}`],
            ["bird thousand", `④ ${t("meaning.chant", { count: 4 })}`],
          ]}
        />
      </Rule>
      <Rule id="dance" />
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
      <Rule id="limit" />
      <Rule id="seasons">
        <ul class="birdsong-year">
          {SEASONS.map((season) => (
            <li key={season} class={`birdsong-tile ${season}`}>
              <SeasonEmblem season={season} />
              <b lang={t.language === "en" ? "zh-Hant" : undefined}>{t(`verse.${season}`)}</b>
              {t.language === "en" && <i>{t(`gloss.${season}`)}</i>}
              {t("rules.season", { season, rule: t(`season.${season}.rule`) })}
            </li>
          ))}
        </ul>
      </Rule>
      <Rule id="end" />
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
    </>
  );
}
