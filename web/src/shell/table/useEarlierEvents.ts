import { useState } from "preact/hooks";
import { get } from "../../api/client";
import { RECENT_EVENTS } from "../../api/connection";
import type { Happening, Update } from "../../api/types";
import { seatQuery } from "../replay/place";

interface Fetched {
  opening: Update;
  events: Happening[];
  isAll: boolean;
}

/** A table opens with its latest events. Those before them are fetched when they are wanted. */
export function useEarlierEvents(opening: Update | undefined) {
  const [fetched, setFetched] = useState<Fetched | null>(null);
  const own = fetched?.opening === opening ? fetched : null;
  const events = own?.events ?? NONE;
  const fetchMore = async (count: number) => {
    if (!opening || opening.events.length < RECENT_EVENTS || own?.isAll) return;
    const { id, seq, seat } = opening;
    const query = `until=${seq}&skip=${opening.events.length + events.length}&count=${count}`;
    const more = await get<Happening[]>(`/app/tables/${id}/events?${query}${seatQuery(seat)}`);
    setFetched({ opening, events: [...more, ...events], isAll: more.length < count });
  };
  return { events, fetchMore };
}

const NONE: Happening[] = [];
