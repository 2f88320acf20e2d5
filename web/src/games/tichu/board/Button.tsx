import type { ComponentChildren } from "preact";
import { Mark } from "../../../kit/Mark";

interface Props {
  class: string;
  /** The key that presses it. */
  keys?: string;
  /** The coach's name for its move. */
  mark?: string;
  /** What a tap does, where its words do not tell. It takes no tap just after a change. */
  meaning?: string;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ keys, mark, meaning, pressed, onClick, ...props }: Props) {
  return (
    <button
      type="button"
      class={props.class}
      title={keys && `⌨ ${keys}`}
      aria-keyshortcuts={keys}
      aria-pressed={pressed}
      data-meaning={meaning}
      onClick={onClick}
    >
      {props.children}
      <Mark of={mark} />
    </button>
  );
}
