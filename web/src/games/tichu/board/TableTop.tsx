import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import type { BoardProps } from "../../../kit/table";
import { Dragon } from "../art/creatures";
import { RoundScore } from "../pages/Summary";
import { Seat } from "./Seat";
import type { Shown } from "./shown";
import { Fuse, Tokens, Trick } from "./Trick";

const CRIES = ["tichu", "grand", "bomb", "double_win"];

/** The seats round the trick. A player's own seat is drawn with their hand. */
export function TableTop({
  view,
  event,
  children,
}: BoardProps<Shown> & { children?: ComponentChildren }) {
  const t = useT();
  return (
    <div class="tichu-table">
      <div class={classes("tichu-grid", view.hand && view.phase === "exchange" && "exchanging")}>
        <svg class="tichu-inlay" viewBox="-75 -75 150 150" aria-hidden="true">
          <circle r="73" />
          <circle r="68" />
          <Dragon />
        </svg>
        {(view.hand ? [3, 2, 1] : [0, 3, 2, 1]).map((step) => (
          <Seat key={step} view={view} step={step} />
        ))}
        <Tokens view={view} />
        <div class="tichu-centre">
          <i data-anchor="centre" />
          <Trick view={view} />
          {view.phase === "collect" && !event && <Fuse />}
        </div>
        {children}
        {event && CRIES.includes(event.id) && (
          <p key={event.seq} class={`tichu-cry ${event.id}-cry`} aria-hidden="true">
            {t(`cry.${event.id}`)}
          </p>
        )}
        {event?.id === "score" && <RoundScore view={view} />}
      </div>
    </div>
  );
}
