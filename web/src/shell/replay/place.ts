/** Where a replay stands. Its address says the same, so that it can be sent to someone. */
export interface Place {
  /** How many moves have been made. */
  at: number;
  /** Null is a spectator's view. */
  seat: number | null;
  open: boolean;
  review: boolean;
}

export function placeIn(
  search: string,
  seats: number,
  moves: number,
  ownSeat: number | null,
): Place {
  const query = new URLSearchParams(search);
  const number = (name: string) => Number.parseInt(query.get(name) ?? "", 10);
  const named = number("seat") >= 0 && number("seat") < seats ? number("seat") : null;
  return {
    at: Math.max(0, Math.min(moves, number("at") || 0)),
    seat: query.has("at") || query.has("seat") ? named : ownSeat,
    open: query.get("open") === "true",
    review: query.get("review") === "true",
  };
}

export const seatQuery = (seat: number | null) => (seat === null ? "" : `&seat=${seat}`);

export const queryOf = ({ at, seat, open, review }: Place) =>
  `?at=${at}${seatQuery(seat)}${open ? "&open=true" : ""}${review ? "&review=true" : ""}`;
