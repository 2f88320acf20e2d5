import { Chips } from "./Cards";
import { cardsOf, type Shown } from "./shown";

export function Secrets({ view }: { view: Shown }) {
  return (
    <div class={`pandemic-look-${view.options.look}`}>
      <Chips cards={cardsOf(view, view.seat ?? -1)} />
    </div>
  );
}
