import { Prompt } from "../../../kit/Prompt";
import { Stage } from "../../../kit/Stage";
import type { BoardProps } from "../../../kit/table";
import { ScoreBar } from "../pages/Summary";
import { Player } from "./Player";
import type { Shown } from "./shown";
import { TableTop } from "./TableTop";

export function Board({ view, event }: BoardProps<Shown>) {
  if (view.hand) {
    // A new round forgets what was being asked.
    return <Player key={`${view.seat}/${view.round}`} view={view} event={event} hand={view.hand} />;
  }
  return (
    <Stage class="tichu watched">
      <ScoreBar view={view} />
      <TableTop view={view} event={event} />
      <Prompt event={event} />
    </Stage>
  );
}
