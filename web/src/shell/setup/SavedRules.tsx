import { useState } from "preact/hooks";
import { get, identity, post, signIn } from "../../api/client";
import type { SavedRules } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { ActionButton } from "../ActionButton";
import { useGame } from "../games";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import { Menu } from "./Field";
import { changed, isSame, type Rules } from "./rules";

type InForce = Pick<SavedRules, "preset" | "options">;

export function useSavedRules(game: string) {
  const [version, setVersion] = useState(0);
  const all = useFetched<SavedRules[]>(identity() && "/app/me/rules", version) ?? [];
  return { list: all.filter((each) => each.game === game), refresh: () => setVersion(version + 1) };
}

interface MenuProps extends InForce {
  saved: ReturnType<typeof useSavedRules>;
  onChange(rules: Rules): void;
}

export function SavedRulesMenu({ saved, preset, options, onChange }: MenuProps) {
  const t = useT();
  const { facts } = useGame();
  const [chosen, setChosen] = useState("");
  if (!saved.list.length) return null;
  const alike = saved.list.filter(
    (each) =>
      each.preset === preset &&
      Object.entries(each.options).every(([name, value]) => isSame(value, options[name])),
  );
  const inUse = alike.find(({ name }) => name === chosen) ?? alike[0];
  const choose = (name: string) => {
    const rules = saved.list.find((each) => each.name === name);
    setChosen(name);
    const unchanged = { preset: rules?.preset ?? preset, changes: {} };
    onChange(changed(facts, unchanged, rules?.options ?? {}));
  };
  return (
    <>
      <Menu
        label={t("saved.title")}
        value={inUse?.name ?? ""}
        choices={[
          ["", t("saved.none")],
          ...saved.list.map(({ name }): [string, string] => [name, name]),
        ]}
        onChange={choose}
      />
      {inUse && (
        <div class="field">
          <ActionButton
            action={() => post("/app/me/forget-rules", inUse).then(saved.refresh)}
            confirm={t("saved.forget.confirm", inUse)}
          >
            {t("saved.forget", inUse)}
          </ActionButton>
        </div>
      )}
    </>
  );
}

type Saved = InForce & { players: number };

/** Saves rules under a name. If that would replace others, `question` asks first. */
export function useSaving(rulesNamed: (name: string) => Saved, onSaved: (name: string) => void) {
  const t = useT();
  const game = useGame().facts.id;
  const [taken, setTaken] = useState<string | null>(null);
  const replacing = useAction();
  const store = async (name: string) => {
    await post("/app/me/rules", { game, name, ...rulesNamed(name) });
    onSaved(name);
  };
  const save = async (typed: string) => {
    const name = typed.normalize().split(/\s+/).join(" "); // as the server keeps it
    await signIn(null, t("name.stand_in"));
    const kept = await get<SavedRules[]>("/app/me/rules");
    if (kept.some((each) => each.game === game && each.name === name)) setTaken(name);
    else await store(name);
  };
  const question = (
    <>
      <ProblemLine error={replacing.error} />
      {taken !== null && (
        <Confirm
          question={t("saved.replace.confirm", { name: taken })}
          yes={t("saved.replace")}
          onYes={() => replacing.run(() => store(taken))}
          onClose={() => setTaken(null)}
        >
          <p>{t("saved.replace.help")}</p>
        </Confirm>
      )}
    </>
  );
  return { save, question };
}

export function SaveRules({ onSaved, ...rules }: Saved & { onSaved?(): void }) {
  const t = useT();
  const [savedAs, setSavedAs] = useState<string | null>(null);
  const { save, question } = useSaving(
    () => rules,
    (name) => {
      setSavedAs(name);
      onSaved?.();
    },
  );
  const saveAnew = (name: string) => {
    setSavedAs(null);
    return save(name);
  };
  return (
    <details class="save-rules">
      <summary>{t("saved.save_these")}</summary>
      <NameForm quiet label={t("saved.name")} action={t("saved.save")} onName={saveAnew} />
      {question}
      <p class="soft" role="status">
        {savedAs && t("saved.done", { name: savedAs })}
      </p>
    </details>
  );
}
