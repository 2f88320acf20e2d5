import { useEffect, useRef } from "preact/hooks";
import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import type { MapControl } from "../../../kit/MapView";
import { Mark } from "../../../kit/Mark";
import { Prompt } from "../../../kit/Prompt";
import { type BoardProps, useTable } from "../../../kit/table";
import { Country } from "./Country";
import { nameOf } from "./describe";
import { BOUNDS, placeOf, STEP } from "./geography";
import { Seats } from "./Seats";
import { type Shown, sumOf } from "./shown";
import { Tickets } from "./Tickets";
import { type Aim, useAim } from "./useAim";

const AROUND_CITY = 3.5 * STEP;

export function Board({ view, event }: BoardProps<Shown>) {
  const t = useT();
  const { legal, over, replaying } = useTable();
  const map = useRef<MapControl>(null);
  const aim = useAim(view, event, map);
  const network = new Set(view.seat === null ? [] : view.networks[view.seat]);

  const counting = view.counting !== undefined;
  useEffect(() => {
    if (counting) map.current?.show(BOUNDS);
  }, [counting]);
  const visit = (city: string) => {
    const { x, y } = placeOf(city);
    const side = 2 * AROUND_CITY;
    map.current?.show({ x: x - AROUND_CITY, y: y - AROUND_CITY, width: side, height: side });
  };

  return (
    <div class="transamerica">
      <Seats view={view} />
      <Country view={view} network={network} aim={aim} map={map} />
      <Prompt
        event={event}
        caption={caption(view, t)}
        ask={legal.length ? ask(view, aim, t) : null}
        steady
      >
        {legal.length > 0 && <MoveList view={view} aim={aim} />}
        {view.seat !== null && !over && !replaying && <Buttons view={view} aim={aim} />}
      </Prompt>
      {view.hand && <Tickets cities={view.hand} network={network} onTap={visit} />}
    </div>
  );
}

/** Build stays up between turns and through the count, so that nothing else gets its place. */
function Buttons({ view, aim }: { view: Shown; aim: Aim }) {
  const t = useT();
  const button = (text: string, key: string, mark: string, act?: () => void, primary = false) => (
    <button
      key={mark}
      type="button"
      class={classes("button", primary && "primary")}
      title={`${text} (${key})`}
      aria-keyshortcuts={key}
      disabled={!act}
      onClick={act}
    >
      {text}
      <Mark of={mark} />
    </button>
  );
  const stop = t(view.budget === 2 && view.options.full_pass ? "button.pass" : "button.stop");
  // A thumb that misses Build must not end the turn.
  const other = aim.chosen
    ? button(t("cancel"), "Escape", "cancel", () => aim.go(undefined))
    : aim.stop && button(stop, "S", "stop", aim.stop);
  return (
    <>
      {other}
      {button(t(`button.${view.phase}`), "B", "confirm", aim.chosen && aim.confirm, true)}
    </>
  );
}

/** Every open point or line by name, for a screen reader. It shows while it has the focus. */
function MoveList({ view, aim }: { view: Shown; aim: Aim }) {
  const t = useT();
  return (
    <select
      class="transamerica-moves input"
      aria-label={t(`moves.${view.phase}`)}
      value={aim.chosen?.id ?? ""}
      onChange={(event) => aim.go(aim.open.find(({ id }) => id === event.currentTarget.value))}
    >
      <option value="">{t(`moves.${view.phase}`)}</option>
      {aim.open.map((target) => (
        <option key={target.id} value={target.id}>
          {`${target.id} ${nameOf(target, t)}`}
        </option>
      ))}
    </select>
  );
}

function ask(view: Shown, { chosen }: Aim, t: Translate): string {
  if (chosen) return nameOf(chosen, t);
  if (view.phase === "start") return t("ask.start");
  return t(view.complete.length ? "ask.last" : `ask.build.${view.budget}`);
}

function caption({ counting }: Shown, t: Translate): string | undefined {
  if (!counting) return undefined;
  const { seat, costs } = counting;
  const red = costs.filter((cost) => cost === 2).length;
  const black = costs.length - red;
  const lacks = black && red ? "both" : black ? "black" : red ? "red" : "nothing";
  return t(`caption.${lacks}`, { seat, black, red, cost: sumOf(costs) });
}
