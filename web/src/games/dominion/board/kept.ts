import { counted, facts, is } from "./cards";
import { kingdomOf, type Shown, seatOf } from "./shown";

/** Some of a seat's cards that are in none of its hand, deck and discard pile. */
export interface Kept {
  zone: "lasting" | "face_up" | "face_down" | "island_mat" | "village_mat";
  size: number;
  /** How many of each kind. Null for cards that this viewer cannot see. */
  cards: Record<string, number> | null;
}

/** Whether any card of this game stays out from turn to turn. */
export const keepsCards = (view: Shown) =>
  kingdomOf(view).some((card) => is("duration", card) || facts(card).has_mat);

/** The zones that have any. The mover's cards in play are in the middle of the table instead. */
export function keptBy(view: Shown, seat: number): Kept[] {
  const player = seatOf(view, seat);
  const seen = (zone: Kept["zone"], cards: string[]) => ({
    zone,
    size: cards.length,
    cards: counted(cards),
  });
  const hidden = (zone: "face_down" | "village_mat") =>
    seat === view.seat ? seen(zone, view[zone] ?? []) : { zone, size: player[zone], cards: null };
  return [
    seen("lasting", seat === view.mover ? [] : player.in_play),
    seen("face_up", player.face_up),
    hidden("face_down"),
    seen("island_mat", player.island_mat),
    hidden("village_mat"),
  ].filter(({ size }) => size);
}
