import { useState } from "preact/hooks";
import { post, Refused, signIn } from "../../api/client";
import type { Shelved } from "../../api/types";
import { format } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { useSite } from "../site";
import { useTextFile } from "./useTextFile";
import "./upload.css";

const LARGEST_KB = 8 * 1024;

type Parts = Shelved["warnings"][number];

/** The server says what is wrong with a file in parts. This joins them, with no full stop. */
function useSentence(): (parts: Parts) => string {
  const { language } = useT();
  const { book } = useSite();
  const inWords = ({ key, args, game }: Parts[number]) => {
    const templates = { ...book.common, ...book.games[game ?? ""] };
    return format(key, args, { language, names: [], templates });
  };
  return (parts) =>
    parts
      .map(inWords)
      .join(language === "en" ? " " : "")
      .replace(/[.。]$/, "");
}

export function Upload() {
  const t = useT();
  const sentence = useSentence();
  const { busy, error, run } = useAction();
  const [flawed, setFlawed] = useState<Shelved | null>(null);
  const send = async (text: string) => {
    setFlawed(null);
    await signIn(null, t("name.stand_in"));
    const shelved = await post<Shelved>("/app/records", new Blob([text]));
    if (shelved.warnings.length) setFlawed(shelved);
    else go(`/replay/${shelved.id}`);
  };
  const file = useTextFile(LARGEST_KB, (text) => run(() => send(text)));
  const translated = () => {
    if (!(error instanceof Refused && error.problem.args.parts)) return error;
    const cause = sentence(error.problem.args.parts as Parts);
    return new Refused({ ...error.problem, args: { cause } });
  };
  return (
    <section class="panel upload">
      <h2>{t("upload.title")}</h2>
      <p class="soft">{t("upload.help")}</p>
      <label class="button file-button">
        {t(busy ? "upload.reading" : "upload.choose")}
        <input class="unseen" type="file" disabled={busy} onChange={file.onFile} />
      </label>
      <ProblemLine error={file.error ?? translated()} />
      {file.question}
      {flawed && !file.error && (
        <div role="status">
          <p>{t("upload.warnings")}</p>
          <ul>
            {flawed.warnings.map((parts, index) => (
              <li key={index}>{t("upload.warning", { text: sentence(parts) })}</li>
            ))}
          </ul>
          <Link class="button primary" href={`/replay/${flawed.id}`}>
            {t("replay.title")}
          </Link>
        </div>
      )}
    </section>
  );
}
