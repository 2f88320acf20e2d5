import type { ComponentChildren } from "preact";
import type { Happening } from "../../../api/types";
import { type Translate, useT } from "../../../i18n/texts";
import { Prompt } from "../../../kit/Prompt";
import { useTable } from "../../../kit/table";
import { Answer } from "./Answer";
import { isActing, type Shown, withVerb } from "./shown";
import { isPassingWindow } from "./useAutomatic";

interface Props {
  view: Shown;
  event: Happening | null;
  /** The event card that is picked out in the hand. */
  aiming: string | null;
  /** The pawn that the dispatcher has chosen. */
  moving: number | null;
  /** The player has stopped this window from closing by itself. */
  held: boolean;
  onHold(): void;
  onEnd(): void;
  onOpen(list: string): void;
}

/** The prompt: what is asked of this player, and the buttons that answer it. */
export function Question(props: Props) {
  const [ask, ...buttons] = useQuestion(props);
  return (
    <Prompt event={props.event} ask={ask} steady={isActing(props.view)}>
      {buttons}
    </Prompt>
  );
}

function useQuestion(props: Props): [string | null, ...ComponentChildren[]] {
  const t = useT();
  const { legal, move, seat, seats, lookFrom, over, replaying } = useTable();
  const { view, aiming, moving, held, onOpen } = props;
  const { phase, request, actions_left: count } = view;
  const making = (name: "accept" | "decline" | "continue", primary = false) => (
    <Answer key={name} name={name} primary={primary} onClick={() => move(name)} />
  );
  const choosing = (list: string) => (
    <Answer key="choose" name="choose" primary onClick={() => onOpen(list)} />
  );

  if (over || replaying) return [null];
  if (request && legal.includes("decline")) {
    const yes = legal.includes("accept") ? making("accept", true) : choosing("share");
    return [requestInWords(request, t), making("decline"), legal.length > 1 && yes];
  }
  if (aiming) {
    const onTheMap = withVerb(legal, aiming).length > 0 && t.has(`aim.${aiming}`);
    return [t(onTheMap ? `aim.${aiming}` : `effect.${aiming}`)];
  }
  if (seat !== view.mover && seats.includes(view.mover)) {
    const back = <Answer key="back" name="back" onClick={() => lookFrom(null)} />;
    return [t("ask.other_seat", { seat }), back];
  }
  if (isActing(view) && phase === "actions") {
    const role = view.roles[moving ?? -1];
    const ask = t(count ? (role ? "ask.moving" : "ask.actions") : "ask.draw", { count, role });
    const name = count ? "end" : "draw";
    const end = (
      <Answer key="end" name={name} meaning="end" primary={!count} onClick={props.onEnd} />
    );
    return [legal.length ? ask : null, end];
  }
  if (seat !== view.mover || !legal.length) return [null];
  if (phase === "forecast") return [t("ask.forecast"), choosing("forecast")];
  if (phase === "wait") return [t("ask.wait"), making("continue")];
  if (!isPassingWindow(view)) return [t("ask.discard", { limit: view.options.hand_limit })];

  const due = view.skips_infection ? "silent" : phase;
  const next = t(`ask.${due}`, { number: view.turned + 1, rate: view.rate });
  if (!view.event_possible) return [next];
  const hold = <Answer key="hold" name="hold" disabled={held} onClick={props.onHold} />;
  return [next, hold, making("continue", true)];
}

function requestInWords({ seat, move }: { seat: number; move: string }, t: Translate): string {
  const [verb = "", city, card] = move.split(" ");
  const sharing = ["give", "take", "ask"].includes(verb);
  return t(sharing ? `request.${verb}` : "request.move", { seat, card, city, way: verb });
}
