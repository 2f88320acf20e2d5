import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
  /** Fills lines of this many places from their start, so a card that comes need not wait. */
  perLine?: number;
}

/** Cards to choose from, by finger, mouse or keyboard. */
export function Hand<Item>(props: Props<Item>) {
  const { items, keyOf = String, perLine } = props;
  const keys = items.map((item, index) => keyOf(item, index));
  const [places, holdPlaces] = useHeldPlaces(keys, perLine);
  const phoneLines = Math.ceil(places.length / (props.phoneColumns ?? places.length)) || 1;
  return (
    <fieldset
      class={classes("hand", props.spread && "spread", !!perLine && "lined")}
      aria-label={props.label}
      data-lines={perLine && Math.ceil(places.length / perLine)}
      style={{
        "--per-line": perLine,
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

/** While taps keep coming, a card that goes leaves a gap, and one that comes moves no other. */
function useHeldPlaces(keys: Key[], perLine?: number): [Key[], () => void] {
  const [taps, setTaps] = useState(0); // since the last pause
  const places = useRef(keys);
  useEffect(() => {
    if (!taps) return;
    const timer = setTimeout(() => setTaps(0), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [taps]);
  if (!taps) places.current = keys;
  else if (perLine) places.current = withNewcomers(places.current, keys, perLine);
  return [places.current, () => setTaps(taps + 1)];
}

/** Each takes a free place on the last line, or else a gap. With neither, it waits. */
function withNewcomers(held: Key[], keys: Key[], perLine: number): Key[] {
  const places = [...held];
  for (const key of keys.filter((each) => !held.includes(each))) {
    const gap = places.findIndex((each) => !keys.includes(each));
    if (places.length % perLine) places.push(key);
    else if (gap >= 0) places[gap] = key;
  }
  return places;
}

/** Only the last card needs its whole width. */
const columns = (count: number) =>
  `${count > 1 ? `repeat(${count - 1}, minmax(0, var(--step)))` : ""} var(--card-width)`;
