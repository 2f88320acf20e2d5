import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { Prompt } from "../../../kit/Prompt";
import { useForcedMove, useTable } from "../../../kit/table";
import { Coin } from "../art/icons";
import { toAnswer } from "./answers";
import { type Asking, beforeLoss, inTurn } from "./prompts";
import type { Shown } from "./shown";
import type { Choice } from "./useChoice";

const FORCED_MS = 1000;

/** The prompt: what is asked, by which card, and the buttons that answer. */
export function Ask(props: { view: Shown; event: Happening | null; choice: Choice }) {
  const t = useT();
  const { legal, replaying, turn } = useTable();
  const { view, event, choice } = props;
  const { question, queue } = choice;
  useForcedMove(
    question?.kind === "fate" && legal.length === 1 ? (legal[0] ?? null) : null,
    FORCED_MS,
  );

  const hasButtons = view.seat !== null && !replaying && !view.is_over;
  const { text, buttons }: Asking = queue.doubt
    ? beforeLoss(queue.doubt, queue.cancel, t)
    : question && choice.legal.length
      ? toAnswer({ view, question, choice, turn, t })
      : inTurn(view, choice, t);
  const declined = choice.declining.now;
  const ask = declined ? t("declining.now", { card: declined }) : text;
  return (
    <Prompt event={event} ask={legal.length ? ask : null} steady>
      {hasButtons && (
        <div class="dominion-buttons">
          {buttons.map(({ id, label, keys, move, coins, look, disabled, press }) => (
            <button
              key={id}
              type="button"
              class={classes("button", look)}
              aria-keyshortcuts={keys}
              data-meaning={id}
              disabled={disabled}
              onClick={press}
            >
              {label}
              {coins !== undefined && <Coin>{coins}</Coin>}
              <Mark of={move} />
            </button>
          ))}
        </div>
      )}
    </Prompt>
  );
}
