import { useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { without } from "../../../kit/lists";
import { Mark } from "../../../kit/Mark";
import type { Question } from "../view";
import { inHandOrder } from "./cards";
import { DominionCard } from "./DominionCard";
import { cardOf } from "./moves";
import { namer } from "./pieces";
import { Stacks } from "./Stacks";
import { type Shown, seatOf } from "./shown";
import type { Choice } from "./useChoice";

const FATES = ["trash", "discard", "topdeck"];

interface Props {
  view: Shown;
  question: Question;
  choice: Choice;
}

/** The cards that a question is about, when they are neither in the hand nor in the supply. */
export function Offer({ view, question, choice }: Props) {
  const t = useT();
  const chosen = choice.queue.pending.flatMap((move) => cardOf(move) ?? []);
  if (question.zone === "looking") {
    const left = without(view.looking ?? [], [...(view.picked ?? []), ...chosen]);
    return <Fates key={choice.asked} left={left} send={choice.send} />;
  }
  const { verb } = question;
  return (
    <div class="dominion-offer">
      <Stacks
        label={t(`card.${question.card}`)}
        stacks={namer(-1)(inHandOrder(offered(view, question)), 0, "leaving")}
        edition={view.options.edition}
        meaning={choice.asked}
        raised={chosen}
        marks={(card) => [`${verb} ${card}`]}
        onTap={(card) => choice.send(`${verb} ${card}`)}
      />
    </div>
  );
}

function offered(view: Shown, { zone, target }: Question): string[] {
  if (zone === "discard") return view.discard ?? [];
  return zone === "trash" ? view.loot : seatOf(view, target).aside;
}

/** Sentry's cards, each with its buttons. One that is dealt with leaves its place empty. */
function Fates({ left, send }: { left: string[]; send(move: string): void }) {
  const t = useT();
  const seen = useRef(left);
  const tapped = useRef(0);
  if (left.length > seen.current.length) seen.current = left;
  const stays = (card: string, position: number) =>
    left.length === seen.current.length ||
    (left.includes(card) && (seen.current[1 - position] !== card || position !== tapped.current));
  const decide = (move: string, position: number) => {
    tapped.current = position;
    send(move);
  };
  return (
    <div class="dominion-offer dominion-fates">
      {seen.current.map((card, position) =>
        stays(card, position) ? (
          <fieldset key={position} aria-label={t(`card.${card}`)} class="dominion-fate">
            <DominionCard card={card} />
            {FATES.map((verb) => (
              <button
                key={verb}
                type="button"
                class="button"
                data-meaning={`${verb} ${card}`}
                onClick={() => decide(`${verb} ${card}`, position)}
              >
                {t(`do.${verb}`)}
                <Mark of={`${verb} ${card}`} />
              </button>
            ))}
          </fieldset>
        ) : (
          <div key={`gone ${position}`} class="dominion-fate">
            <Slot />
          </div>
        ),
      )}
    </div>
  );
}
