/** What counts as a control, what it means, and where it is. */

export type Control = HTMLElement | SVGElement;

/** A dialog is one because a tap on its backdrop closes it. */
const CONTROLS =
  "button, a[href], summary, label, [type=checkbox], [type=radio], dialog, [data-control]";

export const controlsIn = (root: ParentNode) => [...root.querySelectorAll<Control>(CONTROLS)];

export const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<Control>(CONTROLS) : null;

export const isShown = (control: Control) =>
  control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;

/** Its `data-meaning`, or else its words. Figures are left out, since counts and clocks run on. */
export function meaningOf(control: Control): string {
  if (control.dataset.meaning !== undefined) return control.dataset.meaning;
  if (control.matches("dialog, label, [data-control]")) return "";
  const named = [...control.querySelectorAll("[role=img][aria-label]:not(.mark *)")];
  const words = [control.textContent, ...named.map((each) => each.getAttribute("aria-label"))];
  return (control.getAttribute("aria-label") ?? words.join("")).replace(/\d/g, "");
}

/** Its box in the layout, which neither scrolling nor motion changes. SVG has none. */
export function placeOf(control: Control): DOMRect {
  if (!(control instanceof HTMLElement)) return new DOMRect();
  const place = new DOMRect(0, 0, control.offsetWidth, control.offsetHeight);
  for (let each: Element | null = control; each instanceof HTMLElement; each = each.offsetParent) {
    place.x += each.offsetLeft;
    place.y += each.offsetTop;
  }
  return place;
}

export const middleOf = (box: DOMRect) =>
  new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);

export const distance = (a: DOMPoint, b: DOMPoint) => Math.hypot(a.x - b.x, a.y - b.y);

/** Calls `review` before each frame in which the page has changed. The result calls it early. */
export function watchPage(review: () => void): () => void {
  let due = 0;
  const catchUp = () => {
    if (!due) return;
    cancelAnimationFrame(due);
    due = 0;
    review();
  };
  const changed = () => {
    due ||= requestAnimationFrame(catchUp);
  };
  new MutationObserver(changed).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "style", "open", "hidden", "disabled", "aria-label", "data-meaning"],
  });
  new ResizeObserver(changed).observe(document.body);
  return catchUp;
}
