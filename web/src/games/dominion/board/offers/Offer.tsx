import { useT } from "../../../../i18n/texts";
import { without } from "../../../../kit/lists";
import type { Question } from "../../view";
import { inHandOrder } from "../cards";
import { cardOf } from "../moves";
import { namer } from "../pieces";
import { offered, offerVerbOf, wayOf } from "../questions";
import { Stacks } from "../Stacks";
import { type Shown, seatOf } from "../shown";
import type { Choice } from "../useChoice";
import { Branches } from "./Branches";
import { Depth } from "./Depth";
import { Fates } from "./Fates";
import { Order } from "./Order";
import "./offers.css";

interface Props {
  view: Shown;
  question: Question;
  choice: Choice;
}

/** What a question is about, when that is neither in the hand nor in the supply. */
export function Offer({ view, question, choice }: Props) {
  const t = useT();
  const cards = without(offered(view, question), view.picked ?? []);
  const chosen = choice.queue.pending.flatMap((move) => cardOf(move) ?? []);
  const verb = offerVerbOf(question);
  switch (wayOf(question)) {
    case "branches":
      return <Branches question={question} choice={choice} />;
    case "order":
      return <Order cards={cards} choice={choice} />;
    case "fates":
      return <Fates key={choice.asked} left={without(cards, chosen)} {...{ question, choice }} />;
    case "depth":
      return <Depth cards={cards} most={seatOf(view, question.target).deck_size} choice={choice} />;
    default:
      return (
        <div class="dominion-offer">
          <Stacks
            label={t(`card.${question.card}`)}
            stacks={namer(-1)(inHandOrder(cards), 0, "leaving")}
            edition={view.options.edition}
            meaning={choice.asked}
            raised={chosen}
            marks={(card) => [`${verb} ${card}`]}
            onTap={(card) => choice.send(`${verb} ${card}`)}
          />
        </div>
      );
  }
}
