import { ON_DEVICE } from "../../api/host";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import type { Banner } from "../room/Banners";
import { useSetting } from "../settings";
import type { LiveTable } from "../table/useLiveTable";
import { useNotify } from "./NotifySetting";
import { obstacle } from "./notifications";
import { usePushFailure } from "./push";

const SLOW_CLOCK_SECONDS = 3600;

/** Offers notices, until it is answered, to someone whom other people will wait for. */
export function useNotifyOffer({ latest, viewpoint }: LiveTable): Banner[] {
  const t = useT();
  const [on, change] = useNotify();
  const [offering, setOffering] = useSetting("offer_notify");
  const failure = usePushFailure();
  const { seats, chairs, move_seconds } = latest;
  const withOthers = chairs.some((chair, seat) => !seats.includes(seat) && isForAPerson(chair));
  if (ON_DEVICE || !offering || viewpoint.watch || !seats.length || !withOthers) return [];

  const why = obstacle();
  // Plain http is how friends play in one room, where nobody needs a notice.
  const inOneRoom = why === "plain_http" && (move_seconds ?? 0) < SLOW_CLOCK_SECONDS;
  if ((on && !failure) || inOneRoom || why === "denied" || why === "unsupported") return [];

  const dismiss = (label: string) => (
    <button type="button" class="button" onClick={() => setOffering(false)}>
      {label}
    </button>
  );
  const banner = { key: "notify", topic: t("notify.topic") };
  if (why || on) {
    const text = why ? t(`notify.${why}`) : `${t("notify.no_push")} ${t("notify.page_only")}`;
    return [{ ...banner, text, buttons: dismiss(t("notify.understood")) }];
  }
  const buttons = (
    <>
      {dismiss(t("notify.decline"))}
      <ActionButton primary action={() => change(true)}>
        {t("notify.accept")}
      </ActionButton>
    </>
  );
  return [{ ...banner, text: t("notify.offer"), buttons }];
}

const isForAPerson = ({ bot, stand_in }: LiveTable["latest"]["chairs"][number]) => !bot || stand_in;
