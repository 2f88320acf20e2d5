import { useState } from "preact/hooks";
import { ON_DEVICE } from "../../api/host";
import { useT } from "../../i18n/texts";
import { spanInWords } from "../../kit/Clock";
import { classes } from "../../kit/classes";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { useNotifyOffer } from "../alerts/useNotifyOffer";
import { ListTable } from "../club/ListTable";
import { Invite } from "../invite/Invite";
import { KeyReminder } from "../me/Key";
import { NameForm } from "../NameForm";
import { go } from "../router";
import { TopBar } from "../TopBar";
import { RulesInForce, RulesSheet } from "../table/RulesSheet";
import { type LiveTable, request } from "../table/useLiveTable";
import { BannerButton, Banners } from "./Banners";
import { ChatButton } from "./Chat";
import { useClaimsToAnswer, useRecoveries } from "./claims";
import { Learners } from "./Learners";
import { WaitingChairs } from "./WaitingChairs";
import { Welcome } from "./Welcome";
import "./waiting-room.css";

export function WaitingRoom({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { id, chairs, seats, is_host, move_seconds } = live.latest;
  const screen = live.viewpoint.watch;
  const [reading, setReading] = useState(false);
  const free = chairs.filter((chair) => !chair.name && !chair.bot).length;
  const banners = [...useClaimsToAnswer(live), ...useRecoveries(live)];
  const offer = useNotifyOffer(live);
  const keepSeats = () => request(live, "swap", { seat: 0, other: 0 }); // any swap ends the draw
  return (
    <>
      <TopBar title={t("title")}>
        <BannerButton banners={banners} />
        {!ON_DEVICE && <ChatButton live={live} />}
        <IconButton icon="book" label={t("rules.heading")} onClick={() => setReading(true)} />
      </TopBar>
      <main class={classes("page waiting-room", screen && "big-screen")}>
        {ON_DEVICE ? null : seats.length || screen ? (
          <section class={classes("panel", !is_host && !screen && "for-a-guest")}>
            <h2>{t(screen ? "screen.scan" : "invite.title")}</h2>
            <Invite table={id} />
          </section>
        ) : (
          <Welcome live={live} anyFree={free > 0} />
        )}
        <section class="panel">
          <h2 aria-live="polite">{t(free ? "waiting.for" : "waiting.full", { count: free })}</h2>
          <WaitingChairs live={live} names={names} />
          {is_host && (
            <div class="buttons starting">
              <ActionButton primary action={() => request(live, "start")}>
                {t(free ? "waiting.start" : "waiting.start_full")}
              </ActionButton>
              {live.room.teams && live.room.draws_lots && (
                <ActionButton action={keepSeats}>{t("waiting.choose_teams")}</ActionButton>
              )}
            </div>
          )}
          {live.room.may_take_over && (
            <div class="buttons starting">
              <ActionButton action={() => request(live, "take-over")}>
                {t("waiting.take_over")}
              </ActionButton>
            </div>
          )}
          {!ON_DEVICE && is_host && <ListTable table={id} />}
          <Learners live={live} />
          <p class="soft">
            {t(live.room.waits_for_host ? "waiting.host_starts" : "waiting.starts_when_full")}{" "}
            {live.room.draws_lots && t("waiting.lots")}{" "}
            {move_seconds && t("table.clock", { span: spanInWords(move_seconds, t) })}
          </p>
          <RulesInForce update={live.latest} />
          {!screen && <OtherWays live={live} anyFree={free > 0} />}
          <Banners banners={offer} />
          {seats.length > 0 && <KeyReminder />}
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
    for (const seat of seats) await request(live, "remove", { seat, while_waiting: true });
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
      {!ON_DEVICE && (
        <ActionButton
          action={becomeScreen}
          confirm={seats.length ? t("screen.confirm") : undefined}
          loss={t("screen.loss")}
        >
          {t("screen.become")}
        </ActionButton>
      )}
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
