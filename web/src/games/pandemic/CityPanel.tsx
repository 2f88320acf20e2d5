import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { useTable } from "../../kit/table";
import { GlyphIcon, PawnIcon } from "./art";
import { Chip, CubeCount } from "./Cards";
import { MoveButtons } from "./Choices";
import { upperLayers } from "./Piles";
import { type View, withVerb } from "./view";
import { JOURNEYS, kindsOf, pawnOf, type Way } from "./ways";

interface Props {
  view: View;
  city: string;
  /** The pawn to be moved, and its ways here. */
  pawn: number;
  ways: Way[];
  /** Single moves that concern the city. */
  moves: string[];
  onPawn(pawn: number): void;
  onWay(way: Way): void;
  onPreview(way: Way | null): void;
  onClose(): void;
}

/** The city that has been tapped: how it stands, and the ways to get there with their cost. */
export function CityPanel(props: Props) {
  const { view, city, ways, moves, onPreview } = props;
  const t = useT();
  const { legal, point, seat, over } = useTable();
  const movable = new Set(withVerb(legal, ...JOURNEYS).map((move) => pawnOf(view, move)));
  const choosesPawn = movable.size > 1 && !withVerb(moves, "airlift", "free_lab").length;
  return (
    <section class="pandemic-panel" aria-label={t(`card.${city}`)}>
      <div class="pandemic-panel-head">
        <p role="status">
          <Chip card={city}>
            <CubeCount cubes={view.cubes[city]} />
          </Chip>
          <small>{t(`outlook.${outlook(view, city)}`)}</small>
        </p>
        {seat !== null && !over && (
          <button type="button" class="pandemic-point" onClick={() => point(city)}>
            <GlyphIcon name="point" />
            {t("city.point")}
          </button>
        )}
        <IconButton icon="close" label={t("close")} onClick={props.onClose} />
      </div>
      <div class="pandemic-ways">
        {choosesPawn && (
          <fieldset class="pandemic-whose" aria-label={t("city.whose")}>
            {[...movable].map((pawn) => (
              <button
                key={pawn}
                type="button"
                aria-label={t(`role.${view.roles[pawn]}`)}
                data-pawn={view.roles[pawn]}
                aria-pressed={pawn === props.pawn}
                onClick={() => props.onPawn(pawn)}
              >
                <PawnIcon job={view.roles[pawn]} />
              </button>
            ))}
          </fieldset>
        )}
        {ways.map((way) => (
          <button
            key={way.steps.map(({ move }) => move).join()}
            type="button"
            class="button pandemic-way"
            data-move={way.steps[0]?.move}
            onClick={() => props.onWay(way)}
            onMouseEnter={() => onPreview(way)}
            onMouseLeave={() => onPreview(null)}
            onFocus={() => onPreview(way)}
            onBlur={() => onPreview(null)}
          >
            <span>
              {kindsOf(way)
                .map((kind) => t(`kind.${kind}`))
                .join(" + ")}
            </span>
            <small>
              {t(way.steps.length > view.actions_left ? "cost.too_far" : "cost.actions", {
                count: way.steps.length,
                left: view.actions_left,
              })}
              {way.card && <Chip card={way.card} />}
            </small>
          </button>
        ))}
        <MoveButtons view={view} moves={moves} onDone={props.onClose} />
        {!ways.length && !moves.length && <Notes view={view} city={city} />}
      </div>
    </section>
  );
}

/** Where the city's infection card is. */
function outlook(view: View, city: string): string {
  if (view.immune.includes(city)) return "immune";
  if (view.infection_discards.includes(city)) return "discarded";
  const layer = upperLayers(view).find(({ cards }) => cards.includes(city));
  return layer ? (layer.first <= view.rate ? "next" : "soon") : "deep";
}

/** Who is here, and where the city's player card is. */
function Notes({ view, city }: { view: View; city: string }) {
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
