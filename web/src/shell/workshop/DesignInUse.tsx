import { useT } from "../../i18n/texts";
import { useGame } from "../games";
import { ProblemLine } from "../Problem";
import { type Rules, valuesOf, without } from "../setup/rules";
import { usePreview } from "./preview";
import "./workshop.css";

interface Props {
  rules: Rules;
  players: number;
  onChange(rules: Rules): void;
}

/** The option `design` has no field in the set-up form. This says when one is set, and drops it. */
export const DesignInUse = (props: Props) =>
  props.rules.changes.design ? <Named {...props} /> : null;

function Named({ rules, players, onChange }: Props) {
  const t = useT();
  const { facts } = useGame();
  const tried = { players, preset: rules.preset, options: valuesOf(facts, rules) };
  const { view, error } = usePreview<{ design: { name: string } | null }>(facts.id, tried);
  const name = view?.design?.name;
  return (
    <div class="panel design-in-use">
      <div class="field">
        <b>{t(name ? "workshop.in_use" : "workshop.in_use.unnamed", { name })}</b>
        <button
          type="button"
          class="button"
          onClick={() => onChange({ ...rules, changes: without(rules.changes, ["design"]) })}
        >
          {t("workshop.in_use.drop")}
        </button>
      </div>
      <ProblemLine error={error} />
    </div>
  );
}
