import { inHandOrder } from "./cards";
import { DominionCard } from "./DominionCard";
import { namer } from "./pieces";
import type { Shown } from "./shown";

export function Secrets({ view }: { view: Shown }) {
  const apart = [view.looking, view.face_down, view.village_mat].flatMap((zone) => zone ?? []);
  const cards = [...inHandOrder(view.hand ?? []), ...apart];
  return (
    <div class="dominion-secrets">
      {namer(view.seat)(cards, 0, "leaving").map(({ card, id, copies }) => (
        <DominionCard key={id} card={card} copies={copies} />
      ))}
    </div>
  );
}
