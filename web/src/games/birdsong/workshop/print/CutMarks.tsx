import { ACROSS, CARD, DOWN } from "./sheets";

const [WIDTH, HEIGHT] = [ACROSS * CARD.width, DOWN * CARD.height];
const [GAP, LENGTH, CROSS] = [1, 4, 1];
const RULER = 50;

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, nth) => nth);
const xs = upTo(ACROSS).map((nth) => nth * CARD.width);
const ys = upTo(DOWN).map((nth) => nth * CARD.height);

// The crosses are still there after the first cut has taken the margin away.
const MARKS = [
  ...xs.map((x) => `M${x} ${-GAP}v${-LENGTH}M${x} ${HEIGHT + GAP}v${LENGTH}`),
  ...ys.map((y) => `M${-GAP} ${y}h${-LENGTH}M${WIDTH + GAP} ${y}h${LENGTH}`),
  ...xs.flatMap((x) =>
    ys.map((y) => `M${x - CROSS} ${y}h${2 * CROSS}M${x} ${y - CROSS}v${2 * CROSS}`),
  ),
].join("");

/** With a line of known length, which shows whether the printer has shrunk the page. */
export function CutMarks({ ruler, caption }: { ruler: string; caption: string }) {
  const start = (CARD.height - RULER) / 2;
  return (
    <svg class="workshop-cut-marks" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path d={MARKS} />
      <path d={`M-3 ${start}h2h-1v${RULER}h-1h2`} />
      <text transform={`translate(-3.4 ${CARD.height / 2}) rotate(-90)`}>{ruler}</text>
      <text transform={`translate(${WIDTH + 2} ${HEIGHT / 2}) rotate(90)`}>{caption}</text>
    </svg>
  );
}
