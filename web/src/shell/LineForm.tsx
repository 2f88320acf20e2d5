import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";
import "./name-form.css";

interface Props {
  label: string;
  /** The words on its button. */
  action: string;
  /** What the field holds until it is typed in. */
  given?: string;
  field?: ComponentProps<"input">;
  onLine(line: string): Promise<unknown>;
}

/** One field and its button, and what the server has to say against it. */
export function LineForm({ label, action, given = "", field, onLine }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const { busy, error, run } = useAction();
  const line = typed ?? given;
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => onLine(line.trim()));
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {label}
        <input
          {...field}
          class="input"
          required
          value={line}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={busy}>
        {action}
      </button>
      <ProblemLine error={error} />
    </form>
  );
}
