import { useState } from "preact/hooks";
import { identity } from "../../api/client";
import type { MyTable } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useFetched } from "../requests";
import { useTicks } from "../useTicks";
import { TableLine } from "./TableLine";

const REFRESH_MS = 10_000;
const AT_FIRST = 3;

/** What the table wants of the player, if anything. */
const callOf = (table: MyTable) =>
  (["lost", "my_turn", "invited"] as const).find((call) => table[call]);

export function useMyTables(): MyTable[] | null {
  return useFetched<MyTable[]>(identity() && "/app/me/tables", useTicks(REFRESH_MS));
}

export function MyTables({ tables }: { tables: MyTable[] }) {
  const t = useT();
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  const atFirst = Math.max(AT_FIRST, tables.filter(callOf).length);
  return (
    <section>
      <h2>{t("home.my_tables")}</h2>
      <ul class="my-tables">
        {(all ? tables : tables.slice(0, atFirst)).map((table) => (
          <OpenTable key={table.id} table={table} />
        ))}
      </ul>
      {!all && tables.length > atFirst && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("home.more", { count: tables.length - atFirst })}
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
      urgent={!!callOf(table)}
    >
      {t(`status.${callOf(table) ?? table.status}`)}
    </TableLine>
  );
}
