import { useEffect, useState } from "preact/hooks";
import { failedWith, get, TRANSIENT } from "../../api/client";
import type { ReplayStep, Update } from "../../api/types";
import { Texts, useT } from "../../i18n/texts";
import { GameScope } from "../games";
import { useSeatNames } from "../names";
import { NoticePage } from "../Problem";
import { RETRY_MS } from "../requests";
import { useSite } from "../site";
import { Replay } from "./Replay";

export function ReplayPage({ id }: { id: string }) {
  const t = useT();
  const [found, setFound] = useState<[Update, ReplayStep[]] | null>(null);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const ask = () =>
      Promise.all([
        get<Update>(`/tables/${id}`),
        get<ReplayStep[]>(`/app/tables/${id}/steps`),
      ]).then(setFound, setError);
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
