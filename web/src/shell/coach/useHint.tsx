import { useEffect, useState } from "preact/hooks";
import { get } from "../../api/client";
import type { Hint, Suggestion, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import type { Table } from "../../kit/table";
import { useGame } from "../games";
import { Advice, inWords, marksOf, percent } from "./Advice";

/** The hint's button, its panel, and its marks for the board. */
export function useHint(update: Update, table: Table) {
  const t = useT();
  const { module } = useGame();
  const { possible, open, toggle, follow } = useWish(update);
  const suggestions = useSuggestions(update, open && table.legal.length > 0, (error) => {
    table.say(t.error(error));
    toggle();
  });
  const [choice, setChoice] = useState({ suggestions, index: 0 });
  const chosen = choice.suggestions === suggestions ? choice.index : 0;

  const options = (suggestions ?? []).map((each, index) => ({
    ...inWords(each, update.view, module, t),
    sign: String(index + 1),
    chance: percent(each.chance),
  }));
  const move = suggestions?.[chosen]?.move;
  const play = (notation: string) => {
    follow();
    table.move(notation);
  };
  const button = update.hints && !table.over && (
    <IconButton
      icon="bulb"
      label={t("hint.title")}
      pressed={open}
      onClick={() => (possible ? toggle() : table.say(t("hint.not_now")))}
    />
  );
  const panel = (look?: string) =>
    open && (
      <Advice
        label={t("hint.title")}
        class={look}
        options={options}
        chosen={chosen}
        onChoose={(index) => setChoice({ suggestions, index })}
        waiting={t("hint.thinking")}
      >
        {move && (
          <button type="button" class="button primary" onClick={() => play(move)}>
            {t("hint.play")}
          </button>
        )}
        <IconButton icon="close" label={t("close")} onClick={toggle} />
      </Advice>
    );
  return { button, panel, marks: marksOf(options, chosen) };
}

/** A hint is for one decision. Once its move is played, it follows the same turn to the next. */
function useWish({ turn, seat, actors, hints, legal, chairs }: Update) {
  const [wish, setWish] = useState<{ turn: string | null; follows?: boolean } | null>(null);
  const follows = wish?.follows && actors.length === 1 && actors[0] === seat;
  const possible = hints && legal.length > 0 && !chairs[seat ?? -1]?.stand_in;
  const open = Boolean(possible && wish && (wish.turn === turn || follows));
  useEffect(() => setWish(open ? { turn } : null), [turn, possible]);
  return {
    possible,
    open,
    toggle: () => setWish(open ? null : { turn }),
    follow: () => setWish({ turn, follows: true }),
  };
}

/** Null until they arrive. They are kept, so that looking again asks for nothing. */
function useSuggestions(update: Update, wanted: boolean, onError: (error: unknown) => void) {
  const { id, seat, turn, legal } = update;
  const question = `${turn} ${legal.length}`;
  const [answer, setAnswer] = useState<[string, Suggestion[]] | null>(null);
  const known = answer?.[0] === question;
  useEffect(() => {
    let current = true;
    if (wanted && !known) {
      get<Hint>(`/app/tables/${id}/advice?seat=${seat}`).then(
        (hint) => current && hint.turn === turn && setAnswer([question, hint.suggestions]),
        (error) => current && onError(error),
      );
    }
    return () => {
      current = false;
    };
  }, [wanted, known, question]);
  return wanted && known ? answer[1] : null;
}
