import { followLink, identity } from "../../api/client";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { go } from "../router";
import { TopBar } from "../TopBar";

/** It waits for a tap: the link works once, and a chat app's preview must not use it up. */
export function LinkPage() {
  const t = useT();
  const known = identity();
  const follow = () => followLink(location.hash.slice(1)).then(() => go("/", "replaceState"));
  return (
    <>
      <TopBar title={t("link.label")} />
      <main class="page narrow">
        <p>{t("link.arrived")}</p>
        {known && <p>{t("link.replaces", { name: known.name ?? t("name.stand_in") })}</p>}
        <ActionButton primary action={follow}>
          {t("link.follow")}
        </ActionButton>
      </main>
    </>
  );
}
