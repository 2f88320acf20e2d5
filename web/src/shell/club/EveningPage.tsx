import { useMemo } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { Clock } from "../../kit/Clock";
import { classes } from "../../kit/classes";
import { useWakeLock } from "../alerts/useWakeLock";
import { Invite } from "../invite/Invite";
import { NoticePage } from "../Problem";
import { Link } from "../router";
import { useTitles } from "../site";
import { TopBar } from "../TopBar";
import { Attendance, CheckIn } from "./Attendance";
import { Download } from "./Download";
import { NextStep, OtherSteps } from "./Organising";
import { Corrections, PastRounds } from "./PastRounds";
import { Seating } from "./Seating";
import { Leaders, Standings } from "./Standings";
import type { Evening } from "./types";
import { type Act, useEvening } from "./useEvening";
import { useFitted } from "./useFitted";

const MOST_NAMED = 4; // winners

interface Props {
  evening: Evening;
  act: Act;
}

export function EveningPage({ id, screen }: { id: string; screen: boolean }) {
  const t = useT();
  const { evening, problem, act } = useEvening(id);
  useWakeLock(screen);
  if (!evening) return <NoticePage text={problem ? t.error(problem) : t("table.connecting")} />;
  const Body = screen ? OnTheScreen : InHand;
  return (
    <>
      <TopBar title={evening.name} note={evening.season?.name} back={screen ? `/e/${id}` : "/"} />
      <Body evening={evening} act={act} />
      {problem ? (
        <p class="toast offline" role="alert">
          {t("table.reconnecting")}
        </p>
      ) : null}
    </>
  );
}

function InHand({ evening, act }: Props) {
  const t = useT();
  const { id, stage, ended, season, is_organiser } = evening;
  const invite = stage !== "over" && <Invite table={id} of="evenings" />;
  const isGathering = is_organiser && !ended.length && stage === "gathering";
  return (
    <main class="page evening">
      <div class="evening-head">
        <Headline evening={evening} />
        <RoundTime key={ended.length} evening={evening} />
        {is_organiser && <NextStep evening={evening} act={act} />}
      </div>
      <div>
        {isGathering && (
          <section class="panel">
            <h2>{t("club.scan")}</h2>
            {invite}
          </section>
        )}
        <CheckIn evening={evening} act={act} />
        <Seating evening={evening} act={act} />
        {ended.length > 0 && (
          <section class="panel">
            <h2>{t("club.standings")}</h2>
            <Standings
              lines={evening.standings}
              parts={ended.map((round) => t("club.round_short", round))}
              me={evening.me}
            />
            <p class="soft">{t("club.how_points")}</p>
            <Corrections evening={evening} />
            <div class="buttons">
              <Download path={`/app/evenings/${id}/csv`} />
              {season && (
                <Link class="button" href={`/season/${season.id}`}>
                  {t("club.season_standings")}
                </Link>
              )}
            </div>
          </section>
        )}
      </div>
      <div>
        <PastRounds evening={evening} act={act} />
        {stage !== "over" && <Attendance evening={evening} act={act} />}
        {invite && !isGathering && (
          <details class="panel">
            <summary>{t("club.invite")}</summary>
            {invite}
          </details>
        )}
        <div class="buttons">
          <Link class="button" href={`/screen/e/${id}`}>
            {t("screen.open")}
          </Link>
          <OtherSteps evening={evening} act={act} />
        </div>
      </div>
    </main>
  );
}

/** Everything at once, since nobody scrolls it. */
function OnTheScreen({ evening, act }: Props) {
  const t = useT();
  const { id, stage, ended, current, standings, is_organiser } = evening;
  const fitted = useFitted();
  return (
    <main class="evening-screen big-screen" ref={fitted}>
      <div class="evening-head">
        <Headline evening={evening} />
        <Corrections evening={evening} latest={2} />
        <RoundTime key={ended.length} evening={evening} />
        {is_organiser && <NextStep evening={evening} act={act} />}
      </div>
      {current ? (
        <Seating evening={evening} act={act} screen />
      ) : (
        !ended.length && <Attendance evening={evening} />
      )}
      {ended.length > 0 && (
        <section class="panel evening-leaders">
          <h2>{t("club.standings")}</h2>
          <Leaders lines={standings} />
        </section>
      )}
      {stage !== "over" && (
        <div class={classes("evening-code", !current && !ended.length && "large")}>
          <Invite table={id} of="evenings" help={t("club.scan")} />
        </div>
      )}
    </main>
  );
}

function Headline({ evening }: { evening: Evening }) {
  const t = useT();
  const titleOf = useTitles();
  const { stage, ended, programme, current } = evening;
  const next = programme[ended.length];
  const isDuplicate = current ? current.duplicate : next?.duplicate;
  return (
    <div class="evening-headline">
      <h2 aria-live="polite">
        {next
          ? `${t("club.round_of", { number: ended.length + 1, count: programme.length })} · ${titleOf(next.game)}`
          : t("club.stage.over")}
      </h2>
      <p class="soft">
        {next ? t(`club.stage.${stage}`) : <Winners evening={evening} />}
        {isDuplicate && ` · ${t("club.duplicate")}`}
      </p>
    </div>
  );
}

function Winners({ evening }: { evening: Evening }) {
  const t = useT();
  const names = evening.standings.filter((line) => line.rank === 1).map((line) => line.name);
  if (!evening.ended.length || names.length > MOST_NAMED) return null;
  return <strong>{t("club.winners", { names })}</strong>;
}

function RoundTime({ evening }: { evening: Evening }) {
  const t = useT();
  const { seconds_played: played, minutes } = evening;
  // Worked out once a round, or each answer's delay would make the clock stutter.
  const began = useMemo(() => Date.now() - (played ?? 0) * 1000, [played === null]);
  if (played === null) return null;
  return (
    <p class="evening-time">
      {!minutes ? (
        t("club.played_for", { count: Math.floor(played / 60) })
      ) : played < minutes * 60 ? (
        <Clock deadline={began + minutes * 60_000} />
      ) : (
        <strong role="status">{t("club.time_up")}</strong>
      )}
    </p>
  );
}
