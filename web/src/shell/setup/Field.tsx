import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Labelled {
  label: string;
  help?: string;
  /** Like the help, but it stands out. */
  note?: string;
}

/** A line of the form: its label, the control that takes `id`, and its help under both. */
export function Field(props: Labelled & { children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field labelled">
      <label for={id}>
        {props.label}
        {props.help && <span class="unseen"> {props.help}</span>}
      </label>
      {props.children(id)}
      {props.note && <span class="field-help field-note">{props.note}</span>}
      {props.help && (
        <span class="soft field-help" aria-hidden="true">
          {props.help}
        </span>
      )}
    </div>
  );
}

export function Checkbox(props: Labelled & { checked: boolean; onChange(on: boolean): void }) {
  return (
    <Field label={props.label} help={props.help} note={props.note}>
      {(id) => (
        <input
          id={id}
          type="checkbox"
          checked={props.checked}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

interface MenuProps extends Labelled {
  value: string;
  /** Those with no group come first. */
  choices: [value: string, name: string, group?: string][];
  onChange(value: string): void;
}

export function Menu({ label, help, note, value, choices, onChange }: MenuProps) {
  const groups = [...new Set(choices.flatMap(([, , group]) => group ?? []))];
  const optionsIn = (wanted?: string) =>
    choices
      .filter(([, , group]) => group === wanted)
      .map(([each, name]) => (
        <option key={each} value={each}>
          {name}
        </option>
      ));
  return (
    <Field label={label} help={help} note={note}>
      {(id) => (
        <select
          id={id}
          class="input"
          value={value}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {optionsIn()}
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
