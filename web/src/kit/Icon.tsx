import { classes } from "./classes";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14",
  bot: "M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1M2 13v3M22 13v3",
  away: "M3 3l18 18M2 9c1.3-1.2 2.8-2.1 4.4-2.8M11 5c4-.2 8 1.2 11 4M6 13c1.2-1 2.5-1.7 4-2M18 13l-2-1.3M9.5 16.5c1.5-1.2 3.5-1.2 5 0M12 20v.1",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  cap: "M12 4L2 9l10 5 10-5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  chart: "M3 4v16h18M7 15l4-6 4 3 5-7",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 19h16l1-12-5 4-4-7-4 7-5-4z",
  dots: "M4 12h1M11.5 12h1M19 12h1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  forward: "M9 5l7 7-7 7",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6v-1",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  menu: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-8 14-8 14 0zM16 4.5a3.5 3.5 0 010 6M19 20h3c0-3-1.5-5-4-5.5",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0z",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  redo: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 000 11h4",
  send: "M4 12L3 4l18 8-18 8zh8",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  tick: "M4 13l5 5L20 7",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4",
  up: "M5 15l7-7 7 7",
};

export type IconName = keyof typeof PATHS;

/** Without a `label` it is decoration, which screen readers pass over. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** The key that presses it. */
  keys?: string;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, pressed, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("icon-button", props.class)}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={props.keys}
      title={props.keys ? `${label} (${props.keys})` : label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
