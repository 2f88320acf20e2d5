import { useEffect, useRef, useState } from "preact/hooks";
import { post, Refused } from "../../api/client";
import type { OptionFacts } from "../../api/types";
import { plain } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { useGame } from "../games";
import { ProblemLine } from "../Problem";
import { Field } from "./Field";

/** Half a name is no mistake while it is still being typed. */
const PAUSE_MS = 700;

interface Props {
  option: OptionFacts;
  value: unknown;
  onChange(value: unknown): void;
}

/** A selection as text. The server reads it at each change, so there is no button to forget. */
export function PasteField(props: Props) {
  const t = useT();
  const game = useGame().facts.id;
  const [text, setText] = useState("");
  const [error, setError] = useState<unknown>(null);
  const latest = useRef(props);
  latest.current = props;
  const lastRead = useRef("");

  useEffect(() => {
    let wanted = true;
    setError(null);
    if (text.trim()) {
      const typed = { option: props.option.name, text };
      post<{ value: unknown }>(`/app/games/${game}/read-option`, typed).then(
        ({ value }) => {
          if (!wanted) return;
          lastRead.current = plain(value);
          latest.current.onChange(value);
        },
        (error) => setTimeout(() => wanted && setError(withoutIds(error)), PAUSE_MS),
      );
    }
    return () => {
      wanted = false;
    };
  }, [text]);

  // Once the choice is changed in another way, the text no longer tells it.
  const value = plain(props.value);
  useEffect(() => {
    if (value !== lastRead.current) setText("");
  }, [value]);

  const examples = props.option.items?.slice(0, 3) ?? [];
  return (
    <>
      <Field label={t("setup.paste")}>
        {(id) => (
          <textarea
            id={id}
            class="input paste"
            rows={2}
            autocapitalize="off"
            spellcheck={false}
            placeholder={`${t.list(examples.map((item) => t(`${props.option.label}.${item}`)))}…`}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <ProblemLine error={error} />
    </>
  );
}

/** The server's refusal lists every id, which is for the command line. */
export const withoutIds = (error: unknown) =>
  error instanceof Refused && error.problem.key === "refuse.option_choice"
    ? new Refused({ ...error.problem, key: "setup.paste.unknown" })
    : error;
