import { classes } from "./classes";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14",
  bot: "M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1M2 13v3M22 13v3",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 19h16l1-12-5 4-4-7-4 7-5-4z",
  dots: "M4 12h1M11.5 12h1M19 12h1",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6v-1",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  minus: "M5 12h14",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0z",
  plus: "M5 12h14M12 5v14",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4",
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
  onClick(): void;
}

export function IconButton({ icon, label, disabled, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("icon-button", props.class)}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
