import { useEffect, useState } from "preact/hooks";
import { identity } from "../../api/client";
import type { MyTable } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useFetched } from "../requests";
import { TableLine } from "./TableLine";

const REFRESH_MS = 10_000;
const AT_FIRST = 3;

export function useMyTables(): MyTable[] {
  const [version, setVersion] = useState(0);
  const tables = useFetched<MyTable[]>(identity() && "/app/me/tables", version);
  useEffect(() => {
    const timer = setInterval(() => setVersion((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return tables ?? [];
}

export function MyTables({ tables }: { tables: MyTable[] }) {
  const t = useT();
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  return (
    <section>
      <h2>{t("home.my_tables")}</h2>
      <ul class="my-tables">
        {(all ? tables : tables.slice(0, AT_FIRST)).map((table) => (
          <OpenTable key={table.id} table={table} />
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

function OpenTable({ table }: { table: MyTable }) {
  const t = useT();
  return (
    <TableLine
      href={`/t/${table.id}`}
      game={table.game}
      chairs={table.chairs}
      at={table.changed_at}
      urgent={table.my_turn}
    >
      {t(table.my_turn ? "status.my_turn" : `status.${table.status}`)}
    </TableLine>
  );
}
