import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { identity } from "../api/client";
import { useT } from "../i18n/texts";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";
import "./name-form.css";

const LONGEST_NAME = 40;

export function NameForm(props: { action: string; onName(name: string): Promise<void> }) {
  const t = useT();
  const [name, setName] = useState(identity()?.name ?? "");
  const { busy, error, run } = useAction();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // After the dialog that it may be in has opened, and taken the focus.
    if (!field.current?.value) queueMicrotask(() => field.current?.focus());
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => props.onName(name.trim()));
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {t("name.label")}
        <input
          ref={field}
          class="input"
          required
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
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
