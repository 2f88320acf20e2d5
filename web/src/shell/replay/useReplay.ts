import { useEffect, useRef, useState } from "preact/hooks";
import { failedWith, get, TRANSIENT } from "../../api/client";
import type { Position, ReplayStep, Update } from "../../api/types";
import { RETRY_MS } from "../requests";
import { usePlayback } from "../table/usePlayback";
import { type Place, queryOf, seatQuery } from "./place";

/** A slider that is being dragged asks for no more positions than can be drawn. */
const BETWEEN_REQUESTS_MS = 60;

export const stepsOf = (table: string, seat: number | null) =>
  get<ReplayStep[]>(`/app/tables/${table}/steps?${seatQuery(seat)}`);

/**
 * Shows a place of a finished table. One step forward is played out; any other change is a cut.
 * `firstSteps` are those of the seat of the first place.
 */
export function useReplay(table: Update, place: Place, firstSteps: ReplayStep[]) {
  const playback = usePlayback();
  const [shown, setShown] = useState<{ place: Place; views: unknown[] } | null>(null);
  const [loading, setLoading] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const told = useRef(new Map([[place.seat, firstSteps]])).current;

  const show = async () => {
    const { at, seat } = place;
    const path = `/app/tables/${table.id}`;
    const steps = told.get(seat) ?? (await stepsOf(table.id, seat));
    told.set(seat, steps);
    const { view, actors, views } = await get<Position>(`${path}/positions/${at}${queryOf(place)}`);
    const update = { ...table, seq: at, seat, view, actors };
    if (shown?.place.seat === seat && shown.place.at === at - 1) {
      playback.skip();
      playback.add({ ...update, events: steps[at]?.events ?? [] });
    } else {
      playback.cut({ ...update, events: steps.slice(0, at + 1).flatMap((step) => step.events) });
    }
    setShown({ place, views });
  };

  const tried = useRef<Place | null>(null);
  useEffect(() => {
    if (loading || tried.current === place) return;
    tried.current = place;
    setLoading(true);
    const done = (problem?: unknown) => {
      const again = failedWith(problem, ...TRANSIENT);
      if (again) tried.current = null;
      setError(problem);
      setTimeout(() => setLoading(false), again ? RETRY_MS : BETWEEN_REQUESTS_MS);
    };
    show().then(done, done);
  }, [place, loading]);

  const settled = shown?.place === place && !playback.frame?.event;
  return { playback, views: shown?.views ?? [], settled, error };
}
