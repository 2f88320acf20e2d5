/**
 * Play by keyboard, on every board: a button's `aria-keyshortcuts` presses it, arrows go to the next
 * control that way, and the focus outlives the control that had it.
 */
import {
  type Control,
  controlsIn,
  distance,
  isShown,
  meaningOf,
  middleOf,
  topDialog,
  watchPage,
} from "./controls";
import { holdBack, press } from "./taps";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TYPED_IN = "input:not([type=checkbox], [type=range], [type=radio]), textarea, select";
const REGIONS = "dialog, .board";

const focusable = (region: ParentNode) =>
  controlsIn(region).filter(
    (each) => each.tabIndex >= 0 && !each.matches(":disabled") && isShown(each),
  );

const centreOf = (element: Element) => middleOf(element.getBoundingClientRect());

function least(controls: Control[], cost: (control: Control) => number): Control | undefined {
  const costed = controls.map((control) => ({ control, cost: cost(control) }));
  return costed.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.control;
}

function pressShortcut(key: string): boolean {
  const named = `[aria-keyshortcuts~="${CSS.escape(key)}" i]:not(:disabled)`;
  const button = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(named)].find(isShown);
  if (button) press(button);
  return button !== undefined;
}

function followArrow(from: Element, [right, down]: [number, number]): boolean {
  const region = from === document.body ? document.querySelector(".board") : from.closest(REGIONS);
  if (!region || from.matches(".sheet-body")) return false;
  const controls = focusable(region);
  const start = centreOf(from);
  const cost = (control: Control) => {
    const { x, y } = centreOf(control);
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return ahead > 4 ? ahead + 3 * aside : Infinity;
  };
  const next = from.contains(region)
    ? (controls.find((each) => each.matches(".held")) ?? controls[0])
    : least(controls, cost);
  next?.focus();
  return next !== undefined;
}

/** Where the player last put the focus. */
interface Bookmark {
  meaning: string;
  at: DOMPoint;
}

function keepFocus(): void {
  let bookmark: Bookmark | null = null;
  let standIn: Control | undefined;
  const mark = ({ type, target }: Event) => {
    if (!(target instanceof Element) || (type === "focusin" && target === standIn)) return;
    if (target.closest("dialog") || target === document.body) return;
    if (type === "click" && target !== document.activeElement) return; // a key's own click
    const onBoard = target.matches(".board :focus-visible");
    bookmark = onBoard ? { meaning: meaningOf(target as Control), at: centreOf(target) } : null;
  };
  addEventListener("focusin", mark);
  addEventListener("click", mark, true);
  addEventListener("pointerdown", () => (bookmark = null), true);
  watchPage(() => {
    const [board, focused] = [document.querySelector(".board"), document.activeElement];
    const lost = focused === document.body || focused?.matches(":disabled");
    if (!bookmark || !board || topDialog() || !lost) return;
    const { meaning, at } = bookmark;
    const controls = focusable(board);
    const alike = controls.filter((each) => meaningOf(each) === meaning);
    standIn = least(alike.length ? alike : controls, (each) => distance(centreOf(each), at));
    standIn?.focus({ preventScroll: true });
    if (standIn && !alike.length) holdBack(standIn);
  });
}

export function listenToKeys(): void {
  keepFocus();
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.matches(TYPED_IN)) return;
    if (answer(key, target, event.repeat)) event.preventDefault();
  });
}

function answer(key: string, target: Element, heldDown: boolean): boolean {
  const way = ARROWS[key];
  if (way) return !target.matches("input") && (pressShortcut(key) || followArrow(target, way));
  // A key that is held down must not go on to press whatever comes next.
  return heldDown ? key === "Enter" : pressShortcut(key);
}
