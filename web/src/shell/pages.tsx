/** The pages that someone who follows a link to a table does not need. Each is loaded on demand. */
import type { ComponentType } from "preact";
import { Texts, useT } from "../i18n/texts";
import { NoticePage } from "./Problem";
import { useModule } from "./requests";
import { useOnDemandTexts } from "./wording";
// Tables use some of their styles too.
import "./home/home.css";
import "./me/me.css";
import "./setup/set-up.css";

function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loadModule = async () => ({ Page: await load() });
  return function OnDemand(props: Props) {
    const t = useT();
    const { module, tooOld } = useModule(loadModule);
    const texts = useOnDemandTexts(t.language);
    if (tooOld) return <NoticePage text={t("cannot_run")} />;
    return (
      module &&
      texts && (
        <Texts templates={texts}>
          <module.Page {...props} />
        </Texts>
      )
    );
  };
}

export const ClubPage = onDemand(async () => (await import("./club/ClubPage")).ClubPage);
export const Home = onDemand(async () => (await import("./home/Home")).Home);
export const MePage = onDemand(async () => (await import("./me/MePage")).MePage);
export const OwnerPage = onDemand(async () => (await import("./me/OwnerPage")).OwnerPage);
export const ReplayPage = onDemand(async () => (await import("./replay/ReplayPage")).ReplayPage);
export const SetUp = onDemand(async () => (await import("./setup/SetUp")).SetUp);
