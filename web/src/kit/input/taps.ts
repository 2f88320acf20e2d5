/**
 * A tap means what the player saw when they decided to tap. So a control takes none until it could
 * have been read: after it appears, changes its meaning, is uncovered, or moves under the finger.
 * One that stays as it is takes taps as fast as they come. This holds for every page at once.
 */
import {
  type Control,
  controlAt,
  controlsIn,
  distance,
  isShown,
  meaningOf,
  placeOf,
  topDialog,
  watchPage,
} from "./controls";

const READING_MS = 500;
const THUMB_PX = 12; // between the two halves of a double tap
const SLACK_PX = 6; // by which a control may shift unnoticed

interface Seen {
  meaning: string;
  since: number;
  place: DOMRect;
  /** The places that it has lately left. */
  left: { place: DOMRect; at: number }[];
}

interface Tap {
  at: number;
  /** Null for a key, or a screen reader. */
  point: DOMPoint | null;
  control: Control | null;
}

let seen = new Map<Control, Seen>();
let dialog: Element | null = null;
let trusted = false;

function review(): void {
  const now = performance.now();
  const uncovered = dialog !== null && !dialog.matches("body [open]"); // closed, or taken away
  dialog = topDialog();
  const before = seen;
  seen = new Map();
  const fresh: Control[] = [];
  for (const control of controlsIn(document).filter(isShown)) {
    const [meaning, place, known] = [meaningOf(control), placeOf(control), before.get(control)];
    if (known?.meaning !== meaning || uncovered) fresh.push(control);
    const left = known?.left.filter(({ at }) => now - at < 2 * READING_MS) ?? [];
    if (known && !isSame(known.place, place)) left.push({ place: known.place, at: now });
    seen.set(control, { meaning, since: known?.since ?? now, place, left });
  }
  fresh.forEach(holdBack);
}

const isSame = (a: DOMRect, b: DOMRect) =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** Starts the control's reading time afresh. */
export function holdBack(control: Control): void {
  const since = performance.now();
  const known = seen.get(control);
  if (!known) return;
  known.since = since;
  // For voice control and the like. A screen reader is about to read the focused one out.
  if (control !== document.activeElement && !control.matches("dialog, label")) {
    control.setAttribute("aria-disabled", "true");
  }
  setTimeout(() => {
    if ((seen.get(control)?.since ?? since) === since) control.removeAttribute("aria-disabled");
  }, READING_MS);
}

function couldBeRead(control: Control, { at, point }: Tap): boolean {
  const known = seen.get(control);
  if (!known) return true; // a hidden field, pressed by its label
  if (at - known.since < READING_MS) return false;
  if (!point) return true;
  const drawn = control.getBoundingClientRect();
  const [x, y] = [point.x - drawn.x + known.place.x, point.y - drawn.y + known.place.y];
  const wasUnder = ({ left, right, top, bottom }: DOMRect) =>
    Math.max(left - x, x - right, top - y, y - bottom) <= SLACK_PX;
  return known.left.every((past) => at - past.at >= READING_MS || wasUnder(past.place));
}

/** The second half of a double tap, whose first half took away what lay on top. */
function fallsThrough(tap: Tap, before: Tap | null): boolean {
  if (!tap.point || !before?.point || !before.control || isShown(before.control)) return false;
  return tap.at - before.at < READING_MS && distance(tap.point, before.point) <= THUMB_PX;
}

/** Presses a control that the player has named by its key, and so need not have read. */
export function press(control: HTMLElement): void {
  trusted = true;
  control.click();
  trusted = false;
}

export function guardTaps(isWanted: () => boolean): void {
  const catchUp = watchPage(() => (isWanted() ? review() : seen.clear()));
  let touchedAt: number | null = null; // the player had decided by then
  let last: Tap | null = null;
  const judge = (event: MouseEvent) => {
    if (trusted || !isWanted()) return;
    catchUp();
    const control = controlAt(event.target);
    const point = event.detail ? new DOMPoint(event.clientX, event.clientY) : null;
    const tap = { control, point, at: (point && touchedAt) ?? event.timeStamp };
    touchedAt = null;
    if (fallsThrough(tap, last) || (control && !couldBeRead(control, tap))) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (control?.matches("button")) control.animate({ opacity: [1, 0.55, 1] }, 240);
    } else {
      last = tap;
    }
  };
  addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
  addEventListener("pointercancel", () => (touchedAt = null), true);
  addEventListener("click", judge, true);
}
