import { useRef } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { Slot } from "../../../../kit/Card";
import { Mark } from "../../../../kit/Mark";
import type { Question } from "../../view";
import { DominionCard } from "../DominionCard";
import type { Choice } from "../useChoice";

const FATES = ["trash", "discard", "topdeck"];

interface Props {
  left: string[];
  question: Question;
  choice: Choice;
}

/** The cards being looked at, each with its buttons. One that is dealt with leaves its place empty. */
export function Fates({ left, question, choice }: Props) {
  const t = useT();
  const seen = useRef(left);
  const tapped = useRef<number[]>([]);
  if (left.length > seen.current.length) seen.current = left;
  // Of like cards, the ones whose buttons were tapped are the ones that have gone.
  const places = [...seen.current.keys()];
  const staying = new Set<number>();
  const lastToGo = [...places.filter((each) => !tapped.current.includes(each)), ...tapped.current];
  for (const card of left) {
    staying.add(lastToGo.find((each) => seen.current[each] === card && !staying.has(each)) ?? -1);
  }
  const decide = (move: string, place: number) => {
    tapped.current = [place, ...tapped.current];
    choice.send(move);
  };
  return (
    <div class="dominion-offer dominion-fates" style={{ "--rows": places.length }}>
      {seen.current.map((card, place) =>
        staying.has(place) ? (
          <fieldset key={place} aria-label={t(`card.${card}`)} class="dominion-fate">
            <DominionCard card={card} />
            {[...FATES, ...(question.fits?.includes(card) ? ["play"] : [])].map((verb) => (
              <button
                key={verb}
                type="button"
                class="button"
                data-meaning={`${verb} ${card}`}
                onClick={() => decide(`${verb} ${card}`, place)}
              >
                {t(`do.${verb}`)}
                <Mark of={`${verb} ${card}`} />
              </button>
            ))}
          </fieldset>
        ) : (
          <div key={`gone ${place}`} class="dominion-fate">
            <Slot />
          </div>
        ),
      )}
    </div>
  );
}
