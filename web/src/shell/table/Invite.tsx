import { useRef, useState } from "preact/hooks";
import { identity, post } from "../../api/client";
import type { Invitation } from "../../api/types";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import "./invite.css";

/** The table's link and QR code, under an address that a phone can reach. */
export function Invite({ table }: { table: string }) {
  const t = useT();
  const [version, setVersion] = useState(0);
  const [chosen, setChosen] = useState(0);
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { busy, error, run } = useAction();
  const invitation = useFetched<Invitation>(`/app/tables/${table}/invitation`, version);
  if (!invitation) return null;

  const link = invitation.links[chosen % invitation.links.length];
  if (!link) {
    const open = () => post("/app/network").then(() => setVersion(version + 1));
    return invitation.can_open && identity() ? (
      <div class="invite">
        <p>{t("invite.closed")}</p>
        <button type="button" class="button primary" disabled={busy} onClick={() => run(open)}>
          {t("invite.let_friends_join")}
        </button>
        <ProblemLine error={error} />
      </div>
    ) : (
      <p>{t("invite.no_address")}</p>
    );
  }

  const copy = () => {
    field.current?.select();
    // Over plain http there is no `navigator.clipboard`, but the old way works everywhere.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="invite">
      <img src={link.qr} alt={t("invite.qr")} />
      <div class="invite-link">
        <input ref={field} class="input" readOnly aria-label={t("invite.link")} value={link.url} />
        <button type="button" class="button" onClick={copy}>
          {t(copied ? "invite.copied" : "invite.copy")}
        </button>
      </div>
      <p class="soft">{t(link.url.startsWith("https") ? "invite.help" : "invite.help_wifi")}</p>
      {invitation.links.length > 1 && (
        <button type="button" class="button" onClick={() => setChosen(chosen + 1)}>
          {t("invite.other_address")}
        </button>
      )}
    </div>
  );
}
