import { useEffect, useState } from "preact/hooks";
import { failedWith, get, identity, OFFLINE, post, signIn } from "../../api/client";
import type { Review } from "../../api/types";
import { useT } from "../../i18n/texts";
import { seatQuery } from "../replay/place";

const POLL_MS = 1000;
/** While the first, rough findings come in. */
const EARLY = { progress: 0.15, ms: 400 };
const TRANSIENT = [OFFLINE, 401, 429, 503];

/** Asks for the review of a seat, and follows it until it is finished. */
export function useReview(table: string, seat: number | null, wanted: boolean) {
  const t = useT();
  const path = `/app/tables/${table}/review?${seatQuery(seat)}`;
  const [answer, setAnswer] = useState<[string, Review] | null>(null);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    let current = wanted;
    const look = async () => {
      const review = await get<Review>(path);
      if (!current) return;
      setAnswer([path, review]);
      setError(null);
      if (!review.asked) {
        if (!identity()) await signIn(null, t("name.stand_in"));
        await post(path);
      }
      if (review.progress < 1) {
        setTimeout(poll, review.progress < EARLY.progress ? EARLY.ms : POLL_MS);
      }
    };
    const poll = () => {
      if (!current) return;
      look().catch((problem) => {
        if (current) setError(problem);
        if (failedWith(problem, ...TRANSIENT)) setTimeout(poll, 3 * POLL_MS);
      });
    };
    poll();
    return () => {
      current = false;
    };
  }, [path, wanted]);
  return { review: wanted && answer?.[0] === path ? answer[1] : null, error };
}
