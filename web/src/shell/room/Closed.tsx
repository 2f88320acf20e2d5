import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Link } from "../router";
import { TopBar } from "../TopBar";
import type { LiveTable } from "../table/useLiveTable";

/** The key of the text that says why a table was closed. */
export const whyClosed = ({ closed_because: why }: Update) =>
  why === "host" ? "refuse.closed" : `refuse.closed_${why}`;

/** A table that was closed before its game began. */
export function Closed({ live }: { live: LiveTable }) {
  const t = useT();
  const { follows } = live.room;
  return (
    <>
      <TopBar title={t("app.name")} />
      <main class="page narrow">
        <p role="status">{t(whyClosed(live.latest))}</p>
        <div class="buttons">
          {follows && (
            <Link class="button primary" href={`/t/${follows}`}>
              {t("result.last_game")}
            </Link>
          )}
          <Link class="button" href="/">
            {t("home")}
          </Link>
        </div>
      </main>
    </>
  );
}
