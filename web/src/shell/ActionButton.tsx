import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../kit/classes";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";

interface Props {
  action(): Promise<unknown>;
  /** For what cannot be undone: the button first turns into this question. */
  confirm?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that asks something of the server, and says so if it is refused. */
export function ActionButton({ action, confirm, primary, children }: Props) {
  const { busy, error, run } = useAction();
  const [asking, setAsking] = useState(false);
  const press = () => {
    setAsking(!!confirm && !asking);
    if (!confirm || asking) run(action);
  };
  return (
    <>
      <button
        type="button"
        class={classes("button", (primary || asking) && "primary")}
        disabled={busy}
        onClick={press}
        onBlur={() => setAsking(false)}
      >
        {asking ? confirm : children}
      </button>
      {error ? <ProblemLine error={error} /> : null}
    </>
  );
}
