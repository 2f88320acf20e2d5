import { useLayoutEffect, useRef } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { Back } from "../../art/Face";
import { Bird } from "../../art/motifs";
import type { CardName } from "../../board/cards";
import { useBench } from "../bench";
import { DrawnCard, DrawnCards } from "../edit/DrawnCard";
import { useTitle } from "../versions/Title";
import type { RulesCard } from "./rulesCards";

/** Points. */
const [LARGEST_TYPE, SMALLEST_TYPE] = [11, 4];

export type Printed = CardName | RulesCard;

export function PrintedFront({ card }: { card: Printed }) {
  const t = useT();
  const { design } = useBench();
  if (typeof card !== "string") return <Words card={card} />;
  const reminder = `workshop.card.under.${card}`;
  return (
    <div class="workshop-face">
      <DrawnCard card={card} />
      <p>
        {t(t.has(reminder) ? reminder : "workshop.card.under.number", {
          ...design.phrase,
          ...design.dance,
        })}
      </p>
    </div>
  );
}

/** A rules card's back is unlike the others, so that it is not shuffled in. */
export function PrintedBack({ card }: { card: Printed }) {
  const t = useT();
  if (typeof card === "string") {
    return (
      <svg class="workshop-back" viewBox="0 0 100 136" aria-hidden="true">
        <Back />
      </svg>
    );
  }
  return (
    <svg class="workshop-back" viewBox="0 0 100 136" aria-hidden="true">
      <rect width="100" height="136" rx="11" fill="#27305f" />
      <circle cx="50" cy="56" r="34" fill="#fbe29a" />
      <Bird transform="translate(48 57) scale(.7)" />
      <text x="50" y="115" font-size="13" font-weight="700" text-anchor="middle" fill="#fbe29a">
        {t("title")}
      </text>
    </svg>
  );
}

/** Its type is as large as lets all its words fit. */
function Words({ card }: { card: RulesCard }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = body.current;
    for (let size = LARGEST_TYPE; box && size >= SMALLEST_TYPE; size -= 0.5) {
      box.style.fontSize = `${size}pt`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  }, [JSON.stringify(card)]);
  return (
    <div class="workshop-words">
      <b>{card.title}</b>
      <div ref={body}>
        {card.passages.map(({ heading, cards, text }, at) => (
          <p key={at}>
            {heading && <b>{heading}</b>}
            {cards && <DrawnCards cards={cards} />}
            {text}
          </p>
        ))}
      </div>
      <small>{useTitle()}</small>
    </div>
  );
}
