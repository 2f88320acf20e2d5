import { useMemo, useRef, useState } from "preact/hooks";
import { RECENT_EVENTS } from "../../api/connection";
import type { Happening, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { useEarlierEvents } from "./useEarlierEvents";

const PAGE = RECENT_EVENTS - 1;
const MORE = 500;
const MOST_ANNOUNCED = 12;

/** What has happened, the latest first. */
export function Log({ events: latest, opening }: { events: Happening[]; opening?: Update }) {
  const t = useT();
  const earlier = useEarlierEvents(opening);
  const events = useMemo(() => [...earlier.events, ...latest], [earlier.events, latest]);
  const [shown, setShown] = useState(PAGE);
  const first = Math.max(0, events.length - shown);
  const showMore = async () => {
    await earlier.fetchMore(MORE);
    setShown(shown + MORE);
  };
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
      {first > 0 && <ActionButton action={showMore}>{t("log.earlier")}</ActionButton>}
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
