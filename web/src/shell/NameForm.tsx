import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { identity } from "../api/client";
import { useT } from "../i18n/texts";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";
import "./name-form.css";

export const LONGEST_NAME = 40;

interface Props {
  action: string;
  /** For a name other than the player's own. The field then starts empty. */
  label?: string;
  /** Leaves the focus where it is. */
  quiet?: boolean;
  onName(name: string): Promise<unknown>;
}

export function NameForm(props: Props) {
  const t = useT();
  const [name, setName] = useState(props.label ? "" : (identity()?.name ?? ""));
  const { busy, error, run } = useAction();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // After the dialog that it may be in has opened, and taken the focus.
    if (!props.quiet && !field.current?.value) queueMicrotask(() => field.current?.focus());
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => props.onName(name.trim()));
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {props.label ?? t("name.label")}
        <input
          ref={field}
          class="input"
          required
          maxLength={LONGEST_NAME}
          autocomplete={props.label ? "off" : "nickname"}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={busy}>
        {props.action}
      </button>
      <ProblemLine error={error} />
    </form>
  );
}
