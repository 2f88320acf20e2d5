import { useEffect, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Hand } from "../../kit/Hand";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useTable } from "../../kit/table";
import { ActionBar } from "./ActionBar";
import { Banner } from "./Banner";
import { PlayerCard } from "./Cards";
import { CityPanel } from "./CityPanel";
import { Gauges } from "./Gauges";
import { Question } from "./Question";
import { OpenSheet } from "./Sheets";
import { Team } from "./Team";
import { useAutomatic } from "./useAutomatic";
import { cardsOf, EVENTS, type Event, type View, withVerb } from "./view";
import { WorldMap } from "./WorldMap";
import { pawnOf, type Step, type Way, waysTo } from "./ways";
import { isCity } from "./world";

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const { legal, turn } = useTable();
  const { seat } = view;
  const cards = seat === null ? [] : cardsOf(view, seat);

  const [city, setCity] = useState<string | null>(null);
  const [open, setOpen] = useState<string | number | null>(null);
  const [preview, setPreview] = useState<Way | null>(null);
  const [heldAt, setHeldAt] = useState<string | null>(null);
  const [card, setCard] = useState<string | null>(null);
  const picked = card && cards.includes(card) ? card : null;
  const aiming = picked && EVENTS.includes(picked) ? picked : null;
  // The dispatcher can move another's pawn.
  const [driven, setDriven] = useState<{ pawn: number; turn: number } | null>(null);
  const pawn = driven?.turn === view.turn ? driven.pawn : (seat ?? 0);

  const held = turn !== null && heldAt === turn;
  const travel = useAutomatic(view, aiming, held || open !== null);
  const arranging = withVerb(legal.slice(0, 1), "arrange").length > 0;
  const discarding = withVerb(legal, "discard").length > 0;
  useEffect(
    () => setOpen((old) => (arranging ? "forecast" : old === "forecast" ? null : old)),
    [arranging],
  );
  useEffect(() => void (discarding && setCity(null)), [discarding]); // the panel can hide the hand
  useEffect(() => void (picked || setCard(null)), [picked]);

  const ways = city && !aiming ? waysTo(view, legal, pawn, city) : [];
  const go = (way: Way) => {
    travel(pawn, way.steps);
    select(null);
  };
  const select = (next: string | null) => {
    setCity(next);
    setPreview(null);
  };
  // A second tap takes the way that costs no card.
  const tapCity = (next: string | null, byKey = false) =>
    next === city && ways[0] && !byKey ? go(ways[0]) : select(next);
  const tapCard = (tapped: string) => {
    if (isCity(tapped) && !discarding) select(tapped);
    else setCard(tapped === picked ? null : tapped);
  };

  const shown = event as unknown as Event | null;
  return (
    <Stage
      class={classes(
        "pandemic",
        `pandemic-look-${view.options.look}`,
        seat === null && "pandemic-watching",
      )}
    >
      <Gauges view={view} onOpen={() => setOpen("piles")} />
      <Team view={view} onOpen={setOpen} />
      <div class="pandemic-map">
        <WorldMap
          view={view}
          event={shown}
          selected={city}
          offered={aiming ? [] : oneStepAway(view, legal, pawn)}
          trail={(preview ?? ways[0])?.steps ?? (event ? [] : proposedStep(view))}
          onSelect={tapCity}
        />
        {shown && <Banner key={JSON.stringify(shown)} event={shown} />}
      </div>
      <Question
        view={view}
        event={event}
        picked={picked}
        held={held}
        onPick={setCard}
        onHold={() => setHeldAt(turn)}
        onOpen={setOpen}
      />
      {seat !== null && <ActionBar view={view} seat={seat} onOpen={setOpen} />}
      {seat !== null && (
        <div class="pandemic-hand">
          <Hand
            label={t("hand.label")}
            items={cards}
            phoneColumns={4}
            selected={(each) => each === picked}
            marks={(each) => each}
            onTap={tapCard}
          >
            {(each) => <PlayerCard card={each} glides />}
          </Hand>
        </div>
      )}
      {city && (
        <CityPanel
          view={view}
          city={city}
          pawn={pawn}
          ways={ways}
          moves={movesAt(view, legal, city, aiming)}
          onPawn={(other) => setDriven({ pawn: other, turn: view.turn })}
          onWay={go}
          onPreview={setPreview}
          onClose={() => select(null)}
        />
      )}
      {open !== null && (
        <OpenSheet
          view={view}
          open={open}
          onCity={(next) => {
            select(next);
            setOpen(null);
          }}
          onClose={() => setOpen(null)}
        />
      )}
    </Stage>
  );
}

/** The cities that the pawn reaches with one action and no card. */
function oneStepAway(view: View, legal: string[], pawn: number): string[] {
  return withVerb(legal, "walk", "shuttle", "send")
    .filter((move) => pawnOf(view, move) === pawn)
    .map((move) => move.split(" ")[1] ?? "");
}

/** Where a request would take the pawn of the seat that is asked. */
function proposedStep({ request, pawns, mover }: View): Step[] {
  const to = request?.move.split(" ")[1] ?? "";
  return request && isCity(to) ? [{ from: pawns[mover] ?? "", to, move: request.move }] : [];
}

/** The event that is being aimed at the city; or what can be done there by a pawn that is in it. */
function movesAt(view: View, legal: string[], city: string, aiming: string | null): string[] {
  if (aiming) return withVerb(legal, aiming).filter((move) => move.split(" ")[1] === city);
  const isHere = view.pawns[view.seat ?? -1] === city;
  return isHere ? withVerb(legal, "treat", "build", "give", "take", "ask") : [];
}
