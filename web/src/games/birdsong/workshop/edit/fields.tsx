/** The design's values as lines of a form, each by the kind that the engine's menu gives it. */
import type { ComponentChildren } from "preact";
import { type Translate, useT } from "../../../../i18n/texts";
import { Icon } from "../../../../kit/Icon";
import { Checkbox, Menu } from "../../../../shell/setup/Field";
import type { CardName } from "../../board/cards";
import { useBench } from "../bench";
import { type Field, type Section, useCatalogue } from "../menu";
import { DrawnCard } from "./DrawnCard";
import { type Path, setAt, valueAt } from "./edits";
import { NumberField } from "./Stepper";

export function useValue<T>(path: Path): [T, (value: T) => void] {
  const { design, edit } = useBench();
  const topic = path.join(".");
  return [valueAt(design, path) as T, (value) => edit((each) => setAt(each, path, value), topic)];
}

interface Props {
  path: Path;
  field?: Field;
  /** The key of its label. `.help` and each value's name are under it. */
  text: string;
}

export function DesignField({ path, field, text, owners }: Props & { owners?: unknown }) {
  const t = useT();
  const [value, set] = useValue<unknown>(path);
  const isChanged = owners !== undefined && owners !== value;
  const words = { label: t(text), help: t.has(`${text}.help`) ? t(`${text}.help`) : undefined };
  switch (field?.kind) {
    case "flag":
      return <Checkbox {...words} checked={value === true} onChange={set} />;
    case "choice": {
      const choices = (field.values ?? []).map((each): [string, string] => [
        each,
        t(`${text}.${each}`),
      ]);
      return <Menu {...words} value={String(value)} choices={choices} onChange={set} />;
    }
    default:
      return (
        <NumberField
          {...words}
          value={Number(value)}
          least={field?.least}
          most={field?.most}
          isChanged={isChanged}
          onChange={set}
        />
      );
  }
}

/** A number has the name that it has in a list of differences. */
const textOf = (path: string, t: Translate) =>
  t.has(`field.${path}`) ? `field.${path}` : `workshop.${path}`;

/** Every field of a section, but those that are drawn elsewhere. */
export function SectionFields({ section, but = [] }: { section: Section; but?: string[] }) {
  const t = useT();
  const { menu, design: owners } = useCatalogue();
  return (
    <>
      {Object.entries(menu.sections[section])
        .filter(([key]) => !but.includes(key))
        .map(([key, field]) => (
          <DesignField
            key={key}
            path={[section, key]}
            field={field}
            text={textOf(`${section}.${key}`, t)}
            owners={valueAt(owners, [section, key])}
          />
        ))}
    </>
  );
}

interface PicksProps {
  path: Path;
  label: string;
  values: string[];
  name(value: string): string;
  /** Those that cannot be changed. */
  fixed?: string[];
  drawn?: boolean;
}

/** Any of several values: words, or drawn cards. */
export function Picks({ path, label, values, name, fixed = [], drawn }: PicksProps) {
  const { design, edit } = useBench();
  const picked = valueAt(design, path) as string[];
  const toggle = (value: string) => {
    const next = values.filter((each) => picked.includes(each) !== (each === value));
    edit((each) => setAt(each, path, next));
  };
  return (
    <fieldset class={drawn ? "workshop-picks drawn" : "workshop-picks"}>
      <legend>{label}</legend>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={picked.includes(value)}
          disabled={fixed.includes(value)}
          onClick={() => toggle(value)}
        >
          <span class={drawn ? "unseen" : undefined}>{name(value)}</span>
          {drawn && (
            <>
              <DrawnCard card={value as CardName} />
              <Icon name="tick" />
            </>
          )}
        </button>
      ))}
    </fieldset>
  );
}

/** A part of a tab, with the texts `workshop.panel.<id>` and its `.help`. */
export function Panel(props: { id: string; aside?: string; children: ComponentChildren }) {
  const t = useT();
  const key = `workshop.panel.${props.id}`;
  return (
    <section class="panel workshop-panel" aria-label={t(key)}>
      <h3>
        {t(key)}
        {props.aside && <span>{props.aside}</span>}
      </h3>
      {t.has(`${key}.help`) && <p class="soft">{t(`${key}.help`)}</p>}
      {props.children}
    </section>
  );
}

export function AddButton(props: { label: string; disabled?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="button workshop-add"
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name="plus" />
      {props.label}
    </button>
  );
}
