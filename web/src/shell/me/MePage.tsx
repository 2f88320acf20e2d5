import { useState } from "preact/hooks";
import { identity, signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { NameForm } from "../NameForm";
import { Menu } from "../setup/Field";
import { useSite, useTitles } from "../site";
import { TopBar } from "../TopBar";
import { Upload } from "../upload/Upload";
import { DeviceSettings } from "./DeviceSettings";
import { PastGames, usePastGames } from "./PastGames";
import { PersonalLink } from "./PersonalLink";
import { Ladder, Rivals } from "./Standings";
import "./me.css";

export function MePage() {
  const t = useT();
  const { games } = useSite();
  const titleOf = useTitles();
  const [game, setGame] = useState("");
  const [renamed, setRenamed] = useState(false);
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
          <Upload />
        </div>
        <div>
          {past.games && <Ladder game={game || lastRated || games[0]?.id || ""} />}
          <Rivals game={game} />
          <section class="panel">
            <h2>{t("settings.title")}</h2>
            <NameForm
              quiet
              action={t("saved.save")}
              onName={(name) => signIn(name, name).then(() => setRenamed(true))}
            />
            <p class="soft" role="status">
              {renamed && t("me.renamed")}
            </p>
            {identity() && (
              <div class="buttons">
                <PersonalLink />
              </div>
            )}
            <DeviceSettings />
          </section>
        </div>
      </main>
    </>
  );
}
