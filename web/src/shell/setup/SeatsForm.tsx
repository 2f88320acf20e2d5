import type { ComponentChildren } from "preact";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { useGame } from "../games";
import { LONGEST_NAME } from "../NameForm";
import { Field, Menu } from "./Field";
import { LevelField, usualBot } from "./LevelField";

export const HUMAN = "human";
/** A further seat of the host's own. */
export const MINE = "mine";
/** Followed by the name of someone who shares the host's device. */
export const GUEST = "guest:";

/** More than the server takes, so a file that is cut short here is refused there. */
const MOST_BYTES_READ = 256 * 1024;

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
  const mine: [string, string][] = module.cooperative ? [[MINE, t("setup.me_too")]] : [];
  const family = props.sitter.slice(0, props.sitter.indexOf(":") + 1);
  const kind = family && !facts.bots.includes(props.sitter) ? family : props.sitter;
  const help = `bot.${kind}.help`;
  const setArgument = (text: string) => props.onChange(kind + text);
  return (
    <>
      <Menu
        label={t("setup.seat", { number: props.number })}
        value={kind}
        choices={[
          [HUMAN, t("setup.friend")],
          [GUEST, t("setup.guest")],
          ...mine,
          ...facts.bots.map((bot): [string, string] => [bot, t(`bot.${bot}`)]),
        ]}
        onChange={(next) => props.onChange(next + (module.botArguments?.[next] ?? ""))}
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
        <Field label={t(`bot.${kind}`)} help={t.has(help) ? t(help) : undefined}>
          {(id) => (
            <div class="argument">
              <textarea
                id={id}
                class="input"
                rows={Math.min(8, props.sitter.split("\n").length + 1)}
                autocapitalize="off"
                spellcheck={false}
                value={props.sitter.slice(kind.length)}
                onInput={(event) => setArgument(event.currentTarget.value)}
              />
              <input
                type="file"
                aria-label={t("setup.from_file")}
                onChange={async ({ currentTarget: { files } }) => {
                  if (files?.[0]) setArgument(await textOf(files[0]));
                }}
              />
            </div>
          )}
        </Field>
      )}
    </>
  );
}

/** Windows tools may save UTF-16, which `File.text()` would garble. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  const mark = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(mark ?? "utf-8").decode(bytes);
}
