import { useState } from "preact/hooks";
import { currentRoute } from "../api/address";
import { givePassword } from "../api/client";
import { refusedFor } from "../api/refused";
import { useT } from "../i18n/texts";
import { PasteLink } from "./alerts/PasteLink";
import { LineForm } from "./LineForm";
import { FollowLink } from "./me/LinkPage";
import { PlayedBefore } from "./me/PlayedBefore";
import { TopBar } from "./TopBar";

const NOT_AS_A_NEWCOMER = ["no_newcomers", "invitation_needed", "invitation_revoked"];

/** Stands in for every page of a closed server. The address stays, so an invitation goes on. */
export function PasswordPage() {
  const t = useT();
  // It was right, but the server takes no newcomers. Someone who has played here is none.
  const [password, setPassword] = useState<string | null>(null);
  const way = currentRoute().path.slice(1);
  const isLink = way === "key" || way === "link";
  const give = (typed: string) =>
    givePassword(typed, t("name.stand_in")).catch((error) => {
      if (NOT_AS_A_NEWCOMER.some((key) => refusedFor(error, key))) setPassword(typed);
      throw error;
    });
  return (
    <>
      <TopBar title={t("app.name")} back={null} />
      <main class="page narrow">
        {isLink && password !== null ? (
          <FollowLink way={way} password={password} />
        ) : (
          <>
            <p>{t("password.help")}</p>
            <LineForm
              label={t("password.label")}
              action={t("password.enter")}
              field={{ type: "password", autofocus: true, autocomplete: "current-password" }}
              onLine={give}
            />
          </>
        )}
        {password !== null && <PlayedBefore password={password} />}
        <PasteLink />
      </main>
    </>
  );
}
