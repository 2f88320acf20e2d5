import { EveningPage } from "./EveningPage";
import { PlanPage } from "./PlanPage";
import { SeasonPage } from "./SeasonPage";
import "./club.css";

/** `/club`, `/season/ID`, `/e/ID` and `/screen/e/ID`. */
export function ClubPage({ path }: { path: string }) {
  const id = path.slice(path.lastIndexOf("/") + 1);
  if (path.startsWith("/club")) return <PlanPage />;
  if (path.startsWith("/season/")) return <SeasonPage key={path} id={id} />;
  return <EveningPage key={path} id={id} screen={path.startsWith("/screen/")} />;
}
