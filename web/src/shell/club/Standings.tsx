import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import type { StandingLine } from "./types";
import { inPoints } from "./words";

interface Props {
  lines: StandingLine[];
  /** The headings of the rounds, or of a season's evenings. */
  parts: string[];
  me?: number | null;
}

export function Standings({ lines, parts, me }: Props) {
  const t = useT();
  const hasOpponents = lines.some((line) => line.opponents !== null);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways
    <section class="club-standings" tabIndex={0} aria-label={t("club.standings")}>
      <table class="scores">
        <thead>
          <tr>
            <th>{t("club.column.rank")}</th>
            <th class="who">{t("club.column.name")}</th>
            <th>{t("club.column.points")}</th>
            <th>{t("club.column.wins")}</th>
            {hasOpponents && <th>{t("club.column.opponents")}</th>}
            {parts.map((part, at) => (
              <th key={at}>{part}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.number} class={classes(line.number === me && "mine")}>
              <td>{line.rank}</td>
              <th class="who" scope="row">
                {line.name}
              </th>
              <td>
                <b>{inPoints(line.points)}</b>
              </td>
              <td>{line.wins}</td>
              {line.opponents !== null && <td>{inPoints(line.opponents)}</td>}
              {line.parts.map((points, at) => (
                <td key={at}>{points === null ? "–" : inPoints(points)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** For the big screen: in as many columns as it takes. */
export function Leaders({ lines }: { lines: StandingLine[] }) {
  return (
    <ol class="leaders">
      {lines.map((line) => (
        <li key={line.number} class={classes(line.rank === 1 && "leading")}>
          <span class="rank">{line.rank}</span>
          <span class="who">{line.name}</span>
          <b>{inPoints(line.points)}</b>
        </li>
      ))}
    </ol>
  );
}
