import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { useTable } from "../../kit/table";
import type { Place } from "./place";

const BETWEEN_MOVES_MS = 450;

interface ScrubberProps {
  at: number;
  moves: number;
  /** The board has finished showing the move. */
  settled: boolean;
  onChange(at: number): void;
  children: ComponentChildren;
}

export function Scrubber({ at, moves, settled, onChange, children }: ScrubberProps) {
  const t = useT();
  const [wanted, setWanted] = useState(false);
  const running = wanted && at < moves;
  useEffect(() => {
    if (!running || !settled) return;
    const timer = setTimeout(() => onChange(at + 1), BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [running, settled, at]);
  const goTo = (next: number) => {
    setWanted(false);
    onChange(next);
  };
  const run = () => {
    if (at === moves) onChange(0);
    setWanted(!running);
  };
  return (
    <nav class="scrubber" aria-label={t("replay.title")}>
      <IconButton
        icon="back"
        label={t("replay.previous")}
        disabled={at === 0}
        onClick={() => goTo(at - 1)}
      />
      <IconButton
        icon={running ? "pause" : "play"}
        label={t(running ? "replay.pause" : "replay.run")}
        onClick={run}
      />
      <IconButton
        icon="forward"
        label={t("replay.next")}
        disabled={at === moves}
        onClick={() => goTo(at + 1)}
      />
      <div class="scrubber-track">
        <input
          type="range"
          aria-label={t("replay.move")}
          min={0}
          max={moves}
          value={at}
          onInput={(event) => goTo(Number(event.currentTarget.value))}
        />
        <span class="scrubber-count">
          {at}/{moves}
        </span>
      </div>
      {children}
    </nav>
  );
}

interface PickerProps {
  place: Place;
  hasSecrets: boolean;
  onChange(place: Place): void;
}

export function ViewPicker({ place, hasSecrets, onChange }: PickerProps) {
  const t = useT();
  const { names } = useTable();
  // The open hands take the room of the seat's own, which is among them.
  const setOpen = (open: boolean) => onChange({ ...place, open, seat: open ? null : place.seat });
  return (
    <div class="view-picker">
      <select
        class="input"
        aria-label={t("replay.seat")}
        value={place.seat ?? ""}
        onChange={({ currentTarget: { value } }) =>
          onChange({ ...place, seat: value ? Number(value) : null })
        }
      >
        <option value="">{t("replay.spectator")}</option>
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </select>
      {hasSecrets && (
        <label>
          <input
            type="checkbox"
            checked={place.open}
            onChange={(event) => setOpen(event.currentTarget.checked)}
          />
          {t("replay.open")}
        </label>
      )}
    </div>
  );
}

export function OpenHands({
  views,
  Secrets,
}: {
  views: unknown[];
  Secrets: ComponentType<{ view: unknown }>;
}) {
  const t = useT();
  const { names } = useTable();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="open-hands" aria-label={t("replay.hands")} tabIndex={0}>
      {views.map((view, seat) => (
        <li key={seat}>
          <bdi>{names[seat]}</bdi>
          <Secrets view={view} />
        </li>
      ))}
    </ul>
  );
}
