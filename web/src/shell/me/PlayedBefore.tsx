import { useState } from "preact/hooks";
import { ON_DEVICE } from "../../api/host";
import { requestRecovery, signInWith, switchTo, withdrawRecovery } from "../../api/recovery";
import type { PendingRecovery } from "../../api/session";
import { findSavedToken, savedTokens } from "../../api/tokens";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { LineForm } from "../LineForm";
import { isBigScreen, useSession } from "./useSession";
import "./returning.css";

interface Props {
  /** The server's, for a browser that has given it but has no token to show for it. */
  password?: string;
}

/** Once the browser is that player, the page starts afresh at the same address. */
export function PlayedBefore({ password }: Props) {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (ON_DEVICE || isBigScreen()) return null;
  return (
    <>
      <button type="button" class="button played-before" onClick={() => setOpen(true)}>
        {t("return.open")}
      </button>
      {open && <ReturnSheet password={password} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For the home page of a browser with no player, and why if it has had one. */
export function Unrecognised() {
  const t = useT();
  const { token, database } = useSession();
  const kept = token || !database ? [] : savedTokens();
  if (!kept.length) return <PlayedBefore />;
  const wasHere = kept.some((each) => each.database === database);
  return (
    <div class="reminder">
      <p>{t(wasHere ? "return.signed_out" : "return.other_data")}</p>
      <PlayedBefore />
    </div>
  );
}

export function ReturnSheet({ password, onClose }: Props & { onClose(): void }) {
  const t = useT();
  const { asking, tokens, name } = useSession();
  return (
    <Sheet title={t("return.open")} onClose={onClose}>
      {asking ? (
        <Waiting asking={asking} />
      ) : (
        <>
          {tokens.length > 1 && <Others tokens={tokens.slice(1)} />}
          <p>{t("return.key")}</p>
          <div class="key-form">
            <LineForm
              label={t("key.label")}
              action={t("return.use_key")}
              field={{ autocomplete: "off", autocapitalize: "characters", spellcheck: false }}
              onLine={(code) => signInWith("key", code, password).then(onClose)}
            />
          </div>
          <h3>{t("return.no_key")}</h3>
          <p>{t("return.ask.help")}</p>
          <LineForm
            label={t("return.name")}
            action={t("return.ask")}
            field={{ autocomplete: "off" }}
            onLine={(typed) => requestRecovery(typed, password)}
          />
          {name && <p class="soft">{t("link.replaces", { name })}</p>}
        </>
      )}
    </Sheet>
  );
}

function Others({ tokens }: { tokens: string[] }) {
  const t = useT();
  return (
    <div class="buttons">
      {tokens.map((token) => (
        <ActionButton key={token} action={() => switchTo(token)}>
          {t("return.switch", { name: findSavedToken(token)?.name ?? t("name.stand_in") })}
        </ActionButton>
      ))}
    </div>
  );
}

function Waiting({ asking: { state, name, number } }: { asking: PendingRecovery }) {
  const t = useT();
  const isRefused = state === "refused";
  return (
    <>
      <div role="status">
        <p>{t(isRefused ? "return.refused" : "return.waiting", { name })}</p>
        {!isRefused && <p class="request-number">{number}</p>}
        {state === "no_owner" && <p class="problem">{t("return.no_owner")}</p>}
      </div>
      <div class="buttons">
        <ActionButton action={withdrawRecovery}>
          {t(isRefused ? "lesson_dismiss" : "return.withdraw")}
        </ActionButton>
      </div>
    </>
  );
}
