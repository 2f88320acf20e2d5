import { useRef, useState } from "preact/hooks";

/** Less than a browser lets a finger slide before it withholds the click. */
const DRAG_PIXELS = 8;

interface Drag {
  button: HTMLElement;
  start: DOMPoint;
  /** The corner of the card's own place, and of each place in the hand. */
  home: DOMRect;
  places: DOMRect[];
  slid: boolean;
  reordered: boolean;
}

export const cardOn = (button: Element) =>
  button.querySelector<HTMLElement>("[data-card]")?.dataset.card ?? "";

/** Handlers for the hand. `put` moves a card to a place, and says whether that changed anything. */
export function useDrag(put: (card: string, index: number) => boolean) {
  const drag = useRef<Drag | null>(null);
  const slidLast = useRef(false);
  const [lifted, setLifted] = useState<string | null>(null);
  const drop = () => {
    drag.current = null;
    setLifted(null);
  };
  const handlers = {
    onPointerDown({ target, currentTarget, x, y }: PointerEvent) {
      const button = (target as Element).closest<HTMLElement>(".held");
      const buttons = [...(currentTarget as Element).querySelectorAll(".held")];
      slidLast.current = false;
      drag.current = button && {
        button,
        start: new DOMPoint(x, y),
        home: button.getBoundingClientRect(),
        places: buttons.map((each) => each.getBoundingClientRect()),
        slid: false,
        reordered: false,
      };
    },
    onPointerMove(event: PointerEvent) {
      const held = drag.current;
      if (!held || !event.buttons) return;
      const [right, down] = [event.x - held.start.x, event.y - held.start.y];
      if (!held.slid && Math.hypot(right, down) < DRAG_PIXELS) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      held.slid = slidLast.current = true;
      setLifted(cardOn(held.button));
      const { home, places } = held;
      const distances = places.map(({ x, y }) => Math.hypot(home.x + right - x, home.y + down - y));
      if (put(cardOn(held.button), distances.indexOf(Math.min(...distances))))
        held.reordered = true;
    },
    onPointerUp() {
      // A thumb that slid a little, and moved no card, meant to tap.
      if (drag.current?.slid && !drag.current.reordered) drag.current.button.click();
      drop();
    },
    onPointerCancel: drop,
    // Browsers differ on whether a slide ends in a click of their own.
    onClickCapture(event: MouseEvent) {
      if (event.detail && slidLast.current) event.stopPropagation();
    },
  };
  return { lifted, handlers };
}
