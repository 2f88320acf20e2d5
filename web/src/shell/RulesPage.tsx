import { useT } from "../i18n/texts";
import { useGame } from "./games";
import { Link } from "./router";
import { TopBar } from "./TopBar";
import { WorkshopLink } from "./workshop/WorkshopLink";

export function RulesText({ view }: { view?: unknown }) {
  const t = useT();
  const { Rules } = useGame().module;
  return Rules ? <Rules view={view} /> : <p>{t(t.has("rules") ? "rules" : "rules.none")}</p>;
}

export function RulesPage() {
  const t = useT();
  const { id } = useGame().facts;
  const setUp = `/new/${id}`;
  return (
    <>
      <TopBar title={t("title")} back={setUp} />
      <main class="page narrow">
        <h2>{t("rules.heading")}</h2>
        <RulesText />
        <p class="buttons">
          <Link class="button primary" href={setUp}>
            {t("rules.play")}
          </Link>
        </p>
        <WorkshopLink game={id} />
      </main>
    </>
  );
}
