import { useLayoutEffect, useState } from "preact/hooks";
import { currentRoute } from "../../api/address";
import { type SessionState, session, watchSession } from "../../api/session";

export function useSession(): SessionState {
  const [, setSeen] = useState(session);
  useLayoutEffect(() => watchSession(() => setSeen(session())), []);
  return session();
}

/** The whole room sees it, so it shows nothing with which one could play as someone else. */
export const isBigScreen = () => currentRoute().path.startsWith("/screen/");
