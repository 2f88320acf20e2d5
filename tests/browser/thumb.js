/** Watches a page for a clumsy thumb. It knows nothing of how the page guards its controls. */
{
  const CONTROLS = "button, a[href], summary, label, dialog, [data-control]";
  const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
  const wordsOf = (control) =>
    (control.matches("dialog") ? "backdrop" : (control.ariaLabel ?? control.textContent))
      .replace(/\d/g, "")
      .slice(0, control.matches("label") ? 12 : 60); // a switch's help may change with it

  /** All the cards of a hand, or piles of a supply, are one kind. */
  const kindOf = (control) =>
    control.matches(".button, .icon-button, summary, label, [data-control]")
      ? wordsOf(control)
      : `.${control.classList[0] ?? control.parentElement.classList[0]}`;

  const thumb = { busy: 0, sent: 0, pressed: [] };
  const numbers = new Map();
  const fetched = fetch;
  window.fetch = async (url, how) => {
    thumb.busy++;
    if (/\/(moves|undo|close)\b/.test(url)) thumb.sent++;
    try {
      const response = await fetched(url, how);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      thumb.busy--;
    }
  };
  const note = ({ target, detail }) => {
    const control = target.closest(CONTROLS);
    const isInside = control?.matches("dialog") && control !== target;
    if (control && detail && !isInside) thumb.pressed.push({ control, words: wordsOf(control) });
  };
  document.addEventListener("click", note, true);

  const nextTask = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(0);
    });

  window.thumb = {
    async answered() {
      for (let calm = 0; calm < 5; calm = thumb.busy ? 0 : calm + 1) await nextTask();
    },
    controls(within) {
      const root = [...document.querySelectorAll("dialog[open]")].at(-1);
      thumb.seen = [...((root ?? document.querySelector(within))?.querySelectorAll(CONTROLS) ?? [])]
        .filter((each) => each.getClientRects().length && !each.matches(":disabled, dialog"))
        .filter((each) => !each.closest(".unseen") && !each.matches("[download], [target]"))
        .filter((each) => !each.querySelector("select, [type=file]"));
      return thumb.seen.map(kindOf);
    },
    /** A point at which that control lies on top. */
    aim(index, across, down) {
      const control = thumb.seen[index];
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const points = [across, 0.5, 0.15].map((share) => [x + width * share, y + height * down]);
      return points.find((point) => controlAt(...point) === control) ?? null;
    },
    /** Since it was last asked. */
    report() {
      const [press] = thumb.pressed;
      if (press && !numbers.has(press.control)) numbers.set(press.control, numbers.size);
      const control = numbers.get(press?.control);
      const report = { control, words: press?.words ?? null, sent: thumb.sent > 0 };
      Object.assign(thumb, { pressed: [], sent: 0 });
      return report;
    },
  };
}
