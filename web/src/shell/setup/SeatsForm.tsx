import type { ComponentChildren } from "preact";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { useGame } from "../games";
import { Field, Menu } from "./Field";

export const HUMAN = "human";
/** A further seat of the host's own. */
export const MINE = "mine";

interface Props {
  /** Who sits in each seat but the host's. */
  others: string[];
  onChange(others: string[]): void;
  children: ComponentChildren;
}

export function SeatsForm({ others, onChange, children }: Props) {
  const t = useT();
  const { facts } = useGame();
  const players = others.length + 1;
  const stepper = (name: "minus" | "plus", disabled: boolean, next: string[]) => (
    <IconButton
      icon={name}
      label={t(`setup.seats.${name}`)}
      disabled={disabled}
      onClick={() => onChange(next)}
    />
  );
  return (
    <section class="panel">
      <div class="field">
        <h2>{t("setup.seats")}</h2>
        <div class="stepper">
          {stepper("minus", players <= facts.min_players, others.slice(0, -1))}
          <output>{players}</output>
          {stepper("plus", players >= facts.max_players, [...others, facts.bots[0] ?? HUMAN])}
        </div>
      </div>
      <div class="field">
        <span>{t("setup.seat", { number: 1 })}</span>
        <strong>{t("table.you")}</strong>
      </div>
      {others.map((sitter, index) => (
        <SeatField
          key={index}
          number={index + 2}
          sitter={sitter}
          onChange={(next) => onChange(others.map((old, at) => (at === index ? next : old)))}
        />
      ))}
      {children}
    </section>
  );
}

/** A bot whose name ends in a colon takes an argument, which is typed or read from a file. */
function SeatField(props: { number: number; sitter: string; onChange(sitter: string): void }) {
  const t = useT();
  const { facts, module } = useGame();
  const mine: [string, string][] = module.cooperative ? [[MINE, t("setup.me_too")]] : [];
  const kind = props.sitter.slice(0, props.sitter.indexOf(":") + 1) || props.sitter;
  const help = `bot.${kind}.help`;
  const setArgument = (text = "") => props.onChange(kind + text);
  return (
    <>
      <Menu
        label={t("setup.seat", { number: props.number })}
        value={kind}
        choices={[
          [HUMAN, t("setup.friend")],
          ...mine,
          ...facts.bots.map((bot): [string, string] => [bot, t(`bot.${bot}`)]),
        ]}
        onChange={props.onChange}
      />
      {kind.endsWith(":") && (
        <Field label={t(`bot.${kind}`)} help={t.has(help) ? t(help) : undefined}>
          {(id) => (
            <div class="argument">
              <textarea
                id={id}
                class="input"
                autocapitalize="off"
                spellcheck={false}
                value={props.sitter.slice(kind.length)}
                onInput={(event) => setArgument(event.currentTarget.value)}
              />
              <input
                type="file"
                aria-label={t("setup.from_file")}
                onChange={async (event) =>
                  setArgument(await event.currentTarget.files?.[0]?.text())
                }
              />
            </div>
          )}
        </Field>
      )}
    </>
  );
}
