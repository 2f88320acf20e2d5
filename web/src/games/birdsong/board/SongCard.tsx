import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import { Card } from "../../../kit/Card";
import { Back, Face } from "../art/Face";
import { useDesign } from "../design/useDesign";
import type { CardName } from "./cards";

interface Props {
  /** Null is face down. */
  card: CardName | null;
  id?: string;
  from?: string;
  /** Where it is given, a bird or a flower shows its worth. */
  birdWorth?: number;
}

export function SongCard({ card, id, from, birdWorth }: Props) {
  const t = useT();
  const name = t(card ? `card.${card}` : "card.face_down");
  const { worth } = useDesign();
  const worths: Record<string, number | undefined> = {
    ...worth,
    bird: birdWorth,
    flower: birdWorth && worth.flower,
  };
  return (
    <Card id={id} from={from} label={name}>
      <svg viewBox="0 0 100 136" aria-hidden="true">
        {card ? (
          <Face
            card={card}
            worth={worths[card]}
            glyph={t(`glyph.${card}`)}
            name={t.language === "en" ? name : undefined}
          />
        ) : (
          <Back />
        )}
      </svg>
    </Card>
  );
}

/** Cards that lie still, side by side. */
export function Spread({ cards, birdWorth }: { cards: CardName[]; birdWorth?: number }) {
  return (
    <span class="birdsong-spread">
      {cards.map((card, index) => (
        <SongCard key={index} card={card} birdWorth={birdWorth} />
      ))}
    </span>
  );
}

/** A motif as large as a letter. */
export function Emblem({ children }: { children: ComponentChildren }) {
  return (
    <svg class="birdsong-emblem" viewBox="-40 -40 80 80" aria-hidden="true">
      {children}
    </svg>
  );
}
