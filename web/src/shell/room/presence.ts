import type { LiveTable } from "../table/useLiveTable";

/** The seats of people who are not connected, while that still matters. */
export function awaySeats({ latest, room }: LiveTable): number[] {
  if (latest.status === "over") return [];
  return latest.chairs.flatMap(({ name }, seat) =>
    name && !room.present.includes(seat) ? [seat] : [],
  );
}
