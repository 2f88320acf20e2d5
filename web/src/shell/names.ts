import { useMemo } from "preact/hooks";
import type { Chair } from "../api/types";
import { type Translate, useT } from "../i18n/texts";

/** What each seat is called. Bots are numbered, and so are people who share a name. */
export function seatNames(chairs: Pick<Chair, "name" | "bot">[], t: Translate): string[] {
  const plain = chairs.map((chair) => chair.name ?? t(chair.bot ? "seat.bot" : "seat.free"));
  return plain.map((name, seat) => {
    const alike = plain.flatMap((other, at) => (other === name ? [at] : []));
    const taken = chairs[seat]?.name ?? chairs[seat]?.bot;
    return taken && alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name;
  });
}

/** The same array until a name changes, since every text on the page depends on it. */
export function useSeatNames(chairs: Chair[]): string[] {
  const t = useT();
  const sitters = JSON.stringify(chairs, ["name", "bot"]);
  return useMemo(() => seatNames(JSON.parse(sitters), t), [sitters, t]);
}
