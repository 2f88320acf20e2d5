import { useEffect, useState } from "preact/hooks";
import { get, identity, post } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { PastGame } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { TableLine } from "../home/TableLine";
import { useFetched } from "../requests";

/** As many as the server lists at a time. */
const PAGE = 30;
/** On a phone, the ladder and the settings come after the list. */
const AT_FIRST = 5;

export const ofGame = (game: string) => (game ? `game=${encodeURIComponent(game)}` : "");

/** An empty `game` is all of them. */
export function usePastGames(game: string) {
  const path = `/app/me/games?${ofGame(game)}`;
  const first = useFetched<PastGame[]>(identity() && path);
  const [earlier, setEarlier] = useState<PastGame[][]>([]);
  useEffect(() => setEarlier([]), [first]);
  const [deleted, setDeleted] = useState<string[]>([]);
  const last = earlier.at(-1) ?? first;
  const more = async () =>
    setEarlier([...earlier, await get(`${path}&before=${last?.at(-1)?.finished_at}`)]);
  const remove = async (id: string) => {
    await post(`/app/tables/${id}/delete-upload`);
    setDeleted((others) => [...others, id]);
  };
  const games = first && [first, ...earlier].flat().filter(({ id }) => !deleted.includes(id));
  return {
    games: identity() ? games : [],
    remove,
    more: last?.length === PAGE ? more : null,
  };
}

export function PastGames({ games, more, remove }: ReturnType<typeof usePastGames>) {
  const t = useT();
  const [all, setAll] = useState(false);
  const shown = all ? games : games?.slice(0, AT_FIRST);
  const earlier = shown?.length === games?.length ? more : async () => setAll(true);
  return (
    <section>
      <h2>{t("me.past")}</h2>
      {games?.length === 0 && <p class="soft">{t("me.past.none")}</p>}
      <ul class="my-tables">
        {shown?.map((past) => (
          <TableLine
            key={past.id}
            href={`/replay/${past.id}`}
            game={past.game}
            chairs={past.chairs}
            at={past.finished_at}
            note={
              !ON_DEVICE && past.ending === "finished" && !past.rated
                ? t("table.mark.unrated")
                : undefined
            }
            urgent={past.won}
            action={
              past.ending === "uploaded" && (
                <ActionButton confirm={t("me.delete.ask")} action={() => remove(past.id)}>
                  {t("me.delete")}
                </ActionButton>
              )
            }
          >
            {outcomeOf(past, t)}
          </TableLine>
        ))}
      </ul>
      {earlier && <ActionButton action={earlier}>{t("log.earlier")}</ActionButton>}
    </section>
  );
}

function outcomeOf({ ending, won, place, sides }: PastGame, t: Translate): string {
  if (ending !== "finished") return t(`me.${ending}`);
  if (won) return t("me.won");
  if (place === null) return t("status.over");
  return sides <= 2 ? t("me.lost") : t("me.place", { place, count: sides });
}
