import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../api/stored";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { useTable } from "../../../kit/table";
import type { View } from "../view";
import { SEASONS } from "./cards";
import { hush, speak, useFirstTap, useVoice } from "./speech";

const ALOUD = "birdsong.aloud";

/** What the player who comes to play recites. */
export function Verse({ view }: { view: View }) {
  const t = useT();
  const own = view.has_moved ? undefined : view.own_seasons[view.mover]?.[0];
  const seasons = own ?? (view.season ? [view.season] : []);
  const short = view.options.recite === "short" && view.round > 1;
  const recited = short || seasons.length ? seasons : SEASONS;
  const lines = recited.map((season) => t(`${short ? "glyph" : "verse"}.${season}`));
  const glosses = recited.map((season) => t(`${short ? "season" : "gloss"}.${season}`));
  return (
    <div class={classes("birdsong-verse", lines.length > 1 && "several")}>
      <p key={`${view.round} ${view.mover} ${lines}`}>
        {lines.map((line, nth) => (
          <span key={line}>
            <span class="birdsong-line" lang={t.language === "en" ? "zh-Hant" : undefined}>
              {line}
            </span>
            {t.language === "en" && <i>{glosses[nth]}</i>}
          </span>
        ))}
      </p>
      <Aloud view={view} text={lines.join("，")} />
    </div>
  );
}

/** A player's browser speaks on their own turns, and a spectator's on everyone's. */
function Aloud({ view, text }: { view: View; text: string }) {
  const t = useT();
  const { actors, seats } = useTable();
  const voice = useVoice();
  const [on, setOn] = useState(() => recall<boolean>(ALOUD) ?? false);
  const turn = `${view.deal} ${view.round} ${view.mover}`;
  const spoken = useRef("");
  const due = actors.includes(view.mover) && (!seats.length || seats.includes(view.mover));
  useEffect(() => {
    if (!(on && due && voice && text) || spoken.current === turn) return;
    spoken.current = turn;
    speak(text, voice);
  });
  useFirstTap(on ? voice : null, due ? text : "");
  if (!voice || !text) return null;

  const toggle = () => {
    remember(ALOUD, !on);
    setOn(!on);
    spoken.current = turn;
    if (on) hush();
    else speak(text, voice);
  };
  return (
    <button
      type="button"
      class="icon-button"
      aria-pressed={on}
      aria-label={t("verse.aloud")}
      title={t("verse.aloud")}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9h4l5-4v14l-5-4H3z" />
        <path d={on ? "M16 9q2 3 0 6M19 6q4.5 6 0 12" : "M16 9.5l5 5m0-5l-5 5"} />
      </svg>
    </button>
  );
}
