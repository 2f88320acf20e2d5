import { useState } from "preact/hooks";
import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Sheet } from "../../../kit/Sheet";
import { useTable } from "../../../kit/table";
import { teamClass } from "../board/Seat";
import { SEATS, type Shown, teamOf, teamsFrom } from "../board/shown";
import { Spread } from "../board/TichuCard";

const signed = (points: number) => (points > 0 ? `+${points}` : `${points}`);

function teamName(team: number, { seat }: Shown, t: Translate): string {
  if (seat === null) return t("team.number", { team: team + 1 });
  return t(teamOf(seat) === team ? "team.we" : "team.they");
}

/** What each of a team's calls won or lost in a round, and what its cards made. */
function parts(view: Shown, round: number, team: number) {
  const calls = (view.bonuses[round] ?? []).filter((bonus, seat) => bonus && teamOf(seat) === team);
  const score = view.sheet[round]?.[team] ?? 0;
  return { score, calls, cards: view.card_points[round]?.[team] ?? 0 };
}

/** The totals, always in sight. A tap opens the whole sheet. */
export function ScoreBar({ view }: { view: Shown }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const [near, far] = teamsFrom(view.seat).map((team) => (
    <span key={team} class={classes("tichu-total", teamClass(team, view))}>
      <span>{teamName(team, view, t)}</span>
      <b>{view.totals[team]}</b>
    </span>
  ));
  return (
    <>
      <button
        type="button"
        class="tichu-totals"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {near}
        <span>{t("score.progress", { round: view.round, target: view.options.target })}</span>
        {far}
      </button>
      {open && (
        <Sheet title={t("score.sheet")} onClose={() => setOpen(false)}>
          <Summary view={view} />
        </Sheet>
      )}
    </>
  );
}

function Heading({ view, corner }: { view: Shown; corner: string }) {
  const t = useT();
  const { names } = useTable();
  return (
    <thead>
      <tr>
        <th scope="col">{corner}</th>
        {teamsFrom(view.seat).map((team) => (
          <th key={team} scope="col">
            {teamName(team, view, t)}
            {SEATS.filter((seat) => teamOf(seat) === team).map((seat) => (
              <bdi key={seat}>{names[seat]}</bdi>
            ))}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Row(props: { view: Shown; label: string; cell(team: number): preact.ComponentChildren }) {
  return (
    <tr>
      <th scope="row">{props.label}</th>
      {teamsFrom(props.view.seat).map((team) => (
        <td key={team}>{props.cell(team)}</td>
      ))}
    </tr>
  );
}

function Totals({ view }: { view: Shown }) {
  const t = useT();
  return <Row view={view} label={t("score.total")} cell={(team) => <b>{view.totals[team]}</b>} />;
}

/** How the round that has just ended was scored. */
export function RoundScore({ view }: { view: Shown }) {
  const t = useT();
  const of = (team: number) => parts(view, view.sheet.length - 1, team);
  const double = view.double_wins.at(-1);
  return (
    <div class="tichu-scoring">
      <table class="scores">
        <Heading view={view} corner={t("score.title", { round: view.sheet.length })} />
        <tbody>
          <Row
            view={view}
            label={t(double ? "score.double" : "score.cards")}
            cell={(team) => of(team).cards}
          />
          <Row
            view={view}
            label={t("score.calls")}
            cell={(team) => of(team).calls.map(signed).join(" ") || "–"}
          />
          <Row view={view} label={t("score.this_round")} cell={(team) => signed(of(team).score)} />
          <Totals view={view} />
        </tbody>
      </table>
    </div>
  );
}

export function Summary({ view }: { view: Shown }) {
  const t = useT();
  const cell = (round: number, team: number) => {
    const { score, calls, cards } = parts(view, round, team);
    return (
      <>
        {view.double_wins[round] && cards > 0 && (
          <span class="tichu-mark">{t("score.double")}</span>
        )}
        {calls.map((bonus, index) => (
          <span key={`${index}`} class={classes("tichu-mark", bonus < 0 && "lost")}>
            {t(`stake.${Math.abs(bonus)}`)} {bonus > 0 ? "✓" : "✗"}
          </span>
        ))}{" "}
        {score}
      </>
    );
  };
  const holders = SEATS.filter((seat) => view.left[seat]?.length);
  return (
    <div class="tichu-summary">
      <table class="scores">
        <Heading view={view} corner={t("score.round")} />
        <tbody>
          {view.sheet.map((_, round) => (
            <Row
              key={`${round}`}
              view={view}
              label={`${round + 1}`}
              cell={(team) => cell(round, team)}
            />
          ))}
          <Totals view={view} />
        </tbody>
      </table>
      {holders.map((seat) => (
        <div key={seat} class="tichu-left-over">
          <p class="soft">{t("score.left", { seat, round: view.sheet.length })}</p>
          <Spread cards={view.left[seat] ?? []} />
        </div>
      ))}
    </div>
  );
}
