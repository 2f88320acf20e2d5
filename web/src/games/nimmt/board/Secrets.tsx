import type { View } from "../view";
import { NimmtCard } from "./NimmtCard";

export function Secrets({ view }: { view: View }) {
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
