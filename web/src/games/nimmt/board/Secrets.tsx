import { NimmtCard } from "./NimmtCard";
import type { Shown } from "./shown";

export function Secrets({ view }: { view: Shown }) {
  const faceDown = view.phase === "play" && view.seat !== null ? view.picks[view.seat] : null;
  return (
    <div class="nimmt-secrets">
      {faceDown && <NimmtCard card={faceDown} fresh />}
      {view.hand?.map((card) => (
        <NimmtCard key={card} card={card} />
      ))}
    </div>
  );
}
