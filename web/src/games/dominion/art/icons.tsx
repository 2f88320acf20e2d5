import type { ComponentChildren } from "preact";

// biome-ignore format: one icon a line
const PATHS = {
  cards: "M6 2h12a2 2 0 012 2v16a2 2 0 01-2 2H6a2 2 0 01-2-2V4a2 2 0 012-2zm6 5l-4 5 4 5 4-5z",
  actions: "M14 1L4 14h6l-1 9L20 9h-7z",
  buys: "M8 8V7a4 4 0 018 0v1h4l1 14H3L4 8zm2 0h4V7a2 2 0 00-4 0z",
  hand: "M1 7l6-3v14l-1 1zM8.5 3h7v17h-7zM17 4l6 3-5 12-1-1z",
  trash: "M9 2h6l1 2h5v2H3V4h5zM5 8h14l-1 14H6z",
  warning: "M12 1l12 21H0zm-1.5 8v7h3V9zm0 8.5v3h3v-3z",
  text: "M3 5h18v3H3zM3 11h18v3H3zM3 17h11v3H3z",
};

export function Sign({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="dominion-sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}

export function Coin({ children }: { children: ComponentChildren }) {
  return <span class="dominion-coin">{children}</span>;
}

export function Shield({ children }: { children: ComponentChildren }) {
  return <span class="dominion-shield">{children}</span>;
}
