import { useState } from "preact/hooks";
import { refusedFor } from "../../api/refused";
import { useT } from "../../i18n/texts";
import { useSetting } from "../settings";
import { Checkbox } from "../setup/Field";
import { obstacle } from "./notifications";
import { usePushFailure } from "./push";

/** The one switch for notices of my turn. Turning it on must come from a tap. */
export function useNotify(): [boolean, (on: boolean) => Promise<void>] {
  const [wanted, setWanted] = useSetting("notify");
  const [, setAnswer] = useState<NotificationPermission>();
  const change = async (on: boolean) => {
    const answer = on ? await Notification.requestPermission() : undefined;
    setAnswer(answer);
    setWanted(answer === "granted");
  };
  return [wanted && obstacle() === null, change];
}

export function NotifySetting() {
  const t = useT();
  const [on, change] = useNotify();
  const failure = usePushFailure();
  const why = obstacle();
  if (why && why !== "denied") return <p class="field soft">{t(`notify.${why}`)}</p>;
  let help = t(why ? "notify.denied" : "notify.help");
  if (on && failure) {
    const cause = refusedFor(failure, "push_service") ? t.error(failure) : t("notify.no_push");
    help = `${cause} ${t("notify.page_only")}`;
  }
  return <Checkbox label={t("notify.label")} help={help} checked={on} onChange={change} />;
}
