import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useTextFile } from "../upload/useTextFile";
import { Field } from "./Field";

/** More than the server takes, in any encoding. */
const LARGEST_KB = 100;

/** What follows the colon in a bot's name, such as a strategy: typed, or read from a file. */
export function ArgumentField(props: { bot: string; text: string; onChange(text: string): void }) {
  const t = useT();
  const help = `bot.${props.bot}.help`;
  const file = useTextFile(LARGEST_KB, props.onChange);
  return (
    <Field label={t(`bot.${props.bot}`)} help={t.has(help) ? t(help) : undefined}>
      {(id) => (
        <div class="argument">
          <textarea
            id={id}
            class="input"
            rows={Math.min(8, props.text.split("\n").length + 1)}
            autocapitalize="off"
            spellcheck={false}
            value={props.text}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          <label class="button file-button">
            {t("setup.from_file")}
            <input class="unseen" type="file" onChange={file.onFile} />
          </label>
          <ProblemLine error={file.error} />
          {file.question}
        </div>
      )}
    </Field>
  );
}
