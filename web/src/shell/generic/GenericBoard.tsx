/** For a plug-in game that brings no board: its view as text, and its moves as buttons. */
import { useState } from "preact/hooks";
import { plain } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { Mark } from "../../kit/Mark";
import { Prompt } from "../../kit/Prompt";
import { SeatTag } from "../../kit/SeatTag";
import { type BoardProps, useTable } from "../../kit/table";
import "./generic.css";

const KEYS_OF_EVERY_VIEW = ["game", "revision", "players", "preset", "options", "seat", "is_over"];
const MOST_BUTTONS = 60;

export function GenericBoard({ view, event }: BoardProps<unknown>) {
  const t = useT();
  const { names, legal, seat, actors, move } = useTable();
  const [filter, setFilter] = useState("");
  const many = legal.length > MOST_BUTTONS;
  const offered = legal.filter((each) => !many || each.includes(filter.trim().toLowerCase()));
  const awaited = seat !== null && actors.includes(seat);
  return (
    <div class="generic">
      <div class="generic-seats">
        {names.map((_, each) => (
          <SeatTag key={each} seat={each} />
        ))}
      </div>
      <GenericView view={view} />
      <div class="generic-controls">
        <Prompt event={event} ask={awaited ? t("generic.your_move") : null} />
        {many && (
          <input
            class="input"
            aria-label={t("generic.filter")}
            placeholder={t("generic.filter")}
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        )}
        <div class="generic-moves">
          {offered.slice(0, MOST_BUTTONS).map((each) => (
            <button key={each} type="button" class="button" onClick={() => move(each)}>
              {each}
              <Mark of={each} />
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

export function GenericView({ view }: { view: unknown }) {
  const own = Object.entries(view as object).filter(([key]) => !KEYS_OF_EVERY_VIEW.includes(key));
  return <Value value={Object.fromEntries(own)} />;
}

function Value({ value }: { value: unknown }) {
  const t = useT();
  if (Array.isArray(value)) {
    return (
      <div class="generic-list">
        {value.map((each, index) => (
          <Value key={index} value={each} />
        ))}
      </div>
    );
  }
  if (value === null || typeof value !== "object") {
    return <span class="generic-value">{value === null ? "–" : plain(value)}</span>;
  }
  return (
    <dl>
      {Object.entries(value).map(([key, each]) => (
        <div key={key}>
          <dt>{t(`view.${key}`)}</dt>
          <dd>
            <Value value={each} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function GenericCover() {
  return (
    <>
      <rect width="320" height="160" fill="#1f6048" />
      {[-16, 0, 16].map((angle) => (
        <rect
          key={angle}
          x="128"
          y="32"
          width="64"
          height="92"
          rx="8"
          fill="#fffaf0"
          stroke="#123d2e"
          stroke-width="2"
          transform={`rotate(${angle} 160 190)`}
        />
      ))}
    </>
  );
}
