import { useEffect, useState } from "preact/hooks";
import { type Translate, useT } from "../i18n/texts";
import { classes } from "./classes";
import { Icon } from "./Icon";
import "./clock.css";

const SHORT_SECONDS = 10;
const UNITS = [
  ["days", 86_400],
  ["hours", 3600],
  ["minutes", 60],
] as const;

/** In the largest unit that measures it exactly. */
export function spanInWords(seconds: number, t: Translate): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["seconds", 1];
  return t(`span.${unit}`, { count: seconds / size });
}

function timeLeft(seconds: number, t: Translate): string {
  if (seconds > 48 * 3600) return t("clock.days", { count: Math.round(seconds / 86_400) });
  if (seconds > 5400) return t("clock.hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Clock({ deadline }: { deadline: number }) {
  const t = useT();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((deadline - now) / 1000));
  return (
    <span class={classes("clock", seconds <= SHORT_SECONDS && "short")} role="timer">
      <Icon name="clock" />
      {timeLeft(seconds, t)}
    </span>
  );
}
