import { useEffect, useState } from "preact/hooks";
import { identity } from "../../api/client";
import type { MyTable } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { GameCover } from "../games";
import { seatNames } from "../names";
import { useFetched } from "../requests";
import { Link } from "../router";
import { useSite } from "../site";

const REFRESH_MS = 10_000;
const AT_FIRST = 3;

export function MyTables() {
  const t = useT();
  const [version, setVersion] = useState(0);
  const [all, setAll] = useState(false);
  const tables = useFetched<MyTable[]>(identity() && "/app/me/tables", version);
  useEffect(() => {
    const timer = setInterval(() => setVersion((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!tables?.length) return null;
  return (
    <section>
      <h2>{t("home.my_tables")}</h2>
      <ul class="my-tables">
        {(all ? tables : tables.slice(0, AT_FIRST)).map((table) => (
          <TableLine key={table.id} table={table} />
        ))}
      </ul>
      {!all && tables.length > AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("home.more", { count: tables.length - AT_FIRST })}
        </button>
      )}
    </section>
  );
}

function TableLine({ table }: { table: MyTable }) {
  const t = useT();
  const title = useSite().book.games[table.game]?.title ?? table.game;
  const when = new Date(table.changed_at * 1000).toLocaleString(t.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <li>
      <Link class="my-table" href={`/t/${table.id}`}>
        <GameCover id={table.game} />
        <span class="my-table-text">
          <strong>{title}</strong>
          <span class="soft">{t.list(seatNames(table.chairs, t))}</span>
          <span class="soft">{when}</span>
        </span>
        <span class={classes("badge", table.my_turn && "urgent")}>
          {t(table.my_turn ? "status.my_turn" : `status.${table.status}`)}
        </span>
      </Link>
    </li>
  );
}
