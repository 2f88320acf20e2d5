import type { JSX } from "preact";

/** A locomotive facing right, in a 48 × 30 box. Its body takes `fill`. */
export function Locomotive(props: JSX.IntrinsicElements["g"]) {
  return (
    <g stroke="#26201a" stroke-width="1.4" stroke-linejoin="round" {...props}>
      <path d="M33 11V8l-2.5-6h10L38 8v3M22 11a3.5 4.5 0 017 0" fill="#4a4038" />
      <path d="M3 5h14v6h23q4 5 0 10H3z" />
      <path d="M1 3h18v2.5H1zM39 21h3l5 7h-8z" fill="#4a4038" />
      <path d="M7 8.5h6v5H7z" fill="#fff3c4" />
      <circle cx="11" cy="22.5" r="6.5" fill="#fff9ec" />
      <circle cx="25" cy="25" r="4" fill="#fff9ec" />
      <circle cx="34" cy="25" r="4" fill="#fff9ec" />
      <path d="M11 22.5L25 25h9" fill="none" stroke-linecap="round" />
    </g>
  );
}

/** Each region has a shape as well as a colour. They are about 18 across, centred on 0. */
export const REGION_SHAPES = {
  green: "M0-10.5L10 7.5H-10z",
  blue: "M-7.5-7.5h15v15h-15z",
  yellow: "M0-8.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17",
  red: "M0-10.5L10.5 0 0 10.5-10.5 0z",
  orange: "M-4.7-8.2h9.4L9.4 0 4.7 8.2h-9.4L-9.4 0z",
};

export const TICK = "M-4 .5l3 3 5-6.5";

// Not numbers, which bots have in their names.
export const letterOf = (seat: number) => "ABCDEF".charAt(seat);

/** A start marker: a little station with the seat's letter, standing on 0. */
export function Station({ seat }: { seat: number }) {
  return (
    <g class={`transamerica-station transamerica-seat-${seat}`}>
      <path d="M0 0l-4-6h-5v-13h-3L0-29l12 10H9v13H4z" />
      <text y="-9">{letterOf(seat)}</text>
    </g>
  );
}
