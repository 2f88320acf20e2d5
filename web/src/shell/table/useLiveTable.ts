import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../../api/client";
import { Connection, type Pointer, type Vantage } from "../../api/connection";
import type { Line, Problem, Room, Update } from "../../api/types";

export interface LiveTable {
  connection: Connection;
  vantage: Vantage;
  latest: Update;
  /** Every update that nobody has taken yet, oldest first. The playback empties it. */
  inbox: Update[];
  room: Room;
  chat: Line[];
  /** The seats whose people have been connected during this visit. */
  seen: number[];
  deadlines: (number | null)[];
  online: boolean;
  /** The player has lost their last seat during this visit. */
  unseated: boolean;
  pointer: Pointer | null;
}

/** Asks for anything but a move. What comes of it arrives over the connection. */
export const request = (live: LiveTable, action: string, body?: object) =>
  post(`/app/tables/${live.latest.id}/${action}`, body);

/** A null `id` connects to nothing. */
export function useLiveTable(id: string | null, { watch, seat }: Vantage = {}) {
  const [live, setLive] = useState<LiveTable | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [visits, setVisits] = useState(0);
  const wasSeated = useRef(false);
  useEffect(() => {
    if (id === null) return;
    const vantage = { watch, seat };
    const inbox: Update[] = [];
    let known: Partial<LiveTable> = { vantage, inbox, online: true, pointer: null };
    const learn = (news: Partial<LiveTable>) => {
      known = { ...known, ...news, connection };
      if (known.latest && known.room) setLive(known as LiveTable);
    };
    const connection = new Connection(
      id,
      {
        update(latest) {
          // From another seat, the past looks different too: start again.
          if (known.latest?.view && `${known.latest.seats}` !== `${latest.seats}`) {
            return setVisits(visits + 1);
          }
          if (latest.view) inbox.push(latest);
          const seated = latest.seats.length > 0;
          // Whoever gave up a seat before the start needs no telling once the game is on.
          if (known.latest?.status === "waiting" && latest.view) wasSeated.current = false;
          wasSeated.current ||= seated;
          learn({ latest, deadlines: deadlinesOf(latest), unseated: wasSeated.current && !seated });
        },
        room(room) {
          const { chat = [] } = known;
          const seen = [...new Set([...(known.seen ?? []), ...room.present])];
          learn({ room, seen, chat: room.chat.length ? [...chat, ...room.chat] : chat });
        },
        online: (online) => learn({ online }),
        point: (pointer) => learn({ pointer }),
        refused: setProblem,
      },
      vantage,
    );
    return () => {
      connection.close();
      setLive(null);
    };
  }, [id, watch, seat, visits]);
  return { live, problem };
}

const deadlinesOf = ({ chairs }: Update) =>
  chairs.map(({ seconds_left: left }) => (left == null ? null : Date.now() + left * 1000));
