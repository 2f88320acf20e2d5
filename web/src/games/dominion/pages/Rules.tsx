import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { allCards, facts, inCostOrder } from "../board/cards";
import { DominionCard, FullCard } from "../board/DominionCard";
import { Counters } from "../board/PlayArea";
import { kingdomOf, type Shown } from "../board/shown";

/** Cards by name, with arrows where `→` stands. */
function Cards({ line }: { line: string }) {
  return line.split(" ").map((card, position) =>
    card === "→" ? (
      <span key={position} aria-hidden="true">
        →
      </span>
    ) : (
      <DominionCard key={position} card={card === "back" ? null : card} />
    ),
  );
}

const ofSet = (set: string) => allCards().filter((card) => facts(card).set === set);

function Gallery({ cards, edition }: { cards: string[]; edition?: string }) {
  return (
    <div class="dominion-gallery">
      {inCostOrder(cards).map((card) => (
        <FullCard key={card} card={card} edition={edition} />
      ))}
    </div>
  );
}

function Folded({ cards }: { cards: string[] }) {
  const t = useT();
  return (
    <details>
      <summary>{t("rules.cards.show", { count: cards.length })}</summary>
      <Gallery cards={cards} />
    </details>
  );
}

export function Rules({ view }: { view?: Shown }) {
  const t = useT();
  const rule = (id: string, line: string) => (
    <Rule id={id}>
      <Figure caption={t(`rules.${id}.figure`)}>
        <Cards line={line} />
      </Figure>
    </Rule>
  );
  return (
    <div class="dominion-rules">
      {rule("goal", "estate duchy province curse")}
      <Rule id="action">
        <Figure caption={t("rules.action.figure")}>
          <Cards line="village smithy market" />
          <Counters view={{ actions: 1, buys: 2, coins: 1 }} />
        </Figure>
      </Rule>
      {rule("buy", "copper silver silver → duchy")}
      {rule("clean_up", "duchy → back → duchy")}
      {rule("attack", "militia witch → moat")}
      <Rule id="end" />
      {view && (
        <Rule id="kingdom">
          <Gallery cards={kingdomOf(view)} edition={view.options.edition} />
        </Rule>
      )}
      {rule("duration", "wharf → back back")}
      {rule("reaction", "diplomat watchtower pirate clerk")}
      <Rule id="mats" />
      <Rule id="costs" />
      {rule("colonies", "platinum colony")}
      <Rule id="secrets" />
      <Rule id="taps" />
      <Rule id="keys" />
      {["both", "second", "first"].map((edition) => (
        <Rule key={edition} id={`cards.${edition}`}>
          <Folded cards={ofSet("base").filter((card) => facts(card).edition === edition)} />
        </Rule>
      ))}
      {["intrigue", "seaside", "prosperity"].map((set) => (
        <Rule key={set} id={`cards.${set}`}>
          <Folded cards={ofSet(set)} />
        </Rule>
      ))}
    </div>
  );
}
