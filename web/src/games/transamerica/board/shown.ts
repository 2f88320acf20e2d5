import type { Gap } from "../../../kit/frames";
import type { Event, View } from "../view";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = ["opener", "passes"] as const;

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends Omit<View, (typeof UNDRAWN)[number]> {
  /** The seat whose hand is shown, the `lines` and `costs` counted so far, and `all` that it lacks. */
  counting?: { seat: number; cities: string[]; lines: string[]; costs: number[]; all: string[] };
}

export const GAPS: Gap<View, Event>[] = [
  { keys: ["phase", "mover", "budget", "is_over"], why: "They say what is asked next." },
  {
    keys: ["sheet", "last_count"],
    after: ["show", "count"],
    why: "The score sheet takes a round in when all its hands have been counted.",
  },
];

export const sumOf = (costs: number[]) => costs.reduce((sum, cost) => sum + cost, 0);

/** The one marker that belongs in a picture of a seat's count, if markers have to be joined. */
export const markerInCount = (view: Shown, markers: Shown["markers"], seat: number) =>
  markers.map((point, owner) => (view.options.marker_counts && owner === seat ? point : null));
