import { useTable } from "../../../kit/table";
import { Answer } from "./Answer";
import { attempt } from "./actions";
import { EVENTS, isDiscarding, type Shown, withVerb } from "./shown";
import { mayHold } from "./useAutomatic";

/** The list from which each event's target can be chosen. */
const LISTS: Record<string, string> = { airlift: "move", free_lab: "move", immunity: "immunity" };

interface Props {
  view: Shown;
  card: string | null;
  onPutDown(): void;
  onOpen(list: string): void;
}

/** In place of the actions: what can be done with the card that is picked out in the hand. */
export function CardBar({ view, card, onPutDown, onOpen }: Props) {
  const table = useTable();
  const { legal, move, explain, actors } = table;
  const event = card && EVENTS.includes(card) ? card : null;
  const list = LISTS[event ?? ""];
  const play = () => {
    if (!event) return;
    if (!withVerb(legal, event).length) explain(attempt(view, event));
    else if (list) onOpen(list);
    else move(event);
  };
  return (
    <div class="pandemic-card-bar">
      <Answer name="cancel" disabled={!card} onClick={onPutDown} />
      {isDiscarding(view) ? (
        <Answer
          key="discard"
          name="discard"
          primary={!event}
          disabled={!legal.includes(`discard ${card}`)}
          onClick={() => move(`discard ${card}`)}
        />
      ) : (
        mayHold(view, table, event) === "if asked" && (
          <Answer key="hold" name="hold" onClick={() => move("wait")} />
        )
      )}
      <Answer
        name={list ? "choose" : "play"}
        primary={event !== null}
        disabled={!event || !actors.length}
        onClick={play}
      />
    </div>
  );
}
