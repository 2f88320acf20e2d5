/** A game has a workshop if its folder has `workshop/index.ts`. Only this page loads it. */
import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { inLanguage, type TextFile } from "../../i18n/format";
import { Texts, useT } from "../../i18n/texts";
import { useGame } from "../games";
import { NoticePage } from "../Problem";
import { useModule } from "../requests";

export interface WorkshopModule {
  Workshop: ComponentType;
  texts: TextFile;
}

const WORKSHOPS = import.meta.glob<WorkshopModule>("../../games/*/workshop/index.ts", {
  import: "default",
});

export const loaderOf = (game: string) => WORKSHOPS[`../../games/${game}/workshop/index.ts`];

export function WorkshopPage() {
  const t = useT();
  const load = loaderOf(useGame().facts.id);
  return load ? <Loaded load={load} /> : <NoticePage text={t("workshop.none")} />;
}

function Loaded({ load }: { load(): Promise<WorkshopModule> }) {
  const t = useT();
  const { module, tooOld } = useModule(load);
  const templates = useMemo(
    () => inLanguage(module?.texts ?? {}, t.language),
    [module, t.language],
  );
  if (tooOld) return <NoticePage text={t("cannot_run")} />;
  return (
    module && (
      <Texts templates={templates}>
        <module.Workshop />
      </Texts>
    )
  );
}
