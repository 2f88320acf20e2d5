import { useMemo, useRef, useState } from "preact/hooks";
import type { Happening } from "../../api/types";
import { useT } from "../../i18n/texts";

const PAGE = 100;
const MOST_ANNOUNCED = 12;

/** What has happened, the latest first. */
export function Log({ events }: { events: Happening[] }) {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  const first = Math.max(0, events.length - shown);
  const lines = useMemo(
    () =>
      events
        .slice(first)
        .map((event, index) => (
          <li key={first + index} class={`event-${event.id}`}>
            {t(`event.${event.id}`, event.args)}
          </li>
        ))
        .reverse(),
    [events, first, t],
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="log" reversed tabIndex={0}>
        {lines}
      </ol>
      {first > 0 && (
        <button type="button" class="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {t("log.earlier")}
        </button>
      )}
    </>
  );
}

/** Reads new events out to a screen reader. */
export function Announcer({ events }: { events: Happening[] }) {
  const t = useT();
  const onArrival = useRef(events.length).current;
  const first = Math.max(onArrival, events.length - MOST_ANNOUNCED);
  return (
    <div class="unseen" role="log">
      {events.slice(first).map((event, index) => (
        <p key={first + index}>{t(`event.${event.id}`, event.args)}</p>
      ))}
    </div>
  );
}
