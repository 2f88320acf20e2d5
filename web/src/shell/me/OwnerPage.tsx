import { currentRoute } from "../../api/address";
import { post, signIn } from "../../api/client";
import { refreshSession } from "../../api/session";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { go, Link } from "../router";
import { TopBar } from "../TopBar";
import { useSession } from "./useSession";

/** Where the link that the server prints leads. Like a personal link, it waits for a tap. */
export function OwnerPage() {
  const t = useT();
  const { profile } = useSession();
  const become = async () => {
    await signIn(null, t("name.stand_in"));
    await refreshSession(() => post("/app/owner", { code: currentRoute().fragment }));
    go("/owner", "replaceState");
  };
  return (
    <>
      <TopBar title={t("owner.title")} />
      <main class="page narrow">
        <p role="status">{t(profile?.is_owner ? "owner.is" : "owner.help")}</p>
        {profile?.is_owner ? (
          <Link class="button primary" href="/">
            {t("home")}
          </Link>
        ) : (
          <ActionButton primary action={become}>
            {t("owner.become")}
          </ActionButton>
        )}
      </main>
    </>
  );
}
