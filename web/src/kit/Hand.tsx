import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Mark } from "./Mark";
import "./hand.css";

interface Props<Item> {
  label: string;
  items: Item[];
  keyOf?(item: Item, index: number): string | number;
  children(item: Item, index: number): ComponentChildren;
  selected?(item: Item, index: number): boolean;
  /** An item that is not playable is dimmed, but can still be tapped, to hear why. */
  playable?(item: Item, index: number): boolean;
  /** The names by which the coach marks an item. */
  marks?(item: Item, index: number): string | (string | false)[] | undefined;
  onTap(item: Item, index: number): void;
  /** On a phone, a longer hand takes a further line. Cards overlap if a line is too tight. */
  phoneColumns?: number;
  /** Lays the cards out side by side, on as many lines as they need. */
  spread?: boolean;
}

/** Cards to choose from, by finger, mouse or keyboard. */
export function Hand<Item>(props: Props<Item>) {
  const { items, keyOf = String, phoneColumns = items.length } = props;
  const phoneLines = Math.ceil(items.length / phoneColumns) || 1;
  return (
    <fieldset
      class={classes("hand", props.spread && "spread")}
      aria-label={props.label}
      onKeyDown={moveFocus}
      style={{
        "--wide": columns(items.length),
        "--narrow": columns(Math.ceil(items.length / phoneLines)),
      }}
    >
      {items.map((item, index) => (
        <button
          key={keyOf(item, index)}
          type="button"
          class={classes("held", props.playable?.(item, index) === false && "unplayable")}
          aria-pressed={props.selected?.(item, index)}
          onClick={() => props.onTap(item, index)}
        >
          {props.children(item, index)}
          <Mark of={props.marks?.(item, index)} />
        </button>
      ))}
    </fieldset>
  );
}

/** Only the last card needs its whole width. */
const columns = (count: number) =>
  `${count > 1 ? `repeat(${count - 1}, minmax(0, var(--step)))` : ""} var(--card-width)`;

function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const sibling = { ArrowLeft: from.previousElementSibling, ArrowRight: from.nextElementSibling };
  (sibling[event.key as keyof typeof sibling] as HTMLElement | null)?.focus();
}
