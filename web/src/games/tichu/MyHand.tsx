import { useRef, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Hand } from "../../kit/Hand";
import { without } from "../../kit/lists";
import { PLACES } from "./Seat";
import { TichuCard } from "./TichuCard";

const DRAG_PIXELS = 12;

/** The player's own order, into which new cards sort themselves. */
export function arranged(hand: string[], order: string[]): string[] {
  const cards = order.filter((card) => hand.includes(card));
  hand.forEach((card, index) => {
    if (!cards.includes(card)) cards.splice(cards.indexOf(hand[index - 1] ?? "") + 1, 0, card);
  });
  return cards;
}

interface Props {
  cards: string[];
  picked: string[];
  /** Cards to mark with their giver. */
  received: string[];
  playable(card: string): boolean;
  onTap(card: string): void;
  onArrange(cards: string[]): void;
}

interface Drag {
  card: string;
  start: [number, number];
  places: DOMRect[];
  moved: boolean;
}

/** A card moves by dragging, or by Shift and an arrow key. */
export function MyHand({ cards, picked, received, playable, onTap, onArrange }: Props) {
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  const [lifted, setLifted] = useState<string | null>(null);
  const buttons = () => [...(root.current?.querySelectorAll<HTMLElement>(".held") ?? [])];
  const indexOf = (event: Event) =>
    buttons().findIndex((each) => each.contains(event.target as Node));
  const put = (card: string, index: number) => {
    if (index === cards.indexOf(card) || index < 0 || index >= cards.length) return;
    const others = without(cards, [card]);
    onArrange([...others.slice(0, index), card, ...others.slice(index)]);
  };

  const press = (event: PointerEvent) => {
    const card = cards[indexOf(event)];
    const places = buttons().map((each) => each.getBoundingClientRect());
    drag.current = card ? { card, places, start: [event.x, event.y], moved: false } : null;
  };
  const slide = (event: PointerEvent) => {
    const held = drag.current;
    if (!held || !event.buttons) return;
    const away = (x: number, y: number) => Math.hypot(event.x - x, event.y - y);
    if (!held.moved && away(...held.start) < DRAG_PIXELS) return;
    // With the pointer captured here, letting go is no tap on a card.
    root.current?.setPointerCapture(event.pointerId);
    held.moved = true;
    setLifted(held.card);
    const distances = held.places.map((at) => away(at.x + at.width / 2, at.y + at.height / 2));
    put(held.card, distances.indexOf(Math.min(...distances)));
  };
  const release = () => {
    drag.current = null;
    setLifted(null);
  };
  const shift = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const index = indexOf(event);
    if (!step || !event.shiftKey) return;
    event.stopPropagation();
    put(cards[index] ?? "", index + step);
    requestAnimationFrame(() => (event.target as HTMLElement).focus());
  };

  return (
    <div
      ref={root}
      class="tichu-hand"
      onPointerDown={press}
      onPointerMove={slide}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDownCapture={shift}
    >
      <Hand
        label={t("hand.label")}
        items={cards}
        phoneColumns={cards.length > 8 ? 7 : 8}
        selected={(card) => picked.includes(card)}
        playable={playable}
        marks={(card) => card}
        onTap={onTap}
      >
        {(card) => (
          <span class={classes("tichu-held", card === lifted && "lifted")}>
            <TichuCard card={card} from="centre" />
            {received.includes(card) && (
              <span class="tichu-giver">
                <i class={`tichu-arrow ${PLACES[received.indexOf(card) + 1]}`} />
              </span>
            )}
          </span>
        )}
      </Hand>
    </div>
  );
}
