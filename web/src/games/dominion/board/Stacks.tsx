import { useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Hand } from "../../../kit/Hand";
import { useSize } from "../../../kit/useSize";
import { DominionCard, inOneLine } from "./DominionCard";
import type { Piece } from "./pieces";

/** As many as a small phone can show, each with a name that can be read. */
const LEAST_PER_LINE = 6;
const CARD_RATIO = 1.4;

interface Props {
  label: string;
  stacks: Piece[];
  edition: string;
  /** The anchor from which a new stack arrives. */
  from?: string;
  /** What a tap does. */
  meaning: string;
  dimmed?: string[];
  /** The cards that have been tapped, and have yet to go. */
  raised: string[];
  marks(card: string): (string | false)[];
  onTap(card: string): void;
}

/** A stack for each kind of card. They never overlap: more lines of flatter cards fill the box. */
export function Stacks({ stacks, dimmed, raised, ...props }: Props) {
  const t = useT();
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  return (
    <div ref={box} class="dominion-stacks">
      <Hand
        label={props.label}
        items={stacks}
        keyOf={({ card }) => card}
        perLine={Math.max(LEAST_PER_LINE, Math.floor((width * CARD_RATIO) / height))}
        playable={({ card }) => !dimmed?.includes(card)}
        meaning={() => props.meaning}
        marks={({ card }) => props.marks(card)}
        onTap={({ card }) => props.onTap(card)}
      >
        {(stack) => (
          <>
            <DominionCard {...stack} from={props.from} lit={raised.includes(stack.card)} />
            <span class="unseen">{inOneLine(stack.card, t, props.edition)}</span>
          </>
        )}
      </Hand>
    </div>
  );
}
