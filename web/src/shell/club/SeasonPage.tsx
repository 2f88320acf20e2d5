import { useEffect, useState } from "preact/hooks";
import { get } from "../../api/client";
import { useT } from "../../i18n/texts";
import { NoticePage } from "../Problem";
import { TopBar } from "../TopBar";
import { Download } from "./Download";
import { Evenings } from "./Noticeboard";
import { Standings } from "./Standings";
import type { Season } from "./types";
import { dayOf } from "./words";

export function SeasonPage({ id }: { id: string }) {
  const t = useT();
  const [season, setSeason] = useState<Season | null>(null);
  const [problem, setProblem] = useState<unknown>(null);
  useEffect(() => {
    get<Season>(`/app/seasons/${id}`).then(setSeason, setProblem);
  }, [id]);
  if (!season) return <NoticePage text={problem ? t.error(problem) : t("table.connecting")} />;
  return (
    <>
      <TopBar title={season.name} />
      <main class="page evening-season">
        <section class="panel">
          <h2>{t("club.season_standings")}</h2>
          <Standings
            lines={season.standings}
            parts={season.evenings.map((each) => dayOf(each.created_at, t))}
          />
          <p class="soft">{t("club.how_season")}</p>
          <div class="buttons">
            <Download path={`/app/seasons/${id}/csv`} />
          </div>
        </section>
        <Evenings evenings={season.evenings} />
      </main>
    </>
  );
}
