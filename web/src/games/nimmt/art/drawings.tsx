/** The drawings. A card is 100 by 136. */

/** The heads that are printed on a card. */
export function headsOn(card: number): number {
  if (card === 55) return 7;
  if (card % 11 === 0) return 5;
  if (card % 10 === 0) return 3;
  return card % 5 === 0 ? 2 : 1;
}

const PLAIN = { paper: "#fffaf0", bull: "#e3d5bd", ink: "#3a2d4f" };
const COLOURS: Record<number, typeof PLAIN> = {
  2: { paper: "#cfe8fb", bull: "#9cc8ec", ink: "#123f73" },
  3: { paper: "#ffdf7e", bull: "#f3b93c", ink: "#5c3400" },
  5: { paper: "#cf352a", bull: "#9d1f19", ink: "#fff6e3" },
  7: { paper: "#4d2178", bull: "#7a3fb0", ink: "#ffe27a" },
};

// The right half of a head, from the brow down; the left is its mirror image.
const HALF = [
  "M-.5-22C8-22 15-21 19-18C31-18 37-26 35-42C50-30 48-8 24-5",
  "C30-5 38-2 41 3C36 10 27 10 22 6C21 14 18 19 17 23C24 36 14 44-.5 44Z",
].join("");

/** A bull's head, about 92 wide, around the origin. `eyes` is the colour of its features. */
export function Bull({
  transform,
  fill,
  eyes,
}: {
  transform?: string;
  fill: string;
  eyes?: string;
}) {
  return (
    <g transform={transform} fill={fill}>
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d={HALF} />
          {eyes && (
            <path fill={eyes} d="M5 5L16-1C16 7 10 9 5 5ZM4 33C4 27 12 27 12 31S4 38 4 33Z" />
          )}
        </g>
      ))}
    </g>
  );
}

export function BullIcon() {
  return (
    <svg class="nimmt-bull" viewBox="-48 -46 96 94" aria-hidden="true">
      <Bull fill="currentColor" />
    </svg>
  );
}

export function Face({ card }: { card: number }) {
  const heads = headsOn(card);
  const { paper, bull, ink } = COLOURS[heads] ?? PLAIN;
  const lines = heads === 7 ? [4, 3] : [heads];
  const size = heads > 3 ? 17.5 : 24;
  return (
    <>
      <rect width="100" height="136" rx="11" fill={paper} />
      <Bull transform="translate(50 84) scale(1.02)" fill={bull} />
      {lines.flatMap((count, line) =>
        Array.from({ length: count }, (_, index) => {
          const x = 50 + (index - (count - 1) / 2) * size;
          const at = `translate(${x} ${(lines.length > 1 ? 13 : 19) + line * 17}) scale(${size / 100})`;
          return <Bull key={at} transform={at} fill={ink} />;
        }),
      )}
      <text
        x="50"
        y={card < 100 ? 108 : 104}
        fill={ink}
        font-size={card < 100 ? 64 : 49}
        font-weight="800"
        font-family="ui-rounded, 'Arial Rounded MT Bold', Arial, 'Noto Sans', sans-serif"
        letter-spacing="-2"
        text-anchor="middle"
      >
        {card}
      </text>
    </>
  );
}

export function Back() {
  return (
    <>
      <rect width="100" height="136" rx="11" fill="#fff6e3" />
      <rect x="6" y="6" width="88" height="124" rx="7" fill="#b5291f" />
      <path d="M50 14L88 68L50 122L12 68Z" fill="#8d1b14" />
      <Bull transform="translate(50 67) scale(.72)" fill="#ffd45e" eyes="#8d1b14" />
    </>
  );
}
