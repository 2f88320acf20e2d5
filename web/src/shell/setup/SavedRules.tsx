import { useState } from "preact/hooks";
import { identity, post, signIn } from "../../api/client";
import type { SavedRules } from "../../api/types";
import { plain } from "../../i18n/format";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { useGame } from "../games";
import { NameForm } from "../NameForm";
import { useFetched } from "../requests";
import { Menu } from "./Field";
import type { Rules } from "./RulesForm";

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
  const [chosen, setChosen] = useState("");
  if (!saved.list.length) return null;
  const alike = saved.list.filter(
    (each) =>
      each.preset === preset &&
      Object.entries(each.options).every(([name, value]) => plain(value) === plain(options[name])),
  );
  const inUse = alike.find(({ name }) => name === chosen) ?? alike[0];
  const choose = (name: string) => {
    const rules = saved.list.find((each) => each.name === name);
    setChosen(name);
    onChange({ preset: rules?.preset ?? preset, changes: rules?.options ?? {} });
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
            confirm={t("saved.forget.confirm")}
          >
            {t("saved.forget", inUse)}
          </ActionButton>
        </div>
      )}
    </>
  );
}

export function SaveRules({ onSaved, ...rules }: InForce & { players: number; onSaved?(): void }) {
  const t = useT();
  const game = useGame().facts.id;
  const [savedAs, setSavedAs] = useState<string | null>(null);
  const save = async (name: string) => {
    await signIn(null, t("name.stand_in"));
    await post("/app/me/rules", { game, name, ...rules });
    setSavedAs(name);
    onSaved?.();
  };
  return (
    <details class="save-rules">
      <summary>{t("saved.save_these")}</summary>
      <NameForm quiet label={t("saved.name")} action={t("saved.save")} onName={save} />
      <p class="soft" role="status">
        {savedAs && t("saved.done", { name: savedAs })}
      </p>
    </details>
  );
}
