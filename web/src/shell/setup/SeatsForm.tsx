import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { ON_DEVICE } from "../../api/host";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { useGame } from "../games";
import { LONGEST_NAME } from "../NameForm";
import { ArgumentField } from "./ArgumentField";
import { botsOf } from "./bots";
import { Field, Menu } from "./Field";
import { LevelField, usualBot } from "./LevelField";

export const HUMAN = "human";
/** A further seat of the host's own. */
export const MINE = "mine";
/** Followed by the name of someone who shares the host's device. */
export const GUEST = "guest:";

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
        {facts.min_players < facts.max_players && (
          <div class="stepper">
            {stepper("minus", players <= facts.min_players, others.slice(0, -1))}
            <output>{players}</output>
            {stepper("plus", players >= facts.max_players, [...others, usualBot(facts)])}
          </div>
        )}
      </div>
      <LevelField others={others} onChange={onChange} />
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
  const friend: [string, string][] = ON_DEVICE ? [] : [[HUMAN, t("setup.friend")]];
  const mine: [string, string][] = module.cooperative ? [[MINE, t("setup.me_too")]] : [];
  const family = props.sitter.slice(0, props.sitter.indexOf(":") + 1);
  const kind = family && !facts.bots.includes(props.sitter) ? family : props.sitter;
  // A name or a strategy comes back with its kind, after a slip in the menu.
  const typed = useRef({ ...module.botArguments }).current;
  typed[kind] = props.sitter.slice(kind.length);
  const setArgument = (text: string) => props.onChange(kind + text);
  return (
    <>
      <Menu
        label={t("setup.seat", { number: props.number })}
        value={kind}
        choices={[
          ...friend,
          [GUEST, t("setup.guest")],
          ...mine,
          ...botsOf(facts).map((bot): [string, string] => [bot, t(`bot.${bot}`)]),
        ]}
        onChange={(next) => props.onChange(next + (typed[next] ?? ""))}
      />
      {kind === GUEST && (
        <Field label={t("setup.guest.name", { number: props.number })}>
          {(id) => (
            <input
              id={id}
              class="input guest-name"
              maxLength={LONGEST_NAME}
              autocomplete="off"
              value={props.sitter.slice(kind.length)}
              onInput={(event) => setArgument(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      {facts.bots.includes(kind) && kind.endsWith(":") && (
        <ArgumentField bot={kind} text={props.sitter.slice(kind.length)} onChange={setArgument} />
      )}
    </>
  );
}
