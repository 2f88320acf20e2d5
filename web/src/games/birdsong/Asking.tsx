import type { Happening } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { Prompt } from "../../kit/Prompt";
import { useForcedMove, useVerdict } from "../../kit/table";
import { choicesOfCards, type Move, playing, uses } from "./moves";
import { effectOf, nameOf, Readings } from "./Readings";
import type { CardName, View } from "./view";

/** Long enough to read why there is no choice. The engine says which moves may be made so. */
const FORCED_MS = 900;

interface Props {
  view: View;
  event: Happening | null;
  moves: Move[];
  picked: CardName[];
  onPick(cards: CardName[]): void;
  onMove(move: Move): void;
}

/** What is asked, what the picked cards would be, and the buttons that play them. */
export function Asking({ view, event, moves, picked, onPick, onMove }: Props) {
  const t = useT();
  const asked = moves.length > 0;
  useForcedMove(asked ? view.forced : null, FORCED_MS);

  const readings = moves.filter(
    (move) => move.cards.length === picked.length && uses(move, picked),
  );
  const refusal = useVerdict(asked && picked.length && !readings.length ? playing(picked) : null);
  const [first] = readings;
  const plain = readings.length === 1 && first && !view.sets.includes(first.verb) ? first : null;
  const choices = choicesOfCards(moves);
  const suggest = () => {
    const at = choices.findIndex((cards) => cards.join() === picked.join());
    onPick(choices[(at + 1) % choices.length] ?? []);
  };

  const question = () => {
    if (refusal?.key) return t(refusal.key, refusal.args ?? {});
    if (view.phase === "discard") return askToDiscard(view, t);
    if (!choices.length) return t("ask.perch");
    if (picked.length && first) return plain ? effectOf(plain, t) : t("ask.choose");
    const phrases = moves.some(({ verb }) => verb === "sing" || verb === "chant");
    return t(phrases ? `ask.${view.duty}` : "ask.dance", { count: view.count });
  };
  const choosing = first && !plain;
  const suggestion = choices.length > (picked.length && first ? 1 : 0) && (
    <button type="button" class="button" onClick={suggest}>
      {t("ask.suggest")}
    </button>
  );
  return (
    <div class="birdsong-asking">
      {choosing && (
        <Readings view={view} readings={readings} onChoose={onMove}>
          {suggestion}
        </Readings>
      )}
      <Prompt event={event} ask={asked ? question() : null}>
        {!choosing && suggestion}
        {plain && (
          <button
            type="button"
            class="button primary"
            data-move={plain.notation}
            onClick={() => onMove(plain)}
          >
            {nameOf(plain, t)}
          </button>
        )}
      </Prompt>
    </div>
  );
}

function askToDiscard(view: View, t: Translate): string {
  const count = view.owed[view.seat ?? 0];
  const key = view.forced ? "ask.discard_forced" : count === 1 ? "ask.discard" : "ask.discards";
  const ask = t(key, { count });
  const overLimit = view.has_moved && (view.hand?.length ?? 0) > (view.limit ?? Infinity);
  return overLimit ? t("ask.over_limit", { ask }) : ask;
}
