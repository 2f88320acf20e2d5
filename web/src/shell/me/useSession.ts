import { useLayoutEffect, useState } from "preact/hooks";
import { type Standing, session, watchSession } from "../../api/session";

export function useSession(): Standing {
  const [, setSeen] = useState(session);
  useLayoutEffect(() => watchSession(() => setSeen(session())), []);
  return session();
}

/** The whole room sees it, so it shows nothing with which one could play as someone else. */
export const isBigScreen = () => location.pathname.startsWith("/screen/");
