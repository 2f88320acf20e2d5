import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../kit/Confirm";
import { classes } from "../kit/classes";
import { ProblemLine } from "./Problem";
import { useAction } from "./requests";

interface Props {
  action(): Promise<unknown>;
  /** For what cannot be undone: the question that is asked first. */
  confirm?: string;
  /** Under that question: what would be lost. */
  loss?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that asks something of the server, and says so if it is refused. */
export function ActionButton({ action, confirm, loss, primary, children }: Props) {
  const { busy, error, run } = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={classes("button", primary && "primary")}
        disabled={busy}
        onClick={() => (confirm ? setAsking(true) : run(action))}
      >
        {children}
      </button>
      {asking && confirm && (
        <Confirm
          question={confirm}
          yes={children}
          onYes={() => run(action)}
          onClose={() => setAsking(false)}
        >
          {loss && <p>{loss}</p>}
        </Confirm>
      )}
      {error ? <ProblemLine error={error} /> : null}
    </>
  );
}
