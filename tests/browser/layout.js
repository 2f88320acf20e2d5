/** Names each control of the top dialog, or else of the table, that a finger cannot well reach. */
async () => {
  const THINNEST = 18;
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const ending = (each) => each.effect.getComputedTiming().endTime < 5000;
  await Promise.allSettled(document.getAnimations().filter(ending).map((each) => each.finished));

  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = dialog ?? document.querySelector(".table-room") ?? document.body;
  const name = (each) => (each.ariaLabel ?? (each.textContent || each.innerHTML)).slice(0, 60);

  /** A list may scroll. The table as a whole may not. */
  function scrollToward(control) {
    for (let list = control.parentElement; list; list = list.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(list);
      if (list.matches(".felt")) return;
      if (/auto|scroll/.test(overflowX + overflowY) || list === document.documentElement) {
        if (list === document.documentElement && dialog) return;
        const [outer, inner] = [list.getBoundingClientRect(), control.getBoundingClientRect()];
        const top = list === document.documentElement ? 0 : outer.top;
        list.scrollTop += inner.top + inner.height / 2 - top - list.clientHeight / 2;
        list.scrollLeft += inner.left + inner.width / 2 - outer.left - list.clientWidth / 2;
      }
    }
  }

  function flawOf(control) {
    scrollToward(control);
    const box = control.getBoundingClientRect();
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      return "off the screen";
    const hits = (x, y) => control.contains(document.elementFromPoint(x, y));
    const across = (from, length) => Array.from({ length }, (_, step) => from + step + 0.5);
    const xs = across(box.left, box.width).filter((x) => hits(x, box.top + box.height / 2));
    const ys = across(box.top, box.height).filter((y) => xs.length && hits(xs[xs.length >> 1], y));
    if (Math.min(xs.length, ys.length) < THINNEST) return `${xs.length}×${ys.length} px to tap`;
    // Cards in a hand overlap on purpose.
    const whole = xs.length > 0.8 * box.width && ys.length > 0.8 * box.height;
    if (!whole && !control.matches(".held")) return "partly covered";
    const isCut = (each) =>
      each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).textOverflow === "ellipsis";
    const spills = control.matches(".button") && control.scrollWidth > control.clientWidth + 12;
    return spills || [control, ...control.querySelectorAll("*")].some(isCut) ? "words cut" : null;
  }

  document.querySelector(".felt")?.scrollTo(0, 0);
  return [...root.querySelectorAll("button, a.button, a.icon-button, .prompt")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"))
    .flatMap((each) => {
      const flaw = flawOf(each);
      return flaw ? [`${name(each)}: ${flaw}`] : [];
    });
}
