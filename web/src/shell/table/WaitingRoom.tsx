import { useState } from "preact/hooks";
import { post, signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon, IconButton } from "../../kit/Icon";
import { GameCover } from "../games";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { TopBar } from "../TopBar";
import { Invite } from "./Invite";
import { RulesInForce, RulesSheet } from "./RulesSheet";
import type { LiveTable } from "./useLiveTable";
import "./waiting-room.css";

export function WaitingRoom({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { id, game, chairs, seats, is_host } = live.latest;
  const [reading, setReading] = useState(false);
  const { busy, error, run } = useAction();
  const free = chairs.filter((chair) => !chair.name && !chair.bot).length;

  const sitDown = async (name: string) => {
    await signIn(name, name);
    live.connection.connect();
    await post(`/tables/${id}/join`);
  };
  return (
    <>
      <TopBar title={t("title")}>
        <IconButton icon="book" label={t("rules.heading")} onClick={() => setReading(true)} />
      </TopBar>
      <main class="page waiting-room">
        {seats.length ? (
          <section class={classes("panel", !is_host && "for-a-guest")}>
            <h2>{t("invite.title")}</h2>
            <Invite table={id} />
          </section>
        ) : (
          <section class="panel welcome">
            <GameCover id={game} />
            <h2>{t("waiting.welcome")}</h2>
            <NameForm action={t("waiting.sit")} onName={sitDown} />
          </section>
        )}
        <section class="panel">
          <h2 aria-live="polite">{t("waiting.for", { count: free })}</h2>
          <ul class="chairs">
            {chairs.map((chair, seat) => (
              <li key={seat} class={classes(!chair.name && !chair.bot && "free")}>
                <Icon name={chair.bot ? "bot" : chair.name ? "person" : "dots"} />
                <bdi>{names[seat]}</bdi>
                {seats.includes(seat) && <span class="badge">{t("table.you")}</span>}
              </li>
            ))}
          </ul>
          {is_host && (
            <p class="buttons">
              <button
                type="button"
                class="button primary"
                disabled={busy}
                onClick={() => run(() => post(`/app/tables/${id}/start`))}
              >
                {t("waiting.start")}
              </button>
            </p>
          )}
          <ProblemLine error={error} />
          <p class="soft">{t("waiting.starts_when_full")}</p>
          <RulesInForce update={live.latest} />
        </section>
      </main>
      {reading && <RulesSheet update={live.latest} onClose={() => setReading(false)} />}
    </>
  );
}
