import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { IconButton } from "../../../kit/Icon";
import { useTable } from "../../../kit/table";
import { GlyphIcon, PawnIcon } from "../art/drawings";
import { Chip, CubeCount } from "./Cards";
import { MoveButtons } from "./Choices";
import { upperLayers } from "./Piles";
import { type Shown, withVerb } from "./shown";
import type { Destination } from "./useDestination";
import { kindsOf } from "./ways";

interface Props {
  view: Shown;
  destination: Destination;
  /** The event card that is picked out in the hand. */
  aiming: string | null;
  onAimed(): void;
}

/** The city that has been tapped: how it stands, and the ways to get there with their cost. */
export function CityPanel({ view, destination, aiming, onAimed }: Props) {
  const t = useT();
  const { legal, point, seat, over } = useTable();
  const { city, ways } = destination;
  if (!city) return null;
  const moves = destination.pawn === seat ? movesAt(view, legal, city, aiming) : [];
  const close = () => destination.select(null);
  const done = () => {
    close();
    onAimed();
  };
  return (
    <section class="pandemic-panel" aria-label={t(`card.${city}`)}>
      <div class="pandemic-panel-head">
        <p role="status">
          <Chip card={city}>
            <CubeCount cubes={view.cubes[city]} />
          </Chip>
          <small>
            {t(
              aiming === "airlift" && moves.length ? "city.whom" : `outlook.${outlook(view, city)}`,
            )}
          </small>
        </p>
        {seat !== null && !over && (
          <button type="button" class="pandemic-point" onClick={() => point(city)}>
            <GlyphIcon name="point" />
            <span>{t("city.point")}</span>
          </button>
        )}
        <IconButton icon="close" label={t("close")} keys="Escape" onClick={close} />
      </div>
      <div class="pandemic-panel-body">
        <WhosePawn view={view} destination={destination} />
        <div key={city} class="pandemic-ways">
          <Ways view={view} destination={destination} />
          <MoveButtons view={view} moves={moves} firstKey={ways.length + 1} onDone={done} />
          {!ways.length && !moves.length && <Notes view={view} city={city} />}
        </div>
      </div>
    </section>
  );
}

type Going = Pick<Props, "view" | "destination">;

/** The dispatcher's choice. One key goes round the pawns. */
function WhosePawn({ view, destination: { pawn, pawns, choosePawn } }: Going) {
  const t = useT();
  const { names } = useTable();
  if (!pawns.length) return null;
  const next = pawns[(pawns.indexOf(pawn) + 1) % pawns.length];
  return (
    <fieldset class="pandemic-whose" aria-label={t("city.whose")}>
      {pawns.map((each) => (
        <button
          key={each}
          type="button"
          title={names[each]}
          aria-label={t(`role.${view.roles[each]}`)}
          aria-keyshortcuts={each === next ? "O" : undefined}
          aria-pressed={each === pawn}
          data-pawn={view.roles[each]}
          onClick={() => choosePawn(each)}
        >
          <PawnIcon job={view.roles[each]} />
        </button>
      ))}
    </fieldset>
  );
}

function Ways({ view, destination }: Going) {
  const t = useT();
  const { pawn, pawns, ways, usual, go, preview } = destination;
  const left = view.actions_left;
  return (
    <>
      {ways.map((way, index) => {
        const count = way.steps.length;
        const kinds = kindsOf(way).map((kind) => t(`kind.${kind}`));
        return (
          <button
            key={way.steps.map(({ move }) => move).join()}
            type="button"
            class={classes("button pandemic-way", way === usual && "pandemic-usual")}
            aria-keyshortcuts={String(index + 1)}
            data-move={way.steps[0]?.move}
            onClick={() => go(way)}
            onMouseEnter={() => preview(way)}
            onMouseLeave={() => preview(null)}
            onFocus={() => preview(way)}
            onBlur={() => preview(null)}
          >
            <span>
              {pawns.length > 0 && <PawnIcon job={view.roles[pawn]} />}
              {kinds.join(" + ")}
            </span>
            <small>
              {t(count > left ? "cost.too_far" : "cost.actions", { count, left })}
              {way.card && <Chip card={way.card} />}
            </small>
          </button>
        );
      })}
    </>
  );
}

/** The event that is being aimed at the city; or what can be done there by a pawn that is in it. */
function movesAt(view: Shown, legal: string[], city: string, aiming: string | null): string[] {
  if (aiming) return withVerb(legal, aiming).filter((move) => move.split(" ")[1] === city);
  const isHere = view.pawns[view.seat ?? -1] === city;
  return isHere ? withVerb(legal, "treat", "build", "give", "take", "ask") : [];
}

/** Where the city's infection card is. */
function outlook(view: Shown, city: string): string {
  if (view.immune.includes(city)) return "immune";
  if (view.infection_discards.includes(city)) return "discarded";
  const layer = upperLayers(view).find(({ cards }) => cards.includes(city));
  return layer ? (layer.first <= view.rate ? "next" : "soon") : "deep";
}

/** Who is here, and where the city's player card is. */
function Notes({ view, city }: { view: Shown; city: string }) {
  const t = useT();
  const here = view.pawns.flatMap((place, seat) => (place === city ? [seat] : []));
  const holder = view.hands.findIndex((hand) => hand.includes(city));
  const notes = [
    here.length > 0 && t("note.here", { seats: here }),
    view.labs.includes(city) && t("note.lab"),
    view.quarantined.includes(city) && t("note.quarantined"),
    holder >= 0
      ? t("note.held", { seat: holder })
      : t(view.discards.includes(city) ? "note.discarded" : "note.unseen"),
  ];
  return <p>{notes.filter(Boolean).join(" ")}</p>;
}
