/** As in docs/games/transamerica.md, and `counting`, which only frames have. */
export interface View {
  seat: number | null;
  options: { points: number; tracks: number | null; marker_counts: boolean; full_pass: boolean };
  phase: "start" | "build";
  round: number;
  mover: number;
  budget: number;
  hand: string[] | null;
  markers: (string | null)[];
  tracks: string[];
  builders: number[];
  complete: number[];
  totals: number[];
  end_mark: number;
  sheet: number[][];
  last_count: {
    markers: string[];
    tracks: string[];
    hands: string[][];
    missing: string[][];
  } | null;
  is_over: boolean;
  /** The seat whose hand is being shown, its missing track so far, and `all` that it lacks. */
  counting?: Shortfall & { cities: string[]; all: string[] };
}

/** The one marker that belongs in a picture of a seat's count, if markers have to be joined. */
export const markerInCount = (view: View, markers: View["markers"], seat: number) =>
  markers.map((point, owner) => (view.options.marker_counts && owner === seat ? point : null));

export interface Shortfall {
  seat: number;
  lines: string[];
}

export type Event =
  | { id: "round"; args: { round: number; opener: number } }
  | { id: "deal"; args: { seat: number; cities: string[] } }
  | { id: "start"; args: { seat: number; point: string } }
  | { id: "build"; args: { seat: number; line: string; cost: number } }
  | { id: "stop" | "pass"; args: { seat: number } }
  | { id: "complete"; args: { seats: number[] } }
  | { id: "show"; args: { seat: number; cities: string[] } }
  | { id: "count"; args: Shortfall & { cities: string[]; cost: number; total: number } }
  | { id: "barrier"; args: { end_mark: number } };
