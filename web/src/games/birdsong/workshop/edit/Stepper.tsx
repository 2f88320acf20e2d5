import { useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { classes } from "../../../../kit/classes";
import { IconButton } from "../../../../kit/Icon";
import { Field } from "../../../../shell/setup/Field";

interface Props {
  id?: string;
  label: string;
  value: number;
  least?: number;
  most?: number;
  isChanged?: boolean;
  onChange(value: number): void;
}

/** A Chinese keyboard types full-width digits. */
const numberIn = (text: string) => Number.parseInt(text.normalize("NFKC"), 10);

/** A whole number, tapped up and down or typed. What is typed is brought within its bounds. */
export function Stepper({ id, label, value, least = 0, most = Infinity, ...props }: Props) {
  const t = useT();
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number) => props.onChange(Math.min(most, Math.max(least, wanted)));
  const type = (text: string) => {
    setTyped(text);
    if (numberIn(text) >= least && numberIn(text) <= most) set(numberIn(text));
  };
  const settle = () => {
    const wanted = numberIn(typed ?? "");
    if (!Number.isNaN(wanted)) set(wanted);
    setTyped(null);
  };
  const answer = ({ key }: KeyboardEvent) => {
    if (key === "Enter") settle();
    if (typed === null && key === "ArrowUp") set(value + 1);
    if (typed === null && key === "ArrowDown") set(value - 1);
  };
  return (
    <span class={classes("stepper workshop-stepper", props.isChanged && "changed")}>
      <IconButton
        icon="minus"
        label={t("workshop.less", { what: label })}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      />
      <input
        id={id}
        aria-label={id ? undefined : label}
        inputMode={least < 0 ? "text" : "numeric"}
        autocomplete="off"
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={settle}
        onKeyDown={answer}
      />
      <IconButton
        icon="plus"
        label={t("workshop.more", { what: label })}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      />
    </span>
  );
}

export function NumberField({ help, ...props }: Props & { help?: string }) {
  return (
    <Field label={props.label} help={help}>
      {(id) => <Stepper id={id} {...props} />}
    </Field>
  );
}
