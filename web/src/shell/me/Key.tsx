import { useEffect, useState } from "preact/hooks";
import { post } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import { makeKey, noteKeyIsSafe } from "../../api/recovery";
import { recall, remember } from "../../api/stored";
import { findSavedToken } from "../../api/tokens";
import type { Invitation } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { CopyField } from "../CopyField";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { isBigScreen, useSession } from "./useSession";
import "./returning.css";

const QUIET_MS = 3 * 24 * 3_600_000;

/** Until the player has a key, and has said that it is somewhere safe. */
export function useLacksKey(): boolean {
  const { token, profile } = useSession();
  const kept = findSavedToken(token);
  const isSafe = profile?.has_key && (!kept?.key || kept.keyIsSafe);
  return !ON_DEVICE && !!profile && !isSafe && !isBigScreen();
}

export function KeyReminder() {
  const t = useT();
  const lacksKey = useLacksKey();
  const [putOffAt, setPutOffAt] = useState(() => recall<number>("key_put_off") ?? 0);
  if (!lacksKey || Date.now() < putOffAt + QUIET_MS) return null;
  const putOff = () => {
    remember("key_put_off", Date.now());
    setPutOffAt(Date.now());
  };
  return (
    <div class="reminder">
      <p>{t("key.why")}</p>
      <div class="buttons">
        <KeyButton label={t("key.get")} />
        <button type="button" class="button" onClick={putOff}>
          {t("key.later")}
        </button>
      </div>
    </div>
  );
}

export function KeyButton({ label }: { label?: string }) {
  const t = useT();
  const { profile } = useSession();
  const [open, setOpen] = useState(false);
  const show = async () => {
    if (!profile?.has_key) await makeKey(false);
    setOpen(true);
  };
  if (isBigScreen()) return null;
  return (
    <>
      <ActionButton action={show}>{label ?? t("key.title")}</ActionButton>
      {open && <KeySheet onClose={() => setOpen(false)} />}
    </>
  );
}

function KeySheet({ onClose }: { onClose(): void }) {
  const t = useT();
  const { token, profile } = useSession();
  const kept = findSavedToken(token);
  const done = () => {
    onClose();
    noteKeyIsSafe();
  };
  return (
    <Sheet title={t("key.of", { name: profile?.name ?? "" })} onClose={onClose}>
      {kept?.key ? <ShownKey key={kept.key} code={kept.key} /> : <p>{t("key.elsewhere")}</p>}
      <div class="buttons confirm">
        {(kept?.keyIsSafe || !kept?.key) && <ReplaceKey />}
        {kept?.key && (
          <button type="button" class="button primary" onClick={done}>
            {t("key.safe")}
          </button>
        )}
      </div>
    </Sheet>
  );
}

function ShownKey({ code }: { code: string }) {
  const t = useT();
  const [qr, setQr] = useState<string | null>();
  useEffect(() => {
    post<Invitation>("/app/me/key-links", { code }).then(
      ({ links }) => setQr(links[0]?.qr ?? null),
      () => setQr(null), // the key is whole without it
    );
  }, [code]);
  return (
    <div class="shown-key">
      <p>{t("key.keep")}</p>
      <p class="key-groups" translate={false}>
        {code.split("-").map((group, at) => (
          <span key={at}>{group} </span>
        ))}
      </p>
      {qr !== null && <div class="key-qr">{qr && <img src={qr} alt={t("key.qr")} />}</div>}
      <CopyField label={t("key.label")} text={code} />
      <p class="soft">{t("key.use")}</p>
    </div>
  );
}

function ReplaceKey() {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  return (
    <>
      <button type="button" class="button" disabled={busy} onClick={() => setAsking(true)}>
        {t("key.replace")}
      </button>
      {asking && (
        <Confirm
          question={t("key.replace.ask")}
          yes={t("key.replace.yes")}
          onYes={() => run(() => makeKey(true))}
          onClose={() => setAsking(false)}
        >
          <p>{t("key.replace.help")}</p>
        </Confirm>
      )}
      {error ? <ProblemLine error={error} /> : null}
    </>
  );
}
