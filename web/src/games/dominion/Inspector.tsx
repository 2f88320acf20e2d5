import { useEffect, useState } from "preact/hooks";
import { FullCard } from "./DominionCard";

const HOLD_MS = 400;
const WIDTH = 210;
const HEIGHT = 330;
const GAP = 8;

/** Shows in full the card under a resting mouse, a long press, or the keyboard's focus. */
export function Inspector({ edition }: { edition: string }) {
  const [shown, setShown] = useState<{ card: string; at: DOMRect } | null>(null);
  useEffect(() => {
    let timer = 0;
    let held = false;
    const hide = () => {
      clearTimeout(timer);
      setShown(null);
    };
    const showSoon = (face: HTMLElement | null | undefined, byTouch = false) => {
      hide();
      if (!face || face.closest("dialog, .history")) return;
      timer = setTimeout(() => {
        held = byTouch;
        const at = face.getBoundingClientRect();
        if (face.isConnected) setShown({ card: face.dataset.card ?? "", at });
      }, HOLD_MS);
    };
    const element = (event: Event) => (event.target instanceof Element ? event.target : null);
    const under = (event: Event) => element(event)?.closest<HTMLElement>("[data-card]");
    const byMouse = (event: Event) => (event as PointerEvent).pointerType === "mouse";
    const listeners: Record<string, (event: Event) => unknown> = {
      pointerover: (event) => byMouse(event) && showSoon(under(event)),
      pointerdown(event) {
        held = false;
        showSoon(byMouse(event) ? null : under(event), true);
      },
      pointerup: () => clearTimeout(timer),
      pointercancel: () => clearTimeout(timer),
      // The finger that has read a card must not also play it.
      click(event) {
        if (held) event.stopPropagation();
        held = false;
      },
      contextmenu: (event) => under(event) && event.preventDefault(),
      keydown: hide,
      focusin(event) {
        const focused = element(event);
        if (focused?.matches("button:focus-visible")) {
          showSoon(focused.querySelector<HTMLElement>("[data-card]"));
        }
      },
    };
    const stop = new AbortController();
    for (const [type, listener] of Object.entries(listeners)) {
      document.addEventListener(type, listener, { capture: true, signal: stop.signal });
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);

  if (!shown) return null;
  const { at } = shown;
  const centred = at.x + at.width / 2 - WIDTH / 2;
  const left = Math.max(GAP, Math.min(centred, innerWidth - WIDTH - GAP));
  const place =
    at.top > HEIGHT
      ? { bottom: `${innerHeight - at.top + GAP}px` }
      : { top: `${Math.max(GAP, Math.min(at.bottom + GAP, innerHeight - HEIGHT))}px` };
  return (
    <div class="dominion-inspector" style={{ left: `${left}px`, width: `${WIDTH}px`, ...place }}>
      <FullCard card={shown.card} edition={edition} />
    </div>
  );
}
