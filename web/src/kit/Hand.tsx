import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Slot } from "./Card";
import { classes } from "./classes";
import { Mark } from "./Mark";
import "./hand.css";

/** With no tap for this long, the player has paused. */
const PAUSE_MS = 700;

type Key = string | number;

interface Props<Item> {
  label: string;
  items: Item[];
  keyOf?(item: Item, index: number): Key;
  children(item: Item, index: number): ComponentChildren;
  selected?(item: Item, index: number): boolean;
  /** An item that is not playable is dimmed, but can still be tapped, to hear why. */
  playable?(item: Item, index: number): boolean;
  /** The names by which the coach marks an item. */
  marks?(item: Item, index: number): string | (string | false)[] | undefined;
  /** What a tap on the item does, where that can change. It takes no tap just after a change. */
  meaning?(item: Item, index: number): string;
  onTap(item: Item, index: number): void;
  /** On a phone, a longer hand takes a further line. Cards overlap if a line is too tight. */
  phoneColumns?: number;
  /** Lays the cards out side by side, on as many lines as they need. */
  spread?: boolean;
}

/** Cards to choose from, by finger, mouse or keyboard. */
export function Hand<Item>(props: Props<Item>) {
  const { items, keyOf = String } = props;
  const keys = items.map((item, index) => keyOf(item, index));
  const [places, holdPlaces] = useHeldPlaces(keys);
  const phoneLines = Math.ceil(places.length / (props.phoneColumns ?? places.length)) || 1;
  return (
    <fieldset
      class={classes("hand", props.spread && "spread")}
      aria-label={props.label}
      style={{
        "--wide": columns(places.length),
        "--narrow": columns(Math.ceil(places.length / phoneLines)),
      }}
    >
      {places.map((key) => {
        const index = keys.indexOf(key);
        if (index < 0) return <Slot key={key} class="hand-gap" />;
        const item = items[index] as Item;
        return (
          <button
            key={key}
            type="button"
            class={classes("held", props.playable?.(item, index) === false && "unplayable")}
            aria-pressed={props.selected?.(item, index)}
            data-meaning={`${key} ${props.meaning?.(item, index) ?? ""}`}
            onClick={() => {
              holdPlaces();
              props.onTap(item, index);
            }}
          >
            {props.children(item, index)}
            <Mark of={props.marks?.(item, index)} />
          </button>
        );
      })}
    </fieldset>
  );
}

/** While taps keep coming, a card that goes leaves a gap, and one that comes waits. */
function useHeldPlaces(keys: Key[]): [Key[], () => void] {
  const [held, hold] = useState<Key[] | null>(null);
  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => hold(null), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [held]);
  const places = held ?? keys;
  return [places, () => hold([...places])];
}

/** Only the last card needs its whole width. */
const columns = (count: number) =>
  `${count > 1 ? `repeat(${count - 1}, minmax(0, var(--step)))` : ""} var(--card-width)`;
