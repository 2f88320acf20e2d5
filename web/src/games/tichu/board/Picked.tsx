import { useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Icon } from "../../../kit/Icon";
import { useVerdict } from "../../../kit/table";
import { playOf } from "./cards";
import { breaksBomb } from "./losses";
import { isInPlay, type Shown } from "./shown";

interface Props {
  view: Shown;
  cards: string[];
  legal: boolean;
  onClear(): void;
}

/** The server names the picked cards, whether or not they can be played now. A tap drops them. */
export function Picked({ view, cards, legal, onClear }: Props) {
  const t = useT();
  const named = cards.length > 0 && isInPlay(view);
  const verdict = useVerdict(named ? playOf(cards) : null);
  const name = useRef(""); // the last one stays up until the next arrives
  const told = verdict?.meaning?.args ?? verdict?.args;
  if (verdict) name.current = told?.kind ? t(`meaning.${told.kind}`, told) : t("hand.nothing");
  if (!named) name.current = "";
  return (
    <div class="tichu-picked" role="status">
      {cards.length > 0 && (
        <button
          type="button"
          class={classes(legal && "legal")}
          data-meaning="clear"
          aria-keyshortcuts="Escape"
          onClick={onClear}
        >
          <span>
            {name.current || t("hand.picked", { count: cards.length })}
            {legal && breaksBomb(view, cards) && <small>{t("hand.breaks_bomb")}</small>}
          </span>
          <Icon name="close" label={t("hand.clear")} />
        </button>
      )}
    </div>
  );
}
