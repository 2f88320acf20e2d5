import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./card.css";

export interface CardProps {
  /** Unique on the stage. A card with an id glides from place to place. */
  id?: string;
  /** The anchor from which it arrives when it first appears. */
  from?: string;
  /** What a screen reader says. */
  label: string;
  faceDown?: boolean;
  back?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A card as wide as `--card-width`. It turns over when `faceDown` changes. */
export function Card({ id, from, label, faceDown, back, children, ...props }: CardProps) {
  return (
    <span
      class={classes("card", faceDown && "face-down", props.class)}
      data-piece={id}
      data-from={from}
      role="img"
      aria-label={label}
    >
      <span class="card-sides">
        <span class="card-face">{children}</span>
        {back && <span class="card-back">{back}</span>}
      </span>
    </span>
  );
}

/** An empty place for a card. */
export function Slot(props: { class?: string; children?: ComponentChildren }) {
  return <span class={classes("slot", props.class)}>{props.children}</span>;
}
