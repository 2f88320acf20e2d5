import { useState } from "preact/hooks";
import { post, Refused, signIn } from "../../api/client";
import type { Shelved, TextBook } from "../../api/types";
import { type Args, format } from "../../i18n/format";
import type { Language } from "../../i18n/language";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { useSite } from "../site";
import "./upload.css";

const LARGEST_MB = 2;

/** The server gives the cause of a file's refusal in English, and in parts for translating. */
function translated(error: unknown, book: TextBook, language: Language): unknown {
  if (!(error instanceof Refused) || language === "en") return error;
  const { parts, game } = error.problem.args as {
    parts?: { key: string; args: Args }[];
    game?: string;
  };
  if (!parts) return error;
  const wording = { language, names: [], templates: { ...book.common, ...book.games[game ?? ""] } };
  const cause = parts.map(({ key, args }) => format(key, args, wording)).join("");
  return new Refused({ ...error.problem, args: { cause: cause.replace(/。$/, "") } });
}

export function Upload() {
  const t = useT();
  const { book } = useSite();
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
      <ProblemLine error={translated(error, book, t.language)} />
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
