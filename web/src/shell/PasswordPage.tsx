import { useState } from "preact/hooks";
import { enter } from "../api/client";
import { useT } from "../i18n/texts";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";
import { TopBar } from "./TopBar";
import "./name-form.css";

/** Stands in for every page of a closed server. The address stays, so an invitation goes on. */
export function PasswordPage() {
  const t = useT();
  const [password, setPassword] = useState("");
  const { busy, error, run } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => enter(password, t("name.stand_in")));
  };
  return (
    <>
      <TopBar title={t("app.name")} back={null} />
      <main class="page narrow">
        <p>{t("password.help")}</p>
        <form class="name-form" onSubmit={submit}>
          <label>
            {t("password.label")}
            <input
              class="input"
              type="password"
              required
              autofocus
              autocomplete="current-password"
              value={password}
              onInput={(event) => setPassword(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary" disabled={busy}>
            {t("password.enter")}
          </button>
          <ProblemLine error={error} />
        </form>
      </main>
    </>
  );
}
