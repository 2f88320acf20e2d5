import { useEffect, useState } from "preact/hooks";
import { type Translate, useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { useNotifyOffer } from "../alerts/useNotifyOffer";
import { useKeyBanner } from "../invite/useKeyBanner";
import { type LiveTable, request } from "../table/useLiveTable";
import { type Banner, YesOrNo } from "./Banners";
import { useClaimsToAnswer, useOwnClaim, useRecoveries } from "./claims";

/** A reload or a change of network is over sooner than this. */
const MISSED_AFTER_MS = 5000;

/** All that there is to tell or ask this player during a game. */
export function useBanners(live: LiveTable): Banner[] {
  const t = useT();
  const banners = [
    ...standIn(live, t),
    ...undo(live, t),
    ...useClaimsToAnswer(live),
    ...useRecoveries(live),
    ...useMissed(live),
    ...useOwnClaim(live),
    ...useKeyBanner(live.latest.seats.length > 0),
    ...useNotifyOffer(live),
  ];
  return live.latest.status === "playing" ? banners : [];
}

function standIn(live: LiveTable, t: Translate): Banner[] {
  const seats = live.latest.seats.filter((seat) => live.latest.chairs[seat]?.stand_in);
  if (!seats.length) return [];
  const buttons = (
    <ActionButton primary action={() => request(live, "back")}>
      {t("stand_in.back")}
    </ActionButton>
  );
  const text = t("stand_in.playing", { seats });
  return [{ key: "stand-in", topic: t("stand_in.topic"), text, urgent: true, buttons }];
}

/** The people on one device are asked one after the other. */
function undo(live: LiveTable, t: Translate): Banner[] {
  const { undo, guests } = live.room;
  const seats = live.viewpoint.watch ? [] : live.latest.seats;
  if (!undo) return [];
  const topic = t("undo.topic");
  const seat = undo.waiting_for.find((each) => seats.includes(each));
  const answer = (yes: boolean) => request(live, "answer-undo", { yes, seat });
  if (seat === undefined) {
    const buttons = seats.includes(undo.seat) && (
      <ActionButton action={() => answer(false)}>{t("undo.withdraw")}</ActionButton>
    );
    return [{ key: "undo", topic, text: t("undo.waiting", undo), buttons }];
  }
  const shared = seats.some((each) => guests.includes(each));
  const text = t(shared ? "undo.asked_of" : "undo.asked", { ...undo, asked: seat });
  return [{ key: `undo ${seat}`, topic, text, urgent: true, buttons: <YesOrNo answer={answer} /> }];
}

/** Those who were here and have gone. In a slow game, being away is nothing to remark on. */
function useMissed(live: LiveTable): Banner[] {
  const t = useT();
  const { seats, actors } = live.latest;
  // Without a connection, it may be the server that has gone.
  const gone = live.room.may_stand_in.filter(
    (seat) => live.online && live.seen.includes(seat) && !seats.includes(seat),
  );
  const [missed, setMissed] = useState<number[]>([]);
  const [excused, setExcused] = useState<number[]>([]);
  useEffect(() => {
    const stillGone = (before: number[]) => before.filter((seat) => gone.includes(seat));
    setMissed(stillGone);
    setExcused(stillGone);
    const timer = setTimeout(() => setMissed(gone), MISSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [gone.join()]);
  return gone
    .filter((seat) => missed.includes(seat) && !excused.includes(seat) && actors.includes(seat))
    .map((seat) => ({
      key: `gone ${seat}`,
      topic: t("stand_in.gone_topic"),
      text: t("stand_in.gone", { seat }),
      buttons: (
        <>
          <button type="button" class="button" onClick={() => setExcused([...excused, seat])}>
            {t("stand_in.wait")}
          </button>
          <ActionButton primary action={() => request(live, "stand-in", { seat })}>
            {t("stand_in.call")}
          </ActionButton>
        </>
      ),
    }));
}
