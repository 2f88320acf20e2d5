import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { useTable } from "../../kit/table";
import { GlyphIcon } from "./art";
import { COLOURS, type View, withVerb } from "./view";
import { JOURNEYS } from "./ways";
import { cityNamed, isCity } from "./world";

export const VERBS: Record<string, string[]> = {
  move: JOURNEYS,
  treat: ["treat"],
  build: ["build"],
  cure: ["cure"],
  share: ["give", "take", "ask"],
  retrieve: ["retrieve"],
  pass: ["pass"],
  immunity: ["immunity"],
};

/** Sharing is never done at one tap, since the button cannot say which way the card goes. */
const AT_ONE_TAP = ["treat", "build", "cure", "pass"];

interface Props {
  view: View;
  seat: number;
  /** Opens the list of an action's moves. */
  onOpen(action: string): void;
}

export function ActionBar({ view, seat, onOpen }: Props) {
  const t = useT();
  const { legal, move, explain } = useTable();
  const actions = ["move", "treat", "build", "cure", "share", "retrieve", "pass"].filter(
    (action) => action !== "retrieve" || view.roles[seat] === "planner",
  );
  return (
    <div class="pandemic-actions">
      {actions.map((action) => {
        const moves = withVerb(legal, ...(VERBS[action] ?? []));
        const [only] = moves;
        const tap = () => {
          if (only && moves.length === 1 && AT_ONE_TAP.includes(action)) move(only);
          else if (only || action === "move") onOpen(action);
          else explain(attempt(view, seat, action));
        };
        return (
          <button
            key={action}
            type="button"
            class={classes(only && "pandemic-ready")}
            data-action={action}
            onClick={tap}
          >
            <GlyphIcon name={action} />
            {t(`act.${action}`)}
            <Mark of={action} />
          </button>
        );
      })}
    </div>
  );
}

/** The move that the player most likely has in mind, whose refusal will say what is missing. */
function attempt(view: View, seat: number, action: string): string {
  const here = view.pawns[seat];
  if (action === "treat") return `treat ${cityNamed(here).colour}`;
  if (action === "retrieve") return "retrieve airlift";
  if (action === "share") {
    const others = view.roles.filter((_, other) => other !== seat);
    const beside = others.find((role) => view.pawns[view.roles.indexOf(role)] === here);
    return `give ${beside ?? others[0]} ${here}`;
  }
  if (action !== "cure") return action;
  const cities = (view.hands[seat] ?? []).filter(isCity).map(cityNamed);
  const sets = COLOURS.filter((colour) => !view.cured.includes(colour))
    .map((colour) => cities.filter((city) => city.colour === colour).map(({ id }) => id))
    .sort((a, b) => b.length - a.length);
  const cards = sets[0]?.slice(0, view.roles[seat] === "scientist" ? 4 : 5) ?? [];
  return `cure ${cards.join(" ") || here}`;
}
