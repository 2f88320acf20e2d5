import { useEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Hand } from "../../../kit/Hand";
import { Stage } from "../../../kit/Stage";
import { type BoardProps, useTable } from "../../../kit/table";
import type { Event } from "../view";
import { ActionBar } from "./ActionBar";
import { AT_ONE_TAP, attempt, VERBS } from "./actions";
import { Banner } from "./Banner";
import { CardBar } from "./CardBar";
import { PlayerCard } from "./Cards";
import { CityPanel } from "./CityPanel";
import { Gauges } from "./Gauges";
import { Question } from "./Question";
import { OpenSheet, useOpenSheet } from "./Sheets";
import { cardsOf, isActing, isDiscarding, type Shown, withVerb } from "./shown";
import { Team } from "./Team";
import { useAutomatic } from "./useAutomatic";
import { useDestination } from "./useDestination";
import { useOrders } from "./useOrders";
import { usePickedCard } from "./usePickedCard";
import { WorldMap } from "./WorldMap";
import { isCity } from "./world";

export function Board({ view, event }: BoardProps<Shown>) {
  const t = useT();
  const { legal, move, explain, chairs, replaying, skip, turn } = useTable();
  const { seat } = view;
  const [open, setOpen] = useOpenSheet();
  const { picked, aiming, pick, putDown } = usePickedCard(view);
  const [heldAt, setHeldAt] = useState<string | null>(null);
  const held = turn !== null && heldAt === turn;
  useAutomatic(view, aiming, held || open !== null);
  // No move can be sent while events are shown, and a page that lags would show a bot's whole turn.
  const mustCatchUp = aiming !== null && !replaying && Boolean(chairs[view.current]?.bot);
  useEffect(() => void (mustCatchUp && event && skip()), [mustCatchUp, event]);

  const orders = useOrders(view, event, (action) => {
    if (action === "end") return view.actions_left ? setOpen(action) : move("continue");
    const [only, ...more] = withVerb(legal, ...(VERBS[action] ?? []));
    if (only && !more.length && AT_ONE_TAP.includes(action)) move(only);
    else if (only || action === "move") setOpen(action);
    else explain(attempt(view, action));
  });
  const destination = useDestination(view, aiming, orders.travel);
  const discarding = isDiscarding(view) && !replaying;
  // The city's panel can hide the hand.
  useEffect(() => void (discarding && destination.select(null)), [discarding]);
  const hand = useRef<HTMLDivElement>(null);
  const handIsDue = discarding && !destination.city;
  useEffect(() => {
    const atPlay = document.activeElement?.matches("body, .pandemic :not(dialog, dialog *)");
    if (handIsDue && atPlay) hand.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [handIsDue]);

  /** Whoever taps on during their own move has seen enough of it. */
  const hurry = () => event && (isActing(view) || discarding) && skip();
  const tapCity = (city: string | null, card?: string) => {
    hurry();
    destination.select(city, card);
  };
  const tapCard = (card: string) => {
    if (isCity(card) && !discarding) return tapCity(card, card);
    hurry();
    if (card === picked) putDown();
    else pick(card);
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
        <WorldMap view={view} event={shown} destination={destination} onSelect={tapCity} />
        {shown && <Banner key={JSON.stringify(shown)} event={shown} />}
      </div>
      <Question
        view={view}
        event={event}
        aiming={aiming}
        moving={destination.pawns.length ? destination.pawn : null}
        held={held}
        onHold={() => setHeldAt(turn)}
        onEnd={() => orders.tap("end")}
        onOpen={setOpen}
      />
      <CityPanel view={view} destination={destination} aiming={aiming} onAimed={() => pick(null)} />
      {aiming || discarding ? (
        <CardBar view={view} card={picked} onPutDown={putDown} onOpen={setOpen} />
      ) : (
        seat !== null && <ActionBar view={view} onTap={orders.tap} />
      )}
      {seat !== null && (
        <div ref={hand} class="pandemic-hand">
          <Hand
            label={t("hand.label")}
            items={cardsOf(view, seat)}
            phoneColumns={4}
            selected={(each) => each === picked}
            marks={(each) => each}
            onTap={tapCard}
          >
            {(each) => <PlayerCard card={each} glides />}
          </Hand>
        </div>
      )}
      {open !== null && (
        <OpenSheet
          view={view}
          open={open}
          onCity={(city) => {
            tapCity(city);
            setOpen(null);
          }}
          onClose={() => setOpen(null)}
        />
      )}
    </Stage>
  );
}
