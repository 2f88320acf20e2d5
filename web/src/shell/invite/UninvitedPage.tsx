import { useEffect, useState } from "preact/hooks";
import { currentRoute, invitationKey } from "../../api/address";
import { acceptInvitation, failedWith, TRANSIENT } from "../../api/client";
import { useT } from "../../i18n/texts";
import { PasteLink } from "../alerts/PasteLink";
import { FollowLink } from "../me/LinkPage";
import { PlayedBefore } from "../me/PlayedBefore";
import { RETRY_MS } from "../requests";
import { TopBar } from "../TopBar";

/** Stands in for every page, to a stranger at the tunnel. With a key it passes by itself. */
export function UninvitedPage() {
  const t = useT();
  const [key, setKey] = useState(invitationKey);
  const [error, setError] = useState<unknown>(null);
  const way = currentRoute().path.slice(1);
  useEffect(() => {
    const follow = () => setKey(invitationKey());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    let timer = 0;
    const accept = () =>
      acceptInvitation(t("name.stand_in")).catch((refusal) => {
        setError(refusal);
        if (failedWith(refusal, ...TRANSIENT)) timer = setTimeout(accept, RETRY_MS);
      });
    setError(null);
    if (key) accept();
    return () => clearTimeout(timer);
  }, [key]);
  if (key && !error) return null;
  return (
    <>
      <TopBar title={t("app.name")} back={null} />
      <main class="page narrow">
        {way === "key" || way === "link" ? (
          <FollowLink way={way} />
        ) : (
          <>
            <p role="status">{error ? t.error(error) : t("refuse.invitation_needed")}</p>
            <PlayedBefore />
          </>
        )}
        <PasteLink />
      </main>
    </>
  );
}
