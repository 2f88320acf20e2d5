import { useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";
import { useTable } from "../../../kit/table";
import { GlyphIcon } from "../art/drawings";
import { VERBS } from "./actions";
import { isActing, type Shown, withVerb } from "./shown";

const KEYS = { move: "M", treat: "T", build: "B", cure: "C", share: "S", retrieve: "R", pass: "P" };

export function ActionBar({ view, onTap }: { view: Shown; onTap(action: string): void }) {
  const t = useT();
  const { legal } = useTable();
  // The buttons go on taking taps while the player's own action is shown, so they stay lit.
  const lit = useRef(legal);
  if (legal.length || !isActing(view)) lit.current = legal;
  const actions = Object.entries(KEYS).filter(
    ([action]) => action !== "retrieve" || view.storers.includes(view.seat ?? -1),
  );
  return (
    <div class="pandemic-actions">
      {actions.map(([action, key]) => (
        <button
          key={action}
          type="button"
          class={classes(
            withVerb(lit.current, ...(VERBS[action] ?? [])).length > 0 && "pandemic-ready",
          )}
          title={`${t(`act.${action}`)} (${key})`}
          aria-keyshortcuts={key}
          data-action={action}
          onClick={() => onTap(action)}
        >
          <GlyphIcon name={action} />
          {t(`act.${action}`)}
          <Mark of={action} />
        </button>
      ))}
    </div>
  );
}
