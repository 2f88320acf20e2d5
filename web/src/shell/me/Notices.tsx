import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settleRecovery } from "../../api/recovery";
import type { RecoveryRequest, Session } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { chime } from "../alerts/chime";
import { mayNotify, notify } from "../alerts/notifications";
import { setting } from "../settings";
import { ReturnSheet } from "./PlayedBefore";
import { RequestSheet } from "./RequestSheet";
import { isBigScreen, useSession } from "./useSession";
import "./returning.css";

const GREETING_MS = 4000;

/** Above every page: what cannot wait until the player happens to look for it. */
export function Notices() {
  const t = useT();
  const { recovered, profile, asking, epoch } = useSession();
  const [request] = profile?.requests ?? [];
  return (
    <>
      {recovered && !isBigScreen() ? (
        <Notice key={recovered.at} text={t("recovered.title")}>
          {(close) => <RecoveredSheet recovered={recovered} onClose={close} />}
        </Notice>
      ) : request ? (
        <Request key={request.id} request={request} />
      ) : (
        asking &&
        !isBigScreen() && (
          <Notice text={t(asking.state === "refused" ? "return.not_let_in" : "return.pending")}>
            {(close) => <ReturnSheet onClose={close} />}
          </Notice>
        )
      )}
      {epoch > 0 && profile && <Greeting key={epoch} name={profile.name} />}
    </>
  );
}

function Notice(props: { text: string; children(close: () => void): ComponentChildren }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <aside class="notice">
      <p role="alert">{props.text}</p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("notice.open")}
      </button>
      {open && props.children(() => setOpen(false))}
    </aside>
  );
}

function Request({ request }: { request: RecoveryRequest }) {
  const t = useT();
  const text = t("owner.asked", { name: request.name });
  useEffect(() => {
    if (setting("sound")) chime();
    if (document.hidden && setting("notify") && mayNotify()) notify("owner", t("app.name"), text);
  }, []);
  return (
    <Notice text={text}>{(close) => <RequestSheet request={request} onClose={close} />}</Notice>
  );
}

function RecoveredSheet(props: { recovered: NonNullable<Session["recovered"]>; onClose(): void }) {
  const t = useT();
  const { token, at } = props.recovered;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return (
    <Sheet title={t("recovered.title")} onClose={props.onClose}>
      <p>{t("recovered.help", { when: new Date(at * 1000).toLocaleString(t.language, style) })}</p>
      <div class="buttons">
        <ActionButton
          confirm={t("recovered.accept.ask")}
          action={() => settleRecovery("accept", token)}
        >
          {t("recovered.accept")}
        </ActionButton>
        <ActionButton
          primary
          confirm={t("recovered.reverse.ask")}
          action={() => settleRecovery("reverse", token)}
        >
          {t("recovered.reverse")}
        </ActionButton>
      </div>
    </Sheet>
  );
}

function Greeting({ name }: { name: string }) {
  const t = useT();
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), GREETING_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown ? (
    <p class="toast" role="status">
      {t("return.welcome", { name })}
    </p>
  ) : null;
}
