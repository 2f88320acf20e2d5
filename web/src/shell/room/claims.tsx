/** The banners about a seat that moves to another device. */
import { useEffect, useState } from "preact/hooks";
import { identity, signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { PlayedBefore } from "../me/PlayedBefore";
import { useSeatNames } from "../names";
import { type LiveTable, request } from "../table/useLiveTable";
import { type Banner, YesOrNo } from "./Banners";
import { awaySeats } from "./presence";
import { useReadUpTo } from "./useReadUpTo";

export async function claim(live: LiveTable, seat: number): Promise<void> {
  if (!identity()) {
    const name = live.latest.chairs[seat]?.name ?? "";
    await signIn(name, name);
    live.connection.showToken();
  }
  await request(live, "claim", { seat });
}

/** For those at the table. Whoever keeps asking after an answer interrupts nobody. */
export function useClaimsToAnswer(live: LiveTable): Banner[] {
  const t = useT();
  const { claims, claimed, present } = live.room;
  const { seats, status, is_host } = live.latest;
  const [answered, setAnswered] = useState<number[]>([]);
  const topic = t("claim.topic");
  const asked = claims.map(({ claimant, seat }) => {
    const answer = (yes: boolean) => {
      setAnswered([...answered, seat]);
      return request(live, "answer-claim", { claimant, yes });
    };
    return {
      key: `claim ${claimant} ${seat}`,
      topic,
      text: t(seats.includes(seat) ? "claim.of_mine" : "claim.vouch", { seat }),
      urgent: !answered.includes(seat),
      buttons: <YesOrNo answer={answer} />,
    };
  });
  // Where nobody can give a seat before the start, the host can still free it.
  const dealtWith = [...claims.map(({ seat }) => seat), ...answered, ...present];
  const toFree = claimed
    .filter((seat) => is_host && status === "waiting" && !dealtWith.includes(seat))
    .map((seat) => ({
      key: `claimed ${seat}`,
      topic,
      text: t("claim.free_it", { seat }),
      urgent: true,
      buttons: (
        <ActionButton action={() => request(live, "remove", { seat, while_waiting: true })}>
          {t("waiting.free")}
        </ActionButton>
      ),
    }));
  return [...asked, ...toFree];
}

export function useRecoveries(live: LiveTable): Banner[] {
  const t = useT();
  const [read, markRead] = useReadUpTo("recoveries", live.latest.id);
  const { recoveries } = live.room;
  const seats = recoveries.filter(({ seq }) => seq > read).map(({ seat }) => seat);
  if (!seats.length || !live.latest.seats.length || live.viewpoint.watch) return [];
  const latest = Math.max(...recoveries.map(({ seq }) => seq));
  return [
    {
      key: `recovery ${latest}`,
      topic: t("recovery.topic"),
      text: t("event.table.recovered", { seat: seats }),
      urgent: true,
      buttons: (
        <button type="button" class="button" onClick={() => markRead(latest)}>
          {t("recovery.seen")}
        </button>
      ),
    },
  ];
}

/** For someone who has lost a seat, or may have. */
export function useOwnClaim(live: LiveTable): Banner[] {
  const t = useT();
  const { claiming, may_take_back: lost, guests, present } = live.room;
  const { seats, status } = live.latest;
  const [dismissed, setDismissed] = useState(false);
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    if (claiming || seats.length) setAsked(!seats.length);
  }, [!claiming, seats.length]);
  if (live.viewpoint.watch) return [];
  const topic = t("claim.own_topic");
  const asThemselves = status === "playing" && <PlayedBefore />; // the waiting room has its own

  if (claiming) {
    const { claimant, seat, waiting_for } = claiming;
    const alone = status === "waiting" ? "claim.ask_host" : "claim.nobody";
    const how = waiting_for.length
      ? "claim.waiting"
      : present.includes(seat)
        ? "claim.holder"
        : alone;
    const withdraw = () => {
      setAsked(false);
      return request(live, "answer-claim", { claimant, yes: false });
    };
    const buttons = (
      <>
        <ActionButton action={withdraw}>{t("claim.withdraw")}</ActionButton>
        {asThemselves}
      </>
    );
    return [{ key: "claiming", topic, text: t(how, claiming), urgent: true, buttons }];
  }
  if (dismissed) return [];
  const dismiss = (label: string) => (
    <button type="button" class="button" onClick={() => setDismissed(true)}>
      {label}
    </button>
  );
  const [seat] = lost;
  if (seat !== undefined) {
    const buttons = (
      <>
        {dismiss(t("claim.leave_it"))}
        <ActionButton primary action={() => claim(live, seat)}>
          {t("claim.take_back")}
        </ActionButton>
      </>
    );
    return [{ key: "lost", topic, text: t("claim.lost", { seats: lost }), urgent: true, buttons }];
  }
  if (seats.length || !(asked || guests.length || awaySeats(live).length)) return [];
  const buttons = (
    <>
      {status === "playing" && dismiss(t("claim.dismiss"))}
      <ThatIsMySeat live={live} />
      {asThemselves}
    </>
  );
  const refused = asked && status === "playing";
  const text = t(refused ? "claim.refused" : "claim.offer");
  return [{ key: "offer", topic, text, urgent: refused, buttons }];
}

function ThatIsMySeat({ live }: { live: LiveTable }) {
  const t = useT();
  const { chairs } = live.latest;
  const names = useSeatNames(chairs);
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setChoosing(true)}>
        {t("claim.mine")}
      </button>
      {choosing && (
        <Sheet title={t("claim.which")} onClose={close}>
          <p>{t("claim.help")}</p>
          <div class="buttons named">
            {chairs.map(
              ({ name }, seat) =>
                name && (
                  <ActionButton key={seat} action={() => claim(live, seat).then(close)}>
                    <bdi>{names[seat]}</bdi>
                  </ActionButton>
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
