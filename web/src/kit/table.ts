/** What a board is, and what the table gives it. docs/contributors/adding-a-board.md is the guide. */
import { type ComponentType, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Pointer } from "../api/transport";
import type { Chair, Happening, Verdict } from "../api/types";
import type { Translate } from "../i18n/texts";
import { useAttendance } from "./attendance";

export interface BoardProps<View> {
  view: View;
  /** The event that is being shown, if any. Meanwhile there are no `legal` moves or `actors`. */
  event: Happening | null;
}

/**
 * A legal move of the view's seat in words, and the names of the `Mark`s that show it: by default,
 * its notation. `meaning` is what the engine calls it.
 */
export type Describe<View> = (
  move: string,
  view: View,
  t: Translate,
  meaning: string,
) => { name: string; marks?: string[] };

/** How the lobby shows the items of the selection options that have this `label`. */
export interface Catalogue {
  label: string;
  Item: ComponentType<{ item: string }>;
  inOrder(items: string[]): string[];
  /** The key of the text that names its group. */
  shelfOf(item: string): string;
  /** What a search finds it by, beside its name. */
  wordsOf(item: string, t: Translate): string;
  /** Those that one of the option's words stands for. The word is shelved with the last. */
  itemsOf(word: string): string[];
}

/** The default export of `games/<id>/index.ts`. */
export interface GameModule<View> {
  Board: ComponentType<BoardProps<View>>;
  /** At a table it is given a view, for rules that differ from table to table. */
  Rules?: ComponentType<{ view?: View }>;
  /** The score sheet: beside the log, and on the result screen. */
  Summary?: ComponentType<{ view: View }>;
  /** The pictures that show an event, from the one before it. They share the event's beat. */
  frames?(view: View, event: Happening): View[];
  /**
   * The rules that matter at this moment, most pressing first. A player is shown the text
   * `lesson.<id>` of each one once. `legal` is empty while an event is being shown.
   */
  lessons?(view: View, event: Happening | null, legal: string[]): string[];
  /** For lessons whose words depend on the table, in place of the text `lesson.<id>`. */
  lessonText?(id: string, view: View, t: Translate): string;
  /** For hints and reviews. */
  describe?: Describe<View>;
  /** What only this view's seat holds, drawn small and without controls, for an open replay. */
  Secrets?: ComponentType<{ view: View }>;
  /** For a game with `Secrets` that some tables play openly. A shared device then needs no cover. */
  isPlayedOpenly?(view: View): boolean;
  /** A final score as said, in words or for the text `score.shown`. Null shows none. */
  shownScore?(score: number, view: View, t: Translate): number | string | null;
  /** Options that the lobby suggests, with the text `first_game`. */
  firstGame?: Record<string, unknown>;
  /** Options that the lobby sets while a bot has a seat, unless the host chooses otherwise. */
  withBots?: Record<string, unknown>;
  catalogue?: Catalogue;
  /** The options that would set this game's pieces out again. The result saves and shares them. */
  dealt?(view: View): Record<string, unknown>;
  /** What the lobby first fills in for each bot that takes an argument. */
  botArguments?: Record<string, string>;
  /** The lobby lets one person take several seats. */
  cooperative?: boolean;
  /** Is given the game's `reference` before all else, for code that cannot call `useReference`. */
  learn?(reference: unknown): void;
  /** Prefixes: with these options, the text "<prefix><key>" replaces "<key>", in the log too. */
  renamed?(options: Record<string, unknown>): string[];
}

export interface Table {
  /** Null for a spectator. */
  seat: number | null;
  /** All that the player holds. `seat` follows the one that is waited for. */
  seats: number[];
  /** Changes to another of `seats` until its next move, or back with null. */
  lookFrom(seat: number | null): void;
  names: string[];
  chairs: Chair[];
  actors: number[];
  legal: string[];
  /** Changes with each new decision, so it is a good key for forgetting a selection. */
  turn: string | null;
  /** The player's move is on its way. */
  sending: boolean;
  over: boolean;
  /** The game is only being looked back on. */
  replaying: boolean;
  /** Makes a move. If it is refused, the player is told why. */
  move(notation: string): void;
  /** Tells the player why a move is refused, without ever making it. */
  explain(notation: string): void;
  check(notation: string): Promise<Verdict>;
  /** Null while there is nothing to take back. */
  undo: (() => void) | null;
  /** Null where the table allows none. */
  hints: (<Hints>() => Promise<Hints>) | null;
  /** Points at a place on the board, for all to see. */
  point(at: string): void;
  /** The latest pointing: a new object each time. `at` is whatever a player sent. */
  pointer: Pointer | null;
  /** Shows a short notice. */
  say(text: string): void;
  /** Jumps past the events that are being shown. */
  skip(): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable needs a table around it");
  return table;
}

export const ReferenceContext = createContext<unknown>({});

/** The game's `reference`. Unlike a view, it is there on the rules page too. */
export const useReference = <Reference>() => useContext(ReferenceContext) as Reference;

/** The server's verdict on a move that the player is considering; null until it arrives. */
export function useVerdict(notation: string | null): Verdict | null {
  const { check, turn } = useTable();
  const question = `${turn} ${notation}`;
  const [answer, setAnswer] = useState<[string, Verdict] | null>(null);
  useEffect(() => {
    let wanted = true;
    if (notation !== null) {
      check(notation).then(
        (verdict) => wanted && setAnswer([question, verdict]),
        () => {}, // advice only: the move itself will report a lost connection
      );
    }
    return () => {
      wanted = false;
    };
  }, [check, notation, question]);
  return answer?.[0] === question ? answer[1] : null;
}

/** Makes a move that leaves no choice, after a fixed pause. Pass null when there is none. */
export function useForcedMove(notation: string | null, milliseconds: number): void {
  const { move, turn, seat } = useTable();
  const held = useAttendance().asksToUndo === seat; // a move would withdraw the request
  const [tried, setTried] = useState<string | null>(null);
  useEffect(() => {
    if (notation === null || held || tried === turn) return;
    const timer = setTimeout(() => {
      setTried(turn);
      move(notation);
    }, milliseconds);
    return () => clearTimeout(timer);
  }, [move, notation, milliseconds, turn, tried, held]);
}
