import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { identity, post, signIn } from "../../api/client";
import { recall, remember } from "../../api/stored";
import type { GameFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { GameScope } from "../games";
import { openToNetwork } from "../invite/Invite";
import { LONGEST_NAME, NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import { go } from "../router";
import { Checkbox, Field, Menu } from "../setup/Field";
import { valuesOf } from "../setup/rules";
import { useSite } from "../site";
import { TopBar } from "../TopBar";
import { type Part, PartForm, usualPart } from "./PartForm";
import type { ClubChoices, Evening, NewEvening } from "./types";

const MINUTES = [10, 15, 20, 30, 45, 60, 90, 120];

type Draft = Required<Omit<NewEvening, "programme">> & { parts: Part[] };

/** A club's next evening is much like its last, so the form keeps what it held. */
function useDraft(games: GameFacts[]): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => {
    const kept = recall<Draft>("evening.plan");
    if (kept?.parts.every((part) => games.some((game) => game.id === part.game))) return kept;
    const first = games.find((game) => game.id === "nimmt") ?? games[0];
    return {
      name: "",
      season: "",
      parts: first ? [usualPart(first, 3)] : [],
      pairing: "mix",
      spare: "bot",
      keep_partners: false,
      minutes: null,
      listed: false,
    };
  });
  const edit = (change: Partial<Draft>) => {
    remember("evening.plan", { ...draft, ...change, name: "" });
    setDraft({ ...draft, ...change });
  };
  return [draft, edit];
}

export function PlanPage() {
  const t = useT();
  const { games } = useSite();
  const choices = useFetched<ClubChoices>("/app/club");
  const [draft, edit] = useDraft(games);
  const [naming, setNaming] = useState(false);
  const { busy, error, run } = useAction();
  const { parts, ...settings } = draft;
  const today = new Date().toLocaleDateString(t.language, { month: "short", day: "numeric" });
  const usualName = t("club.usual_name", { day: today });
  const chosen = games.filter((game) => parts.some((part) => part.game === game.id));

  const open = async (name: string | null) => {
    await signIn(name, t("name.stand_in"));
    const programme = parts.flatMap(({ game, size, duplicate, rules, rounds }) => {
      const facts = chosen.find((each) => each.id === game);
      const options = facts && valuesOf(facts, rules);
      return Array(rounds).fill({ game, size, duplicate, preset: rules.preset, options });
    });
    const asked = { ...settings, name: draft.name.trim() || usualName, programme };
    const { id } = await post<Evening>("/app/evenings", asked);
    await openToNetwork(`evenings/${id}`);
    go(`/e/${id}`);
  };
  const openAs = async (name: string) => {
    setNaming(false);
    await run(() => open(name));
  };
  // A refusal of a game's options is among that game's texts.
  const refusal = chosen.reduce<ComponentChildren>(
    (inner, game) => <GameScope game={game}>{inner}</GameScope>,
    <ProblemLine error={error} />,
  );

  return (
    <>
      <TopBar title={t("club.title")} />
      <main class="page narrow club-plan">
        <p>{t("club.blurb")}</p>
        <section class="panel">
          <Line
            label={t("club.name")}
            value={draft.name}
            placeholder={usualName}
            onChange={(name) => edit({ name })}
          />
          <Line
            label={t("club.season")}
            help={t("club.season.help")}
            value={draft.season}
            list="seasons"
            onChange={(season) => edit({ season })}
          />
          <datalist id="seasons">
            {choices?.seasons.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </section>
        {parts.map((part, at) => (
          <PartForm
            key={at}
            part={part}
            first={parts.slice(0, at).reduce((sum, each) => sum + each.rounds, 1)}
            mayDuplicate={choices?.duplicate_games.includes(part.game) ?? part.duplicate}
            onChange={(changed) => edit({ parts: parts.map((p, i) => (i === at ? changed : p)) })}
            onRemove={
              parts.length > 1 ? () => edit({ parts: parts.filter((_, i) => i !== at) }) : undefined
            }
          />
        ))}
        <div class="buttons">
          <button
            type="button"
            class="button"
            onClick={() => {
              const next = games.find((game) => !chosen.includes(game)) ?? games[0];
              if (next) edit({ parts: [...parts, usualPart(next, 1)] });
            }}
          >
            {t("club.add_game")}
          </button>
        </div>
        <section class="panel">
          <Menu
            label={t("club.pairing")}
            value={draft.pairing}
            choices={["mix", "standing"].map((each) => [each, t(`club.pairing.${each}`)])}
            onChange={(pairing) => edit({ pairing: pairing as Draft["pairing"] })}
          />
          <Menu
            label={t("club.spare")}
            help={t("club.spare.help")}
            value={draft.spare}
            choices={["bot", "bye"].map((each) => [each, t(`club.spare.${each}`)])}
            onChange={(spare) => edit({ spare: spare as Draft["spare"] })}
          />
          <Checkbox
            label={t("club.keep_partners")}
            help={t("club.keep_partners.help")}
            checked={draft.keep_partners}
            onChange={(keep_partners) => edit({ keep_partners })}
          />
          <Menu
            label={t("club.minutes")}
            help={t("club.minutes.help")}
            value={String(draft.minutes ?? "")}
            choices={[
              ["", t("club.minutes.none")],
              ...MINUTES.map((count): [string, string] => [
                String(count),
                t("span.minutes", { count }),
              ]),
            ]}
            onChange={(minutes) => edit({ minutes: Number(minutes) || null })}
          />
          <Checkbox
            label={t("club.list")}
            help={t("club.list.help")}
            checked={draft.listed}
            onChange={(listed) => edit({ listed })}
          />
        </section>
        <div class="club-go">
          {error ? refusal : null}
          <button
            type="button"
            class="button primary"
            disabled={busy}
            onClick={() => (identity()?.name ? run(() => open(null)) : setNaming(true))}
          >
            {t("club.open")}
          </button>
        </div>
      </main>
      {naming && (
        <Sheet title={t("name.title")} onClose={() => setNaming(false)}>
          <NameForm action={t("club.open")} onName={openAs} />
        </Sheet>
      )}
    </>
  );
}

interface LineProps {
  label: string;
  help?: string;
  value: string;
  placeholder?: string;
  list?: string;
  onChange(value: string): void;
}

function Line({ label, help, onChange, ...input }: LineProps) {
  return (
    <Field label={label} help={help}>
      {(id) => (
        <input
          {...input}
          id={id}
          type="text"
          class="input club-line"
          maxLength={LONGEST_NAME}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
