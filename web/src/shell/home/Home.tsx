import { ON_DEVICE } from "../../api/host";
import type { GameFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { PasteLink } from "../alerts/PasteLink";
import { ClubCorner, GoingOn, useNoticeboard } from "../club/Noticeboard";
import { KeepOnDevice } from "../device/KeepOnDevice";
import { TablesToCome } from "../device/TablesToCome";
import { GameCover } from "../games";
import { HostsNetwork } from "../invite/WhoCanJoin";
import { KeyReminder } from "../me/Key";
import { Unrecognised } from "../me/PlayedBefore";
import { useSession } from "../me/useSession";
import { Link } from "../router";
import { useSite } from "../site";
import { TopBar } from "../TopBar";
import { WorkshopLinks } from "../workshop/WorkshopLink";
import { MyTables, useMyTables } from "./MyTables";
import "./home.css";

export function Home() {
  const t = useT();
  const listed = useMyTables();
  const tables = listed ?? [];
  const board = useNoticeboard(!ON_DEVICE);
  const { name } = useSession();
  const due = tables.some((table) => table.my_turn);
  return (
    <>
      <TopBar title={t("app.name")} alert={due ? t("status.my_turn") : undefined} back={null}>
        <Link class="button to-me" href="/me">
          <Icon name="person" />
          {t("me.title")}
        </Link>
      </TopBar>
      <main class="page">
        <p class="tagline">{t("app.tagline")}</p>
        {ON_DEVICE && !listed ? <TablesToCome /> : <MyTables tables={tables} />}
        {board && <GoingOn board={board} />}
        {!ON_DEVICE && <PasteLink />}
        {name || tables.length ? <KeyReminder /> : <Unrecognised />}
        <h2>{t("home.games")}</h2>
        <ul class="shelf">
          {useSite().games.map((game) => (
            <GameBox key={game.id} game={game} />
          ))}
        </ul>
        {!ON_DEVICE && <ClubCorner board={board} />}
        <WorkshopLinks />
        {!ON_DEVICE && (
          <>
            <HostsNetwork />
            <KeepOnDevice />
          </>
        )}
      </main>
      <footer class="page soft">{t("app.unofficial")}</footer>
    </>
  );
}

function GameBox({ game }: { game: GameFacts }) {
  const t = useT();
  const texts = useSite().book.games[game.id];
  const seats = [...new Set([game.min_players, game.max_players])].join("–");
  return (
    <li>
      <Link class="game-box" href={`/new/${game.id}`}>
        <GameCover id={game.id} />
        <span class="game-box-title">
          <h3>{texts?.title ?? game.title}</h3>
          <span class="soft">{t("home.players", { seats })}</span>
        </span>
        <span class="soft">{texts?.blurb}</span>
      </Link>
    </li>
  );
}
