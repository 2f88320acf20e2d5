import { getFile } from "../api/client";
import { useT } from "../i18n/texts";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";

/** A closed server asks for the token, which a plain link cannot send and must not hold. */
export function RecordLink({ table, class: look }: { table: string; class?: string }) {
  const t = useT();
  const { error, run } = useAction();
  const path = `/tables/${table}/record`;
  const save = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const href = URL.createObjectURL(await getFile(path));
      Object.assign(document.createElement("a"), {
        href,
        download: `hoitoi-${table}.json`,
      }).click();
    });
  };
  return (
    <>
      <a class={look} href={`/api${path}`} download onClick={save}>
        {t("result.record")}
      </a>
      {error ? <ProblemLine error={error} /> : null}
    </>
  );
}
