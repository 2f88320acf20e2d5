import type { ComponentType } from "preact";
import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import type { Place } from "./place";

interface PickerProps {
  place: Place;
  hasSecrets: boolean;
  onChange(place: Place): void;
}

export function ViewPicker({ place, hasSecrets, onChange }: PickerProps) {
  const t = useT();
  const { names } = useTable();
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
            onChange={(event) => onChange({ ...place, open: event.currentTarget.checked })}
          />
          {t("replay.open")}
        </label>
      )}
    </div>
  );
}

/** Every hand but the one that is on the board. */
export function OpenHands({
  views,
  Secrets,
}: {
  views: unknown[];
  Secrets: ComponentType<{ view: unknown }>;
}) {
  const t = useT();
  const { names, seat: own } = useTable();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="open-hands" aria-label={t("replay.hands")} tabIndex={0}>
      {views.map(
        (view, seat) =>
          seat !== own && (
            <li key={seat}>
              <bdi>{names[seat]}</bdi>
              <Secrets view={view} />
            </li>
          ),
      )}
    </ul>
  );
}
