/** The view knows only faces. This gives each die an identity, so that the right one moves. */
import { without } from "../../../kit/lists";
import type { Event, View } from "../view";

export interface TrackedDie {
  id: number;
  /** 0 before the first roll. */
  face: number;
  kept: boolean;
  /** It still has its place among the active dice, which stays empty once it is kept. */
  placed: boolean;
  rolls: number;
}

const fresh = (id: number, face: number) => ({ id, face, kept: false, placed: true, rolls: 0 });

/** The dice of `view`, changed as little as possible. Among equal dice, `favoured` ones move. */
export function track(
  before: TrackedDie[],
  view: View,
  event: Event | null,
  favoured: number[],
): TrackedDie[] {
  if (view.phase === "roll") {
    return Array.from({ length: view.first_roll[view.mover] ?? 0 }, (_, id) => fresh(id, 0));
  }
  const dice = before.map((die) => ({ ...die }));
  const among = (kept: boolean) => dice.filter((die) => die.kept === kept);
  const facesOf = (kept: boolean) => among(kept).map((die) => die.face);
  const showing = (faces: number[], kept: boolean) => {
    const pool = among(kept).sort((a, b) => +favoured.includes(b.id) - +favoured.includes(a.id));
    return faces.flatMap((face) => {
      const index = pool.findIndex((die) => die.face === face);
      return index < 0 ? [] : pool.splice(index, 1);
    });
  };
  const add = (face: number, more: Partial<TrackedDie> = {}) =>
    dice.push({ ...fresh(Math.max(-1, ...dice.map((die) => die.id)) + 1, face), ...more });
  const turn = (some: TrackedDie[], faces: number[], rolled: number) => {
    for (const [index, die] of some.entries()) {
      Object.assign(die, { face: faces[index] ?? 0, rolls: die.rolls + rolled });
    }
  };

  if (event?.id === "roll") {
    for (const die of among(true)) die.placed = false;
    turn(among(false), view.active, 1);
  } else if (event?.id === "reroll" || event?.id === "change") {
    turn(showing(event.args.old, false), event.args.new, event.id === "reroll" ? 1 : 0);
  }

  // Whatever else differs: a keep, a brought die, a move taken back, or events skipped.
  for (const die of showing(without(facesOf(true), view.kept), true)) {
    Object.assign(die, { kept: false, placed: true });
  }
  for (const die of showing(without(view.kept, facesOf(true)), false)) die.kept = true;
  for (const face of without(view.kept, facesOf(true))) add(face, { kept: true, placed: false });
  const lacking = without(view.active, facesOf(false));
  const wrong = showing(without(facesOf(false), view.active), false);
  turn(wrong, lacking, 0);
  for (const face of lacking.slice(wrong.length)) add(face);
  return dice.filter((die) => die.face);
}
