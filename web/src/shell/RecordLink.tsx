import { recordUrl } from "../api/client";
import { useT } from "../i18n/texts";
import { useLoaded } from "./requests";
import { useTicks } from "./useTicks";

const RENEW_MS = 3_600_000;

export function RecordLink({ table, class: look }: { table: string; class?: string }) {
  const t = useT();
  const url = useLoaded(recordUrl, table, useTicks(RENEW_MS)) ?? undefined;
  return (
    <a class={look} href={url} download={url && `hoitoi-${table}.json`}>
      {t("result.record")}
    </a>
  );
}
