/** The buttons of the action bar, and the moves behind them. */
import { COLOURS, type Shown } from "./shown";
import { JOURNEYS } from "./ways";
import { cityNamed, isCity } from "./world";

export const VERBS: Record<string, string[]> = {
  move: JOURNEYS,
  treat: ["treat"],
  build: ["build"],
  cure: ["cure"],
  share: ["give", "take", "ask"],
  retrieve: ["retrieve"],
  pass: ["pass"],
  immunity: ["immunity"],
};

/** Sharing is never done at one tap, since the button cannot say which way the card goes. */
export const AT_ONE_TAP = ["treat", "build", "cure", "pass"];

/** The move that the player most likely has in mind, whose refusal will say what is missing. */
export function attempt(view: Shown, action: string): string {
  const seat = view.seat ?? 0;
  const here = view.pawns[seat];
  switch (action) {
    case "treat":
      return `treat ${cityNamed(here).colour}`;
    case "retrieve":
      return "retrieve airlift";
    case "share":
      return attemptToShare(view, seat);
    case "cure": {
      const cities = (view.hands[seat] ?? []).filter(isCity).map(cityNamed);
      const sets = COLOURS.filter((colour) => !view.cured.includes(colour))
        .map((colour) => cities.filter((city) => city.colour === colour).map(({ id }) => id))
        .sort((a, b) => b.length - a.length);
      const cards = sets[0]?.slice(0, view.cure_sizes[seat]) ?? [];
      return `cure ${cards.join(" ") || here}`;
    }
    case "airlift":
    case "immunity":
    case "free_lab":
      return `${action} ${here}`;
    default:
      return action;
  }
}

function attemptToShare({ declined, pawns, roles }: Shown, seat: number): string {
  const here = pawns[seat];
  const refusal = declined.find(([, topic]) => topic === "give" || topic === "take");
  if (refusal) return `${refusal[1]} ${roles[Number(refusal[0])]} ${here}`;
  const others = roles.filter((_, other) => other !== seat);
  const beside = others.find((role) => pawns[roles.indexOf(role)] === here);
  return `give ${beside ?? others[0]} ${here}`;
}
