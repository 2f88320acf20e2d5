import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { setting } from "../settings";
import type { Frame } from "../table/playback";
import { allowSound, chime } from "./chime";
import { mayNotify, notify, withdraw } from "./notifications";
import { isPushed } from "./push";

/** Whether it is the player's turn. When that comes about, they are told. */
export function useTurnAlert({ update, event }: Frame, wanted: boolean): boolean {
  const t = useT();
  const { id, actors, seats, chairs } = update;
  const awaited = wanted && actors.some((seat) => seats.includes(seat) && !chairs[seat]?.stand_in);
  // The turn begins once the events before it have been shown, and lasts through its own.
  const mine = useRef(false);
  mine.current = awaited && (mine.current || !event);
  const myTurn = mine.current;

  // Not a passive effect, which a hidden tab puts off.
  useLayoutEffect(() => {
    if (!myTurn) return;
    if (setting("sound")) chime();
    if (!setting("notify") || !mayNotify() || isPushed() || document.hasFocus()) return;
    notify(id, t("status.my_turn"), t("title")).catch(() => {});
    return () => void withdraw(id).catch(() => {});
  }, [myTurn, id]);

  // The server's notice has done its job once the table is in view.
  useEffect(() => {
    const clear = () =>
      isPushed() && mayNotify() && !document.hidden && withdraw(id).catch(() => {});
    clear();
    document.addEventListener("visibilitychange", clear);
    return () => document.removeEventListener("visibilitychange", clear);
  }, [id]);

  useEffect(() => {
    const allow = () => setting("sound") && allowSound();
    addEventListener("click", allow);
    return () => removeEventListener("click", allow);
  }, []);
  return myTurn;
}
