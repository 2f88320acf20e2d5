import { useState } from "preact/hooks";
import { signIn } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import { useT } from "../../i18n/texts";
import { KeptHere } from "../device/KeptHere";
import { ReceiveGames } from "../device/ReceiveGames";
import { SendGames } from "../device/SendGames";
import { NameForm } from "../NameForm";
import { Menu } from "../setup/Field";
import { useSite, useTitles } from "../site";
import { TopBar } from "../TopBar";
import { Upload } from "../upload/Upload";
import { DeviceSettings } from "./DeviceSettings";
import { KeyButton } from "./Key";
import { PastGames, usePastGames } from "./PastGames";
import { PersonalLink } from "./PersonalLink";
import { PlayedBefore } from "./PlayedBefore";
import { Ladder, Rivals } from "./Ratings";
import { useSession } from "./useSession";
import "./me.css";

export function MePage() {
  const t = useT();
  const { games } = useSite();
  const titleOf = useTitles();
  const [game, setGame] = useState("");
  const past = usePastGames(game);
  const lastRated = past.games?.find(({ rated }) => rated)?.game;
  return (
    <>
      <TopBar title={t("me.title")} />
      <main class="page me">
        <div>
          <Menu
            label={t("me.game")}
            value={game}
            choices={[
              ["", t("me.all_games")],
              ...games.map(({ id }): [string, string] => [id, titleOf(id)]),
            ]}
            onChange={setGame}
          />
          <PastGames {...past} />
          <You />
          <Upload />
        </div>
        <div>
          {ON_DEVICE ? (
            <>
              <KeptHere />
              <SendGames games={past.games ?? []} />
            </>
          ) : (
            <>
              {past.games && <Ladder game={game || lastRated || games[0]?.id || ""} />}
              <Rivals game={game} />
              <ReceiveGames />
            </>
          )}
          <section class="panel">
            <h2>{t("settings.title")}</h2>
            <DeviceSettings />
          </section>
        </div>
      </main>
    </>
  );
}

function You() {
  const t = useT();
  const { name, profile } = useSession();
  const [renamed, setRenamed] = useState(false);
  return (
    <section class="panel you">
      <h2>{t("me.you")}</h2>
      <NameForm
        quiet
        action={t("saved.save")}
        onName={(typed) => signIn(typed, typed).then(() => setRenamed(true))}
      />
      <p class="soft" role="status">
        {renamed && t("me.renamed")}
      </p>
      {profile && !ON_DEVICE && (
        <div class="buttons">
          <KeyButton />
          <PersonalLink />
        </div>
      )}
      {name && <PlayedBefore />}
      {profile?.is_owner && <p class="soft">{t("owner.is")}</p>}
    </section>
  );
}
