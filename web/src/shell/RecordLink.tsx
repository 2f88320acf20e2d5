import type { Download } from "../api/types";
import { useT } from "../i18n/texts";
import { useFetched } from "./requests";
import { useTicks } from "./useTicks";

const RENEW_MS = 3_600_000;

/** On a closed server the address lasts for a day, since it stands in for the password. */
export function RecordLink({ table, class: look }: { table: string; class?: string }) {
  const t = useT();
  const url = useFetched<Download>(`/app/tables/${table}/download`, useTicks(RENEW_MS))?.url;
  return (
    <a class={look} href={url} download={url && `hoitoi-${table}.json`}>
      {t("result.record")}
    </a>
  );
}
