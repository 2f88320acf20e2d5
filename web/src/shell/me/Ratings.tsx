import { identity } from "../../api/client";
import type { Rivalry, Rung } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon } from "../../kit/Icon";
import { useFetched } from "../requests";
import { useSite, useTitles } from "../site";
import { ofGame } from "./PastGames";

const RESULTS = ["ahead", "level", "behind", "together"] as const;

function Headings({ of }: { of: readonly string[] }) {
  const t = useT();
  return (
    <thead>
      <tr>
        {of.map((column) => (
          <th key={column} scope="col">
            {t(`column.${column}`)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Ladder({ game }: { game: string }) {
  const t = useT();
  const rungs = useFetched<Rung[]>(`/app/ladders/${game}`);
  const { book } = useSite();
  const botName = (bot: string | null) => book.games[game]?.[`bot.${bot}`] ?? t(`bot.${bot}`);
  return (
    <section class="panel ladder">
      <h2>{t("me.ladder", { title: useTitles()(game) })}</h2>
      {!!rungs?.length && (
        <table class="scores">
          <Headings of={["player", "rating", "games"]} />
          <tbody>
            {rungs.map(({ place, chair, rating, games, mine }, row) => (
              <tr key={row} class={classes(mine && "mine", !chair.name && !chair.bot && "soft")}>
                <th scope="row">
                  <span class="rank">{place}</span>
                  {chair.bot && <Icon name="bot" />}
                  {mine && <Icon name="person" label={t("table.you")} />}
                  <bdi>{chair.name ?? (chair.bot ? botName(chair.bot) : t("me.stranger"))}</bdi>
                </th>
                <td>{rating}</td>
                <td>{games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="soft">{t(rungs?.length ? "me.ladder.help" : "me.ladder.none")}</p>
    </section>
  );
}

export function Rivals({ game }: { game: string }) {
  const t = useT();
  const rivals = useFetched<Rivalry[]>(identity() && `/app/me/rivals?${ofGame(game)}`);
  if (!rivals?.length) return null;
  return (
    <section class="panel rivals">
      <h2>{t("me.rivals")}</h2>
      <table class="scores">
        <Headings of={["player", ...RESULTS]} />
        <tbody>
          {rivals.map((rival, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{rival.name}</bdi>
              </th>
              {RESULTS.map((result) => (
                <td key={result}>{rival[result]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t("me.rivals.help")}</p>
    </section>
  );
}
