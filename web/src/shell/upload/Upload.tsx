import { useState } from "preact/hooks";
import { post, Refused, signIn } from "../../api/client";
import type { Shelved } from "../../api/types";
import { format } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { useSite } from "../site";
import { useEngineTexts } from "../wording";
import { useTextFile } from "./useTextFile";
import "./upload.css";

const LARGEST_KB = 8 * 1024;

type Parts = Shelved["warnings"][number];

/** The server says what is wrong with a file in parts. This joins them, with no full stop. */
function useSentence(all: Parts): (parts: Parts) => string {
  const { language } = useT();
  const { book } = useSite();
  const ofTheGame = useEngineTexts(all.find(({ game }) => game)?.game, language);
  const inWords = ({ key, args, game, text }: Parts[number]) => {
    if (game && !ofTheGame) return text;
    const templates = { ...book.common, ...(game && ofTheGame) };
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
  const { busy, error, run } = useAction();
  const [flawed, setFlawed] = useState<Shelved | null>(null);
  const faults = error instanceof Refused && (error.problem.args.parts as Parts | undefined);
  const sentence = useSentence(faults || (flawed?.warnings.flat() ?? []));
  const send = async (text: string) => {
    setFlawed(null);
    await signIn(null, t("name.stand_in"));
    const shelved = await post<Shelved>("/app/records", new Blob([text]));
    if (shelved.warnings.length) setFlawed(shelved);
    else go(`/replay/${shelved.id}`);
  };
  const file = useTextFile(LARGEST_KB, (text) => run(() => send(text)));
  const translated = () => {
    if (!faults) return error;
    return new Refused({ ...error.problem, args: { cause: sentence(faults) } });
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
