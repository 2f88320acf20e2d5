import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { FullCard } from "./DominionCard";
import { clearPlace } from "./placement";
import { costOf, factsIn, type Shown } from "./shown";

const HOLD_MS = 450;
/** What the player must still see and reach. */
const NEEDED = ".prompt, .dominion-offer, .dominion-row.apart, .dominion-note";

interface Inspected {
  face: HTMLElement;
  card: string;
  byTouch: boolean;
}

/** Shows in full the card under a resting mouse, a long press, or the keyboard's focus. */
export function Inspector({ view }: { view: Shown }) {
  const t = useT();
  const [shown, hide] = useInspected();
  const box = useRef<HTMLDivElement>(null);
  // After each change to the board, since a question may have come up beneath it.
  useLayoutEffect(() => {
    if (!shown || !box.current) return;
    const { face, card, byTouch } = shown;
    if (!face.isConnected || face.dataset.card !== card) return byTouch ? undefined : hide();
    const needed = [...document.querySelectorAll(NEEDED)];
    const { x, y } = clearPlace(
      { width: box.current.offsetWidth, height: box.current.offsetHeight },
      face.getBoundingClientRect(),
      needed.map((each) => each.getBoundingClientRect()),
    );
    Object.assign(box.current.style, { left: `${x}px`, top: `${y}px` });
  });

  if (!shown) return null;
  return (
    <>
      {/* The tap that puts the card away must reach nothing beneath it. */}
      {shown.byTouch && (
        <button type="button" class="dominion-veil" aria-label={t("close")} onClick={hide} />
      )}
      <div ref={box} class="dominion-inspector">
        <FullCard
          card={shown.card}
          edition={view.options.edition}
          cost={costOf(view, shown.card)}
          printed={factsIn(view, shown.card)}
        />
      </div>
    </>
  );
}

function useInspected(): [Inspected | null, () => void] {
  const [shown, setShown] = useState<Inspected | null>(null);
  useEffect(() => {
    let timer = 0;
    let held = false;
    const stopWaiting = () => clearTimeout(timer);
    const showSoon = (face: HTMLElement | null | undefined, byTouch = false) => {
      stopWaiting();
      setShown((now) => (now?.byTouch ? now : null));
      if (!face?.closest(".dominion") || face.closest("dialog")) return;
      timer = setTimeout(() => {
        held = byTouch;
        if (face.isConnected) setShown({ face, card: face.dataset.card ?? "", byTouch });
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
      pointerup: stopWaiting,
      pointercancel: stopWaiting,
      // The finger that has read a card must not also play it.
      click(event) {
        if (held) event.stopPropagation();
        held = false;
      },
      contextmenu: (event) => (held || under(event)) && event.preventDefault(),
      keydown() {
        held = false;
        stopWaiting();
        setShown(null);
      },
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
      stopWaiting();
    };
  }, []);
  return [shown, () => setShown(null)];
}
