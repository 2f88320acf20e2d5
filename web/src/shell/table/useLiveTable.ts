import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../../api/client";
import { Connection, type Viewpoint } from "../../api/connection";
import type { Pointer } from "../../api/transport";
import type { Line, Problem, Room, Update } from "../../api/types";

export interface LiveTable {
  connection: Connection;
  viewpoint: Viewpoint;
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
export function useLiveTable(id: string | null, { watch, seat }: Viewpoint = {}) {
  const [live, setLive] = useState<LiveTable | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [visits, setVisits] = useState(0);
  const wasSeated = useRef(false);
  useEffect(() => {
    if (id === null) return;
    const viewpoint = { watch, seat };
    const inbox: Update[] = [];
    let known: Partial<LiveTable> = { viewpoint, inbox, online: true, pointer: null };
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
      viewpoint,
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
