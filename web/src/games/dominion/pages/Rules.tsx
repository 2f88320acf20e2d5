import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { allCards, facts } from "../board/cards";
import { DominionCard, FullCard } from "../board/DominionCard";
import { Counters } from "../board/PlayArea";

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

export function Rules() {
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
      <Rule id="secrets" />
      <Rule id="taps" />
      <Rule id="keys" />
      {["both", "second", "first"].map((edition) => (
        <Rule key={edition} id={`cards.${edition}`}>
          <div class="dominion-gallery">
            {allCards()
              .filter((card) => facts(card).set === "base" && facts(card).edition === edition)
              .map((card) => (
                <FullCard key={card} card={card} />
              ))}
          </div>
        </Rule>
      ))}
    </div>
  );
}
