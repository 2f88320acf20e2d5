import { useEffect, useState } from "preact/hooks";
import { post, signIn } from "../../api/client";
import { recall, remember } from "../../api/stored";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { CopyField } from "../CopyField";
import { type Invited, RemoveInvited } from "./RemoveInvited";
import type { Tunnel } from "./useTunnel";
import "./invite.css";

const SLOW_MS = 30_000;

interface Props {
  tunnel: Tunnel;
  /** Where no table's invitation stands beside it. */
  showsLink?: boolean;
}

/** The host's buttons for the tunnel, and how it is doing. */
export function FriendsAbroad({ tunnel, showsLink }: Props) {
  const t = useT();
  const { state, cause, link, installer, refresh } = tunnel;
  const [invited, setInvited] = useState<Invited[] | null>(null);
  const isSlow = useLasts(state === "connecting", SLOW_MS);
  const asPlayer = <T,>(path: string, body?: object) =>
    signIn(null, t("name.stand_in"))
      .then(() => post<T>(path, body))
      .finally(refresh);
  const change = (open: boolean) => asPlayer("/app/tunnel", { open });
  return (
    <section class="abroad" aria-label={t("abroad.title")}>
      <p role="status">{t(`abroad.${isSlow ? "slow" : state}`)}</p>
      {installer && (
        <>
          <a class="button primary" href={installer.url} target="_blank" rel="noreferrer">
            {t("abroad.download")}
          </a>
          <p>{t(`abroad.install.${installer.system}`)}</p>
        </>
      )}
      {cause && !installer && (
        <details>
          <summary>{t("abroad.cause")}</summary>
          <code lang="en">{cause}</code>
        </details>
      )}
      {link && state === "open" && <NewAddress origin={new URL(link.url).origin} />}
      {link && showsLink && <CopyField label={t("abroad.link")} text={link.url} />}
      <div class="buttons">
        {state === "closed" ? (
          <ActionButton key="open" action={() => change(true)}>
            {t("abroad.start")}
          </ActionButton>
        ) : link ? (
          <>
            <ActionButton
              confirm={t("abroad.revoke.question")}
              loss={t("abroad.revoke.help")}
              action={() => asPlayer<Invited[]>("/app/tunnel/revoke").then(setInvited)}
            >
              {t("abroad.revoke")}
            </ActionButton>
            <ActionButton
              confirm={t("abroad.stop.question")}
              loss={t("abroad.stop.help")}
              action={() => change(false)}
            >
              {t("abroad.stop")}
            </ActionButton>
          </>
        ) : (
          <ActionButton key="cancel" action={() => change(false)}>
            {t("cancel")}
          </ActionButton>
        )}
      </div>
      {invited && <RemoveInvited invited={invited} onClose={() => setInvited(null)} />}
    </section>
  );
}

/** Until the host says that their friends have been told. */
function NewAddress({ origin }: { origin: string }) {
  const t = useT();
  const [told, setTold] = useState(() => recall<string>("tunnel_told") ?? origin);
  useEffect(() => remember("tunnel_told", told), [told]);
  if (told === origin) return null;
  return (
    <div class="reminder" role="alert">
      <p>{t("abroad.moved")}</p>
      <button type="button" class="button" onClick={() => setTold(origin)}>
        {t("lesson_dismiss")}
      </button>
    </div>
  );
}

function useLasts(holds: boolean, ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    setHasLasted(false);
    const timer = setTimeout(() => setHasLasted(holds), ms);
    return () => clearTimeout(timer);
  }, [holds, ms]);
  return holds && hasLasted;
}
