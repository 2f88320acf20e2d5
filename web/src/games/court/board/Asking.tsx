import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { IconButton } from "../../../kit/Icon";
import { Mark } from "../../../kit/Mark";
import { Prompt } from "../../../kit/Prompt";
import type { View } from "../view";
import { useCastFacts } from "./cast";
import type { Turn } from "./useTurn";

const KEYS = { roll: "R", all: "K", use: "Y", buy: "B", pass: "P" };

interface ActionProps {
  on: keyof typeof KEYS;
  turn: Turn;
  class?: string;
}

export function Action({ on, turn, ...props }: ActionProps) {
  const t = useT();
  const label = t(`button.${on}`, { count: turn.dice.active.length });
  return (
    <button
      type="button"
      class={classes("button", `court-${on}`, props.class)}
      aria-keyshortcuts={KEYS[on]}
      title={`${label} (${KEYS[on]})`}
      data-meaning={on === "roll" || on === "all" ? `${on} ${turn.dice.rolls}` : on}
      onClick={() => turn.tap({ on })}
    >
      {label}
      <Mark of={on} />
    </button>
  );
}

/** What moves the turn on is at the right end. The rest are at the left, so none gives way to it. */
export function Asking({ view, event, turn }: { view: View; event: Happening | null; turn: Turn }) {
  const t = useT();
  const { uses } = useCastFacts();
  const { power, purchase, picked, outcomes } = turn.choice;
  if (!turn.playing) return <Prompt event={event} />;

  const buying = view.phase === "buy";
  const question = () => {
    if (purchase) return t("ask.confirm", { name: purchase });
    if (power) return t(outcomes.length ? "ask.outcome" : `ask.${power}`, { name: power });
    if (view.phase === "roll") return t(view.challengers ? "ask.challenge" : "ask.roll");
    return t(buying ? "ask.buy" : view.may_roll ? "ask.again" : "ask.keep");
  };
  const look = (ready: unknown) => (ready ? "primary" : "court-not-yet");
  const cancel = () => turn.tap({ on: "cancel" });
  return (
    <Prompt event={null} ask={question()} steady>
      {power && (
        <IconButton
          icon="close"
          class="court-cancel"
          label={t("button.cancel")}
          keys="Escape"
          onClick={cancel}
        />
      )}
      {power && uses[power] === "some" && (
        <Action on="use" turn={turn} class={look(picked.length)} />
      )}
      {!power && !buying && <Action on="roll" turn={turn} class={look(view.may_roll)} />}
      {buying && <Action on="pass" turn={turn} />}
      {buying && <Action on="buy" turn={turn} class={look(purchase)} />}
      {purchase && (
        <button
          type="button"
          class="unseen"
          tabIndex={-1}
          aria-keyshortcuts="Escape"
          onClick={cancel}
        >
          {t("button.cancel")}
        </button>
      )}
    </Prompt>
  );
}
