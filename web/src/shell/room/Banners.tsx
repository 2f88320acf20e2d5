import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { identity, signIn } from "../../api/client";
import type { Room } from "../../api/types";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { ActionButton } from "../ActionButton";
import { type LiveTable, request } from "../table/useLiveTable";
import { awaySeats } from "./presence";
import "./room.css";

/** A reload or a change of network is over sooner than this. */
const MISSED_AFTER_MS = 5000;

/** What the table, rather than the game, has to ask of this player. */
export function Banners({ live }: { live: LiveTable }) {
  const t = useT();
  const { latest, room } = live;
  if (latest.status !== "playing") return null;
  const stoodIn = latest.seats.filter((seat) => latest.chairs[seat]?.stand_in);
  return (
    <section class="banners" aria-live="polite" aria-label={t("banners")}>
      {stoodIn.length > 0 && (
        <Banner text={t("stand_in.playing", { seats: stoodIn })}>
          <ActionButton primary action={() => request(live, "back")}>
            {t("stand_in.back")}
          </ActionButton>
        </Banner>
      )}
      {room.undo && <UndoBanner live={live} undo={room.undo} />}
      {room.claims.map(({ claimant, seat }) => (
        <Banner key={claimant} text={t("claim.asked", { seat })}>
          <YesOrNo answer={(yes) => request(live, "answer-claim", { claimant, yes })} />
        </Banner>
      ))}
      {room.may_stand_in.map((seat) => (
        <MissedBanner key={seat} live={live} seat={seat} />
      ))}
      {!latest.seats.length && !live.vantage.watch && <LostSeatBanner live={live} />}
    </section>
  );
}

function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <p>{text}</p>
      {children}
    </div>
  );
}

function YesOrNo({ answer }: { answer(yes: boolean): Promise<unknown> }) {
  const t = useT();
  return (
    <>
      <ActionButton action={() => answer(false)}>{t("answer.no")}</ActionButton>
      <ActionButton primary action={() => answer(true)}>
        {t("answer.yes")}
      </ActionButton>
    </>
  );
}

function UndoBanner({ live, undo }: { live: LiveTable; undo: NonNullable<Room["undo"]> }) {
  const t = useT();
  const { seats } = live.latest;
  const answer = (yes: boolean) => request(live, "answer-undo", { yes });
  if (undo.waiting_for.some((seat) => seats.includes(seat))) {
    return (
      <Banner text={t("undo.asked", undo)}>
        <YesOrNo answer={answer} />
      </Banner>
    );
  }
  return (
    <Banner text={t("undo.waiting", undo)}>
      {seats.includes(undo.seat) && (
        <ActionButton action={() => answer(false)}>{t("undo.withdraw")}</ActionButton>
      )}
    </Banner>
  );
}

/** For someone who was here and has gone. In a slow game, being away is nothing to remark on. */
function MissedBanner({ live, seat }: { live: LiveTable; seat: number }) {
  const t = useT();
  const [missed, setMissed] = useState(false);
  const [excused, setExcused] = useState(false);
  const gone = live.seen.includes(seat) && !live.latest.seats.includes(seat);
  useEffect(() => {
    const timer = setTimeout(() => setMissed(true), MISSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!gone || !missed || excused || !live.latest.actors.includes(seat)) return null;
  return (
    <Banner text={t("stand_in.gone", { seat })}>
      <ActionButton primary action={() => request(live, "stand-in", { seat })}>
        {t("stand_in.call")}
      </ActionButton>
      <IconButton icon="close" label={t("stand_in.wait")} onClick={() => setExcused(true)} />
    </Banner>
  );
}

function LostSeatBanner({ live }: { live: LiveTable }) {
  const t = useT();
  const { names } = useTable();
  const [state, setState] = useState<"offered" | "choosing" | "dismissed">("offered");
  const { claiming } = live.room;
  const away = awaySeats(live);
  const [asked, setAsked] = useState<number | null>(null);
  useEffect(() => {
    if (claiming !== null) setAsked(claiming);
  }, [claiming]);
  if (claiming !== null) return <Banner text={t("claim.waiting", { seat: claiming })} />;
  if (!away.length || state === "dismissed") return null;
  const refused = asked !== null && away.includes(asked);
  return (
    <Banner text={t(refused ? "claim.refused" : "claim.offer")}>
      <button type="button" class="button" onClick={() => setState("choosing")}>
        {t("claim.mine")}
      </button>
      <IconButton icon="close" label={t("claim.dismiss")} onClick={() => setState("dismissed")} />
      {state === "choosing" && (
        <Sheet title={t("claim.which")} onClose={() => setState("offered")}>
          <p>{t("claim.help")}</p>
          <div class="buttons">
            {away.map((seat) => (
              <ActionButton
                key={seat}
                action={() => claim(live, seat).then(() => setState("offered"))}
              >
                <bdi>{names[seat]}</bdi>
              </ActionButton>
            ))}
          </div>
        </Sheet>
      )}
    </Banner>
  );
}

export async function claim(live: LiveTable, seat: number): Promise<void> {
  const name = identity()?.name ?? live.latest.chairs[seat]?.name ?? "";
  await signIn(name, name);
  live.connection.connect();
  await request(live, "claim", { seat });
}
