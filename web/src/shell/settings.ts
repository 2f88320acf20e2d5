import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../api/stored";

const DEFAULTS = { sound: true, lessons: true, notify: false, offer_notify: true, tap_guard: true };
type Name = keyof typeof DEFAULTS;

const changes = new EventTarget();

export const setting = (name: Name) => recall<boolean>(name) ?? DEFAULTS[name];

/** A switch that this browser remembers. */
export function useSetting(name: Name): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => setting(name));
  useEffect(() => {
    const follow = () => setOn(setting(name));
    changes.addEventListener(name, follow);
    return () => changes.removeEventListener(name, follow);
  }, [name]);
  const change = (next: boolean) => {
    remember(name, next);
    changes.dispatchEvent(new Event(name));
  };
  return [on, change];
}
