/** Takes a phone that has checked in to its table when a round starts, from whatever page. */
import { useEffect } from "preact/hooks";
import { currentRoute } from "../../api/address";
import { failedWith, get } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import { recall, remember } from "../../api/stored";
import { isBigScreen } from "../me/useSession";
import { go } from "../router";
import type { Evening } from "./types";

const ASK_MS = 3000;
const FOLLOWED_MS = 12 * 3600 * 1000;

const followed = () => recall<{ id: string; since: number }>("evening");

/** Once a round, so that the player is then free to look at other pages. */
export function usher({ id, me, present, stage, my_table }: Evening): void {
  const attends = me != null && present.includes(me) && stage !== "over";
  const isFollowed = followed()?.id === id;
  if (attends !== isFollowed) remember("evening", attends ? { id, since: Date.now() } : null);
  if (!attends || !my_table || isBigScreen() || document.hidden) return;
  if (recall("evening.table") === my_table) return;
  remember("evening.table", my_table);
  if (currentRoute().path !== `/t/${my_table}`) go(`/t/${my_table}`);
}

function ask(): void {
  const evening = followed();
  if (!evening || document.hidden || Date.now() - evening.since > FOLLOWED_MS) return;
  if (currentRoute().path.endsWith(`/e/${evening.id}`)) return; // that page asks by itself
  get<Evening>(`/app/evenings/${evening.id}`).then(
    usher,
    (error) => failedWith(error, 404) && remember("evening", null),
  );
}

export function useUsher(): void {
  useEffect(() => {
    if (ON_DEVICE) return;
    const timer = setInterval(ask, ASK_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, []);
}
