import { useMemo } from "preact/hooks";
import { Texts, useT } from "../../i18n/texts";
import { GameScope } from "../games";
import { seatNames } from "../names";
import { NoticePage } from "../Problem";
import { useSite } from "../site";
import { Playing } from "./Playing";
import { useLiveTable } from "./useLiveTable";
import { WaitingRoom } from "./WaitingRoom";
import "./table.css";

export function TablePage({ id }: { id: string }) {
  const t = useT();
  const { live, problem } = useLiveTable(id);
  const game = useSite().games.find((each) => each.id === live?.latest.game);
  const chairs = JSON.stringify(live?.latest.chairs ?? []);
  const names = useMemo(() => seatNames(JSON.parse(chairs), t), [chairs, t]);
  if (problem) return <NoticePage text={t(problem.key, problem.args)} />;
  if (!live || !game) return <NoticePage text={t("table.connecting")} />;
  const Room = live.latest.status === "waiting" ? WaitingRoom : Playing;
  return (
    <GameScope game={game} options={live.latest.options}>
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
