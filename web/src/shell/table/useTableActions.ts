import { useMemo, useState } from "preact/hooks";
import { get, post } from "../../api/client";
import { useT } from "../../i18n/texts";
import type { Table } from "../../kit/table";
import type { Frame } from "./playback";
import type { LiveTable } from "./useLiveTable";
import { useNotice } from "./useNotice";

/** The `Table` that a board is given for one frame, and the notice that its actions have raised. */
export function useTableActions(live: LiveTable, frame: Frame, names: string[], skip: () => void) {
  const t = useT();
  const { connection } = live;
  const { update, event } = frame;
  const { id, seat, turn } = update;
  const [notice, say] = useNotice();
  const [answered, setAnswered] = useState<string | null>(null); // the turn whose move is on its way

  const sent = turn !== null && answered === turn;
  const actions = useMemo(() => {
    const check = (move: string) => connection.check(move, seat);
    const send = (request: (turn: string) => Promise<unknown>) => {
      if (turn === null) return say(t("refuse.no_seat"));
      if (sent) return;
      setAnswered(turn);
      say("");
      request(turn).catch((error) => {
        setAnswered(null);
        say(t.error(error));
      });
    };
    return {
      say,
      check,
      move: (move: string) => send((turn) => connection.move(turn, move)),
      undo: () => send((turn) => post(`/app/tables/${id}/undo`, { turn })),
      lookFrom: (other: number | null) => connection.lookFrom(other),
      point(at: string) {
        post(`/app/tables/${id}/point`, { at, seat }).catch((error) => say(t.error(error)));
      },
      hints: <Hints>() => get<Hints>(`/app/tables/${id}/hints?seat=${seat}`),
      explain(move: string) {
        if (turn === null) return say(t("refuse.no_seat"));
        check(move).then(
          ({ key, args }) => key && say(t(key, args ?? {})),
          (error) => say(t.error(error)),
        );
      },
    };
  }, [connection, id, seat, turn, sent, say, t]);

  // Moving would take the seat back from its stand-in, and boards make some moves by themselves.
  const stoodIn = live.latest.chairs[seat ?? -1]?.stand_in;
  const open = !event && !sent && !stoodIn;
  const table: Table = {
    ...actions,
    seat,
    turn,
    names,
    skip,
    seats: seat === null ? [] : live.viewpoint.seat === undefined ? update.seats : [seat],
    pointer: live.pointer,
    chairs: update.chairs,
    actors: event ? [] : update.actors,
    legal: open ? update.legal : [],
    sending: sent && !event,
    over: !event && update.status === "over",
    replaying: false,
    undo: open && update.can_undo ? actions.undo : null,
    hints: update.hints ? actions.hints : null,
  };
  return { table, notice };
}
