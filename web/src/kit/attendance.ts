import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Who is there, and how long they have. Unlike a board's frame, it is never behind the server. */
export interface Attendance {
  /** The seats of people who are not connected. */
  away: number[];
  /** For each seat whose clock is running, in the terms of `Date.now()`. */
  deadlines: (number | null)[];
  /** The seat that is waiting for consent to take its move back. */
  asksToUndo?: number;
}

export const AttendanceContext = createContext<Attendance>({ away: [], deadlines: [] });

export const useAttendance = () => useContext(AttendanceContext);
