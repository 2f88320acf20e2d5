import type { Happening } from "../../../api/types";
import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { Prompt } from "../../../kit/Prompt";
import { useForcedMove, useTable, useVerdict } from "../../../kit/table";
import { useDesign } from "../design/useDesign";
import type { Design, View } from "../view";
import type { CardName } from "./cards";
import { giveaway } from "./Giveaway";
import { choicesOfCards, type Move, playing, targetOf } from "./moves";
import { effectOf, isSet, nameOf } from "./names";

/** Long enough to read why there is no choice. The engine says which moves may be made so. */
const FORCED_MS = 900;

interface Props {
  view: View;
  event: Happening | null;
  moves: Move[];
  picked: CardName[];
  /** The moves that use just the picked cards. */
  readings: Move[];
  onPick(cards: CardName[]): void;
  onMove(move: Move): void;
}

/** What is asked, between two buttons that never move: Suggest, and the one that plays. */
export function Asking({ view, event, moves, picked, readings, onPick, onMove }: Props) {
  const t = useT();
  const design = useDesign();
  const { say, turn } = useTable();
  const asked = moves.length > 0;
  useForcedMove(asked ? view.forced : null, FORCED_MS);
  const refusal = useVerdict(asked && picked.length && !readings.length ? playing(picked) : null);

  const choices = choicesOfCards(moves);
  const suggest = () => {
    const at = choices.findIndex((cards) => cards.join() === picked.join());
    if (at === 0 && choices.length === 1) say(t("ask.no_other"));
    else onPick(choices[(at + 1) % choices.length] ?? []);
  };
  // With nothing to play, cards that were picked ahead do not stand in the way of the perch.
  const [first, second] = choices.length ? readings : moves;
  const only = second ? undefined : first;

  const question = () => {
    const warning = only && giveaway(view, only, t);
    if (warning) return warning;
    if (asked && !choices.length) return t("ask.perch");
    if (refusal?.key) return t(refusal.key, refusal.args ?? {});
    if (view.phase === "discard") return askToDiscard(view, t);
    if (second)
      return second.verb === "dance" && targetOf(second) !== null
        ? effectOf(second, design, t)
        : t("ask.choose");
    if (only && picked.length) return preview(only, design, t);
    const phrases = moves.some(({ verb }) => verb === "sing" || verb === "chant");
    return t(phrases ? `ask.${view.duty}` : "ask.dance", { count: view.count });
  };
  const idle = t(view.phase === "discard" ? "meaning.discard" : "ask.play");
  const label =
    only && (isSet(only) || only.verb === "dance" ? t("ask.do_dance") : nameOf(only, design, t));
  return (
    <Prompt event={event} ask={asked ? question() : null}>
      {choices.length > 0 && (
        <button
          type="button"
          class="button birdsong-suggest"
          aria-keyshortcuts="S"
          title={`${t("ask.suggest")} (S)`}
          onClick={suggest}
        >
          {t("ask.suggest")}
        </button>
      )}
      {asked && (
        <button
          type="button"
          class={classes("button birdsong-play", only ? "primary" : "not-yet")}
          aria-keyshortcuts="P"
          title={`${label ?? idle} (P)`}
          data-move={only?.notation}
          data-meaning={`play ${turn} ${only?.verb === "perch"}`}
          onClick={() => (only ? onMove(only) : say(question()))}
        >
          {label ?? idle}
          <Mark of={only?.notation} />
        </button>
      )}
      {picked.length > 0 && (
        <button
          type="button"
          class="unseen"
          tabIndex={-1}
          aria-keyshortcuts="Escape"
          onClick={() => onPick([])}
        >
          {t("ask.put_down")}
        </button>
      )}
    </Prompt>
  );
}

function preview(move: Move, design: Design, t: Translate): string {
  const seat = targetOf(move);
  if (isSet(move)) return nameOf(move, design, t);
  return seat === null
    ? effectOf(move, design, t)
    : t("advice.at", { name: nameOf(move, design, t), seat });
}

function askToDiscard(view: View, t: Translate): string {
  const count = view.owed[view.seat ?? 0];
  const key = view.forced ? "ask.discard_forced" : count === 1 ? "ask.discard" : "ask.discards";
  const ask = t(key, { count });
  return view.over_limit ? t("ask.over_limit", { ask }) : ask;
}
