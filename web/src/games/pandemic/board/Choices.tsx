/** Moves in words, and the lists and pickers from which one is chosen. */
import { useState } from "preact/hooks";
import { type Translate, useT } from "../../../i18n/texts";
import { Hand } from "../../../kit/Hand";
import { useTable } from "../../../kit/table";
import { CubeIcon, PawnIcon } from "../art/drawings";
import { Chip, CubeCount, PlayerCard } from "./Cards";
import { COLOURS, type Colour, type Shown } from "./shown";
import { Role } from "./Team";
import { pawnOf } from "./ways";
import { CITIES, cityNamed } from "./world";

/** What a listed move does, for its button. */
function describe(view: Shown, move: string, t: Translate) {
  const [verb, first = "", second] = move.split(" ");
  switch (verb) {
    case "treat":
      return [<CubeIcon key="cube" colour={first as Colour} />, t("move.treat", { colour: first })];
    case "give":
    case "take":
    case "ask": {
      const words = t(`move.${verb}`, { seat: view.roles.indexOf(first) });
      return [
        <PawnIcon key="pawn" job={first} />,
        words,
        second && <Chip key="card" card={second} />,
      ];
    }
    case "airlift": {
      const seat = pawnOf(view, move);
      return <Role job={view.roles[seat] ?? ""} />;
    }
    case "build":
    case "free_lab": {
      const city = verb === "build" ? first : second;
      return city ? t("move.move_lab", { city }) : t("move.build");
    }
    default:
      return (
        <Chip card={first}>
          <CubeCount cubes={view.cubes[first]} />
        </Chip>
      );
  }
}

const digit = (place: number) => (place <= 9 ? String(place) : undefined);

interface Props {
  view: Shown;
  moves: string[];
  /** The digit that presses the first button. */
  firstKey?: number;
  onDone(): void;
}

export function MoveButtons({ view, moves, firstKey = 1, onDone }: Props) {
  const t = useT();
  const { move } = useTable();
  return (
    <>
      {moves.map((each, index) => (
        <button
          key={each}
          type="button"
          class="button pandemic-choice"
          aria-keyshortcuts={digit(firstKey + index)}
          data-move={each}
          onClick={() => {
            move(each);
            onDone();
          }}
        >
          {describe(view, each, t)}
        </button>
      ))}
    </>
  );
}

/** For a hand with more cards than the cure takes. */
export function CurePicker({ moves, onDone }: Omit<Props, "view">) {
  const t = useT();
  const { move } = useTable();
  const sets = moves.map((each) => each.split(" ").slice(1));
  const [picked, setPicked] = useState(sets[0] ?? []);
  const cards = CITIES.map(({ id }) => id).filter((id) => sets.flat().includes(id));
  const cure = ["cure", ...cards.filter((card) => picked.includes(card))].join(" ");
  const toggle = (card: string) =>
    setPicked(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]);
  return (
    <div class="pandemic-picker">
      <p>{t("cure.pick", { count: sets[0]?.length })}</p>
      <Hand
        label={t("hand.label")}
        items={cards}
        spread
        selected={(card) => picked.includes(card)}
        onTap={toggle}
      >
        {(card) => <PlayerCard card={card} />}
      </Hand>
      <button
        type="button"
        class="button primary"
        aria-keyshortcuts="Y"
        disabled={!moves.includes(cure)}
        onClick={() => {
          move(cure);
          onDone();
        }}
      >
        {t("act.cure")}
      </button>
    </div>
  );
}

/** The six cards of a forecast. Tapping them in turn numbers them; they keep their places. */
export function ForecastPicker({ view, cards }: { view: Shown; cards: string[] }) {
  const t = useT();
  const { move } = useTable();
  const [picked, setPicked] = useState<string[]>([]);
  const order = [...picked, ...cards.filter((card) => !picked.includes(card))];
  const toggle = (card: string) =>
    setPicked(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]);
  return (
    <div class="pandemic-picker">
      <p>{t("forecast.pick", { rate: view.rate })}</p>
      <ul class="pandemic-order">
        {cards.map((card) => (
          <li key={card}>
            <button
              type="button"
              class="button pandemic-choice"
              data-card={card}
              aria-pressed={picked.includes(card)}
              onClick={() => toggle(card)}
            >
              <b>{order.indexOf(card) + 1}</b>
              <Chip card={card}>
                <CubeCount cubes={view.cubes[card]} />
              </Chip>
            </button>
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="button primary"
        aria-keyshortcuts="Y"
        onClick={() => move(`arrange ${order.join(" ")}`)}
      >
        {t("forecast.done")}
      </button>
    </div>
  );
}

/** The whole map as a list, the sickest cities first. */
export function CityList({ view, onSelect }: { view: Shown; onSelect(city: string): void }) {
  const t = useT();
  const cubes = (id: string) => Object.values(view.cubes[id] ?? {}).reduce((a, b) => a + b, 0);
  const list = (heading: string, ids: string[], keyed = false) => (
    <section key={heading}>
      <h3>{heading}</h3>
      <div class="pandemic-choices">
        {ids
          .toSorted((a, b) => cubes(b) - cubes(a))
          .map((id, index) => (
            <button
              key={id}
              type="button"
              class="button pandemic-choice"
              aria-keyshortcuts={keyed ? digit(index + 1) : undefined}
              onClick={() => onSelect(id)}
            >
              <Chip card={id}>
                <CubeCount cubes={view.cubes[id]} />
              </Chip>
            </button>
          ))}
      </div>
    </section>
  );
  const here = view.pawns[view.seat ?? view.current];
  return (
    <>
      {list(t("cities.linked", { city: here }), cityNamed(here).links, true)}
      {COLOURS.map((colour) =>
        list(
          t("cities.of_colour", { colour }),
          CITIES.filter((city) => city.colour === colour).map(({ id }) => id),
        ),
      )}
    </>
  );
}
