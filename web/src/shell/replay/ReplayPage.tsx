import { useEffect, useState } from "preact/hooks";
import { currentRoute } from "../../api/address";
import { failedWith, get, TRANSIENT } from "../../api/client";
import type { ReplayStep, Update } from "../../api/types";
import { Texts, useT } from "../../i18n/texts";
import { GameScope } from "../games";
import { useSeatNames } from "../names";
import { NoticePage } from "../Problem";
import { RETRY_MS } from "../requests";
import { useSite } from "../site";
import { placeIn } from "./place";
import { Replay } from "./Replay";
import { stepsOf } from "./useReplay";

async function replayOf(id: string): Promise<[Update, ReplayStep[]]> {
  const table = await get<Update>(`/tables/${id}`);
  const { seat } = placeIn(currentRoute().query, table.chairs.length, 0, table.seat);
  return [table, await stepsOf(id, seat)];
}

export function ReplayPage({ id }: { id: string }) {
  const t = useT();
  const [found, setFound] = useState<[Update, ReplayStep[]] | null>(null);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const ask = () => replayOf(id).then(setFound, setError);
    if (error && !failedWith(error, ...TRANSIENT)) return;
    const timer = setTimeout(ask, error ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [id, error]);
  const [table, steps = []] = found ?? [];
  const game = useSite().games.find((each) => each.id === table?.game);
  const names = useSeatNames(table?.chairs ?? []);
  if (!table || !game) return <NoticePage text={error ? t.error(error) : t("table.connecting")} />;
  return (
    <GameScope game={game} options={table.options}>
      <Texts names={names}>
        <Replay table={table} steps={steps} names={names} />
      </Texts>
    </GameScope>
  );
}
