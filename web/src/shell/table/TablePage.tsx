import { Texts, useT } from "../../i18n/texts";
import { GameScope } from "../games";
import { useSeatNames } from "../names";
import { NoticePage } from "../Problem";
import { Closed } from "../room/Closed";
import { WaitingRoom } from "../room/WaitingRoom";
import { Redirect } from "../router";
import { useSite } from "../site";
import { Playing } from "./Playing";
import { useLiveTable } from "./useLiveTable";

/** A `screen` is seen by the whole room, so it shows no hand, whoever has opened it. */
export function TablePage({ id, screen }: { id: string; screen?: boolean }) {
  const t = useT();
  const { live, problem } = useLiveTable(id, { watch: screen });
  const game = useSite().games.find((each) => each.id === live?.latest.game);
  const names = useSeatNames(live?.latest.chairs ?? []);
  if (problem) return <NoticePage text={t(problem.key, problem.args)} />;
  if (!live || !game) return <NoticePage text={t("table.connecting")} />;

  const { status, view, rematch, options } = live.latest;
  if (live.room.uploaded) return <Redirect to={`/replay/${id}`} />;
  if (screen && rematch) return <Redirect to={`/screen/${rematch}`} />;
  if (status === "over" && !view) {
    const { follows } = live.room;
    return screen && follows ? <Redirect to={`/screen/${follows}`} /> : <Closed live={live} />;
  }
  const Room = status === "waiting" ? WaitingRoom : Playing;
  return (
    <GameScope game={game} options={options}>
      <Texts names={names}>
        <Room live={live} names={names} />
        {!live.online && (
          <p class="toast offline" role="alert">
            {t("table.reconnecting")}
          </p>
        )}
      </Texts>
    </GameScope>
  );
}
