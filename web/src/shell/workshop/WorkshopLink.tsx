import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { Link } from "../router";
import { useSite, useTitles } from "../site";
import { loaderOf } from "./WorkshopPage";
import "./workshop.css";

/** Nothing, for a game that has no workshop. */
export function WorkshopLink({ game }: { game: string }) {
  const t = useT();
  const title = useTitles()(game);
  if (!loaderOf(game)) return null;
  return (
    <Link class="button workshop-link" href={`/workshop/${game}`}>
      <Icon name="pencil" />
      <span>
        {t("workshop.of", { title })}
        <span class="soft">{t("workshop.blurb")}</span>
      </span>
    </Link>
  );
}

/** The same, in one word. */
export function WorkshopButton({ game }: { game: string }) {
  const t = useT();
  if (!loaderOf(game)) return null;
  return (
    <Link class="button" href={`/workshop/${game}`}>
      <Icon name="pencil" />
      {t("workshop.title")}
    </Link>
  );
}

export function WorkshopLinks() {
  return (
    <>
      {useSite().games.map(({ id }) => (
        <WorkshopLink key={id} game={id} />
      ))}
    </>
  );
}
