import { useState } from "preact/hooks";
import { post, Refused, signIn } from "../../api/client";
import type { Shelved } from "../../api/types";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";

const LARGEST_MB = 2;

export function Upload() {
  const t = useT();
  const { busy, error, run } = useAction();
  const [flawed, setFlawed] = useState<Shelved | null>(null);
  const send = async (file: File) => {
    setFlawed(null);
    if (file.size > LARGEST_MB * 1024 * 1024) {
      throw new Refused({ status: 413, key: "upload.too_large", args: { most: LARGEST_MB } });
    }
    await signIn(null, t("name.stand_in"));
    const shelved = await post<Shelved>("/app/records", file);
    if (shelved.warnings.length) setFlawed(shelved);
    else go(`/replay/${shelved.id}`);
  };
  const choose = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const file = field.files?.[0];
    if (file) run(() => send(file).finally(() => field.form?.reset()));
  };
  return (
    <form class="panel upload">
      <h2>{t("upload.title")}</h2>
      <p class="soft">{t("upload.help")}</p>
      <label class="button">
        {t(busy ? "upload.reading" : "upload.choose")}
        <input class="unseen" type="file" disabled={busy} onChange={choose} />
      </label>
      <ProblemLine error={error} />
      {flawed && (
        <div role="status">
          <p>{t("upload.warnings")}</p>
          <ul lang="en">
            {flawed.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
          <Link class="button primary" href={`/replay/${flawed.id}`}>
            {t("replay.title")}
          </Link>
        </div>
      )}
    </form>
  );
}
