import { useT } from "../i18n/texts";
import { Link } from "./router";
import { TopBar } from "./TopBar";

export function ProblemLine({ error }: { error: unknown }) {
  const t = useT();
  return (
    <p class="problem" role="alert">
      {error ? t.error(error) : null}
    </p>
  );
}

/** A page that has nothing to show but one sentence. */
export function NoticePage({ text }: { text: string }) {
  const t = useT();
  return (
    <>
      <TopBar title={t("app.name")} />
      <main class="page narrow">
        <p role="status">{text}</p>
        <Link class="button" href="/">
          {t("home")}
        </Link>
      </main>
    </>
  );
}
