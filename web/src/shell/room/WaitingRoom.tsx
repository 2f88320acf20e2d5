import { useState } from "preact/hooks";
import { post, signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { spanInWords } from "../../kit/Clock";
import { classes } from "../../kit/classes";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { GameCover } from "../games";
import { Invite } from "../invite/Invite";
import { NameForm } from "../NameForm";
import { go } from "../router";
import { TopBar } from "../TopBar";
import { RulesInForce, RulesSheet } from "../table/RulesSheet";
import { type LiveTable, request } from "../table/useLiveTable";
import { ChatButton } from "./Chat";
import { WaitingChairs } from "./WaitingChairs";
import "./waiting-room.css";

export function WaitingRoom({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { id, game, chairs, seats, is_host, move_seconds } = live.latest;
  const screen = live.vantage.watch;
  const [reading, setReading] = useState(false);
  const free = chairs.filter((chair) => !chair.name && !chair.bot).length;

  const sitDown = async (name: string) => {
    await signIn(name, name);
    live.connection.connect();
    await post(`/tables/${id}/join`);
  };
  const keepSeats = () => request(live, "swap", { seat: 0, other: 0 }); // any swap ends the draw
  return (
    <>
      <TopBar title={t("title")}>
        <ChatButton live={live} />
        <IconButton icon="book" label={t("rules.heading")} onClick={() => setReading(true)} />
      </TopBar>
      <main class={classes("page waiting-room", screen && "big-screen")}>
        {seats.length || screen ? (
          <section class={classes("panel", !is_host && !screen && "for-a-guest")}>
            <h2>{t(screen ? "screen.scan" : "invite.title")}</h2>
            <Invite table={id} />
          </section>
        ) : (
          <section class="panel welcome">
            <GameCover id={game} />
            <h2>{t(free ? "waiting.welcome" : "refuse.full")}</h2>
            {free > 0 && <NameForm action={t("waiting.sit")} onName={sitDown} />}
          </section>
        )}
        <section class="panel">
          <h2 aria-live="polite">{t(free ? "waiting.for" : "waiting.full", { count: free })}</h2>
          <WaitingChairs live={live} names={names} />
          {is_host && (
            <div class="buttons starting">
              {live.room.teams && live.room.draws_lots && (
                <ActionButton action={keepSeats}>{t("waiting.choose_teams")}</ActionButton>
              )}
              <ActionButton primary action={() => request(live, "start")}>
                {t(free ? "waiting.start" : "waiting.start_full")}
              </ActionButton>
            </div>
          )}
          <p class="soft">
            {t(live.room.waits_for_host ? "waiting.host_starts" : "waiting.starts_when_full")}{" "}
            {live.room.draws_lots && t("waiting.lots")}{" "}
            {move_seconds && t("table.clock", { span: spanInWords(move_seconds, t) })}
          </p>
          <RulesInForce update={live.latest} />
          {!screen && <OtherWays live={live} anyFree={free > 0} />}
        </section>
      </main>
      {reading && <RulesSheet update={live.latest} onClose={() => setReading(false)} />}
    </>
  );
}

function OtherWays({ live, anyFree }: { live: LiveTable; anyFree: boolean }) {
  const t = useT();
  const { id, seats, is_host } = live.latest;
  const [naming, setNaming] = useState(false);
  const becomeScreen = async () => {
    for (const seat of seats) await request(live, "remove", { seat });
    go(`/screen/${id}`);
  };
  const addGuest = (name: string) => request(live, "guest", { name }).then(() => setNaming(false));
  return (
    <div class="buttons other-ways">
      {seats.length > 0 && anyFree && (
        <button type="button" class="button" onClick={() => setNaming(true)}>
          {t("waiting.add_guest")}
        </button>
      )}
      <ActionButton action={becomeScreen} confirm={seats.length ? t("screen.confirm") : undefined}>
        {t("screen.become")}
      </ActionButton>
      {is_host && (
        <ActionButton action={() => request(live, "close")} confirm={t("menu.close.confirm")}>
          {t("menu.close")}
        </ActionButton>
      )}
      {naming && (
        <Sheet title={t("waiting.add_guest")} onClose={() => setNaming(false)}>
          <p>{t("waiting.guest_help")}</p>
          <NameForm label={t("waiting.guest_name")} action={t("waiting.sit")} onName={addGuest} />
        </Sheet>
      )}
    </div>
  );
}
