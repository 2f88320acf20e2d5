import { useCallback } from "preact/hooks";
import { post } from "../../api/client";
import type { OptionFacts, Update } from "../../api/types";
import { plain } from "../../i18n/format";
import { type Translate, useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { useGame } from "../games";
import { RulesText } from "../RulesPage";
import { useLoaded } from "../requests";

export function RulesSheet({ update, onClose }: { update: Update; onClose(): void }) {
  const t = useT();
  const view = useFirstView(update);
  return (
    <Sheet title={t("rules.heading")} onClose={onClose}>
      <RulesInForce update={update} />
      {view !== null && <RulesText view={view} />}
    </Sheet>
  );
}

/** The view. Before the game has one, only rules written as a text need another, or are null. */
function useFirstView({ view, preset, options, chairs }: Update): unknown {
  const { facts } = useGame();
  const isWritten = facts.options.some(({ name, kind }) => kind === "text" && options[name]);
  const rules = { players: chairs.length, preset, options };
  const ask = useCallback(
    (rules: string) => post<{ view: unknown }>(`/app/games/${facts.id}/preview`, JSON.parse(rules)),
    [facts.id],
  );
  const first = useLoaded(ask, isWritten && !view ? JSON.stringify(rules) : null);
  return view ?? (isWritten ? (first?.view ?? null) : undefined);
}

/** The table's preset, and each option that departs from it. */
export function RulesInForce({ update: { preset, options } }: { update: Update }) {
  const t = useT();
  const { facts } = useGame();
  const changes = facts.options
    .filter(({ name }) => plain(options[name]) !== plain(facts.presets[preset]?.[name]))
    .map((option) =>
      t("rules.option", {
        name: t(`option.${option.name}`),
        value: inWords(option, options[option.name], t),
      }),
    );
  return <p class="soft">{t("rules.in_force", { rules: [t(`preset.${preset}`), ...changes] })}</p>;
}

function inWords(option: OptionFacts, value: unknown, t: Translate): string {
  if (option.kind === "text") return t(value ? "setup.on" : "setup.off");
  if (Array.isArray(value)) return t.list(value.map((item) => t(`${option.label}.${item}`)));
  if (typeof value === "string") return t(`option.${option.name}.${value}`);
  return typeof value === "number" ? String(value) : t(value ? "setup.on" : "setup.off");
}
