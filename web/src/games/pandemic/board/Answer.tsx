import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark } from "../../../kit/Mark";

const KEYS = {
  accept: "Y",
  back: "Escape",
  cancel: "Escape",
  choose: "Y",
  continue: "E",
  decline: "N",
  discard: "D",
  draw: "E",
  end: "E",
  hold: "W",
  play: "Y",
};

interface Props {
  name: keyof typeof KEYS;
  primary?: boolean;
  disabled?: boolean;
  /** For a button whose words change while it goes on doing the same. */
  meaning?: string;
  onClick(): void;
}

/** A button that answers what the prompt asks. */
export function Answer({ name, primary, disabled, meaning, onClick }: Props) {
  const t = useT();
  return (
    <button
      type="button"
      class={classes("button", primary && "primary")}
      title={`${t(`do.${name}`)} (${KEYS[name]})`}
      aria-keyshortcuts={KEYS[name]}
      data-answer={name}
      data-meaning={meaning ?? name}
      disabled={disabled}
      onClick={onClick}
    >
      {t(`do.${name}`)}
      <Mark of={`do ${name}`} />
    </button>
  );
}
