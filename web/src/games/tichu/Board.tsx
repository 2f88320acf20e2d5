import { Prompt } from "../../kit/Prompt";
import { Stage } from "../../kit/Stage";
import type { BoardProps } from "../../kit/table";
import { Player } from "./Player";
import { ScoreBar } from "./Summary";
import { TableTop } from "./TableTop";
import type { View } from "./view";

export function Board({ view, event }: BoardProps<View>) {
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
