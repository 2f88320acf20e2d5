import { useT } from "../../../../i18n/texts";
import { classes } from "../../../../kit/classes";
import { Mark } from "../../../../kit/Mark";
import type { Question } from "../../view";
import { labelOf } from "../describe";
import type { Choice } from "../useChoice";
import { useDraft } from "../useDraft";

/** An either/or. Where several are to be picked, the last of them sends them all. */
export function Branches({ question, choice }: { question: Question; choice: Choice }) {
  const t = useT();
  const [held, hold] = useDraft<string[]>([]);
  const wanted = question.limit - question.picked;
  const tap = (move: string) => {
    if (held.includes(move)) hold(held.filter((each) => each !== move));
    else if (held.length + 1 < wanted) hold([...held, move]);
    else choice.send(...held, move);
  };
  return (
    <div class="dominion-offer dominion-branches">
      {question.branches.map(({ word, is_picked }, place) => {
        const move = `choose ${word}`;
        const isPicked = is_picked || [...held, ...choice.queue.pending].includes(move);
        return (
          <button
            key={word}
            type="button"
            class={classes("button", isPicked && "primary")}
            aria-pressed={question.limit > 1 ? isPicked : undefined}
            aria-keyshortcuts={`${place + 1}`}
            data-meaning={`${move} ${choice.asked}`}
            disabled={is_picked || choice.answering}
            onClick={() => tap(move)}
          >
            {labelOf(move, question, t)}
            <Mark of={move} />
          </button>
        );
      })}
    </div>
  );
}
