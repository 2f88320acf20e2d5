import { useState } from "preact/hooks";
import type { Happening } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { Mark } from "../../kit/Mark";
import { Prompt } from "../../kit/Prompt";
import { useTable } from "../../kit/table";
import { isPassingWindow } from "./useAutomatic";
import { EVENTS, type View, withVerb } from "./view";

interface Props {
  view: View;
  event: Happening | null;
  /** The card that is picked out in the hand. */
  picked: string | null;
  /** The player has stopped this window from closing by itself. */
  held: boolean;
  onPick(card: null): void;
  onHold(): void;
  onOpen(list: string): void;
}

type Button = [text: string, act: () => void, primary?: boolean];

/** The prompt: what is asked of this player, and the buttons that answer it. */
export function Question(props: Props) {
  const t = useT();
  const [ask, ...buttons] = useQuestion(props);
  return (
    <Prompt event={props.event} ask={ask}>
      {buttons.map(([text, act, primary]) => (
        <button
          key={text}
          data-answer={text}
          type="button"
          class={primary ? "button primary" : "button"}
          onClick={act}
        >
          {t(`do.${text}`)}
          <Mark of={`do ${text}`} />
        </button>
      ))}
    </Prompt>
  );
}

function useQuestion({ view, picked, held, ...on }: Props): [string | null, ...Button[]] {
  const t = useT();
  const { legal, move, turn, seat, seats, lookFrom, over } = useTable();
  const [endingAt, setEndingAt] = useState<string | null>(null);
  const { phase, request } = view;
  const making = (notation: string) => () => move(notation);
  const discard: Button[] = legal.includes(`discard ${picked}`)
    ? [["discard", making(`discard ${picked}`), !EVENTS.includes(picked ?? "")]]
    : [];

  if (over) return [null];
  if (picked && EVENTS.includes(picked)) {
    const cancel = () => {
      on.onPick(null);
      if (phase === "wait" && seat === view.mover) move("continue");
    };
    const playable = withVerb(legal, picked).length > 0;
    const buttons: Button[] = discard.length ? discard : [["cancel", cancel]];
    if (legal.includes(picked)) buttons.push(["play", making(picked), true]);
    if (playable && picked === "immunity") buttons.push(["choose", () => on.onOpen(picked), true]);
    const onTheMap = playable && (picked === "airlift" || picked === "free_lab");
    return [t(onTheMap ? `aim.${picked}` : `effect.${picked}`), ...buttons];
  }
  if (seat !== view.mover && seats.includes(view.mover)) {
    return [t("ask.other_seat", { seat }), ["back", () => lookFrom(null)]];
  }
  if (seat !== view.mover || !legal.length) return [null];

  if (request) {
    const answer: Button = legal.includes("accept")
      ? ["accept", making("accept"), true]
      : ["choose", () => on.onOpen("share"), true];
    const answers = legal.length > 1 ? [answer] : [];
    return [requestInWords(request, t), ["decline", making("decline")], ...answers];
  }
  if (phase === "forecast")
    return [t("ask.forecast"), ["choose", () => on.onOpen("forecast"), true]];
  if (phase === "wait") return [t("ask.wait"), ["continue", making("continue")]];
  if (phase === "discard")
    return [t("ask.discard", { limit: view.options.hand_limit }), ...discard];
  if (isPassingWindow(view)) {
    const next = t(
      `ask.${view.silent_night && phase === "infect" && !view.turned ? "silent" : phase}`,
      {
        number: view.turned + 1,
        rate: view.rate,
      },
    );
    const hold: Button[] = held ? [] : [["hold", on.onHold]];
    return view.event_possible ? [next, ...hold, ["continue", making("continue"), true]] : [next];
  }
  const count = view.actions_left;
  if (!count) return [t("ask.draw"), ["draw", making("continue"), true]];
  if (endingAt !== turn) return [t("ask.actions", { count }), ["end", () => setEndingAt(turn)]];
  return [
    t("ask.give_up", { count }),
    ["cancel", () => setEndingAt(null)],
    ["draw", making("continue"), true],
  ];
}

function requestInWords({ seat, move }: { seat: number; move: string }, t: Translate): string {
  const [verb = "", city, card] = move.split(" ");
  const sharing = ["give", "take", "ask"].includes(verb);
  return t(sharing ? `request.${verb}` : "request.move", { seat, card, city, way: verb });
}
