/** The optional rules: the two that the owner's text leaves open, the designer's own, and the rest. */
import { useT } from "../../../../i18n/texts";
import { useGame } from "../../../../shell/games";
import { Menu } from "../../../../shell/setup/Field";
import type { Design } from "../../view";
import { useBench } from "../bench";
import { useCatalogue } from "../menu";
import { Entries, EntryList, useEditing } from "./Entries";
import { newRule, retire, setAt } from "./edits";
import { AddButton, Panel } from "./fields";
import { Options } from "./options";

const LOFTY = "lofty_";
const OWN_LOFTY = "lofty_song";
const SNOW = "spring_snow";
const LITERAL = "literal_snow";

const loftyIn = (ids: object) => Object.keys(ids).filter((id) => id.startsWith(LOFTY));

export function Rules({ options }: { options: string[] }) {
  const { design } = useBench();
  const { parts } = useCatalogue();
  const placed = [...loftyIn(design.rules), ...Object.keys(parts[LITERAL] ?? {})];
  return (
    <>
      <LoftySong />
      <Panel id="rules">
        <Entries kind="rules" but={placed} />
      </Panel>
      <SpringSnow />
      <Panel id="extras">
        <Options names={options.filter((name) => name !== SNOW)} />
      </Panel>
    </>
  );
}

/** 曲高和寡 is the last line of the owner's text: a title with no rule under it. */
function LoftySong() {
  const t = useT();
  const { design, edit } = useBench();
  const { menu, parts } = useCatalogue();
  const { open, sheet } = useEditing("rules");
  const placed = loftyIn(design.rules);
  const place = (id: string, rule: unknown) =>
    edit((each) => {
      for (const other of placed) retire(each, other, parts[other]?.[other]);
      setAt(each, ["rules", id], { ...(design.rules[id] ?? (rule as object)), on: true });
    });
  const write = () => {
    place(OWN_LOFTY, newRule(menu, t("workshop.panel.lofty")));
    open(OWN_LOFTY);
  };
  return (
    <Panel id="lofty">
      <div class="workshop-place">
        {!placed.length && <p>{t("workshop.lofty.empty")}</p>}
        <EntryList kind="rules" ids={placed} onOpen={open} />
        {!placed.includes(OWN_LOFTY) && (
          <AddButton label={t("workshop.lofty.write")} onClick={write} />
        )}
      </div>
      <h4>{t("workshop.lofty.readings")}</h4>
      {loftyIn(parts).map((id) => (
        <div key={id} class="field workshop-idea">
          <span>
            <b>{t(`part.${id}`)}</b>
            <span class="soft">{t(`part.${id}.help`)}</span>
          </span>
          <button
            type="button"
            class="button"
            disabled={design.rules[id]?.on}
            onClick={() => place(id, parts[id]?.[id])}
          >
            {t(design.rules[id]?.on ? "workshop.lofty.tried" : "workshop.lofty.try")}
            <span class="unseen"> {t(`part.${id}`)}</span>
          </button>
        </div>
      ))}
      {sheet}
    </Panel>
  );
}

/** Two readings of 陽春白雪 are values of an option, and the literal one is a pair of rules. */
function SpringSnow() {
  const t = useT();
  const { design, rules, choose } = useBench();
  const literal = useCatalogue().parts[LITERAL] ?? {};
  const { open, sheet } = useEditing("rules");
  const option = useGame().facts.options.find(({ name }) => name === SNOW);
  const placed = Object.keys(literal).filter((id) => design.rules[id]);
  const isLiteral = placed.some((id) => design.rules[id]?.on);
  const read = (reading: string) =>
    choose({ [SNOW]: reading === LITERAL ? option?.default : reading }, (each: Design) => {
      for (const [id, rule] of Object.entries(literal)) {
        if (reading === LITERAL) each.rules[id] = { ...(design.rules[id] ?? rule), on: true };
        else retire(each, id, rule);
      }
    });
  return (
    <Panel id="snow">
      <Menu
        label={t("workshop.snow.reading")}
        value={isLiteral ? LITERAL : String(rules.options[SNOW])}
        choices={[
          ...(option?.values ?? []).map((each): [string, string] => [
            each,
            t(`option.${SNOW}.${each}`),
          ]),
          [LITERAL, t("workshop.snow.literal")],
        ]}
        onChange={read}
      />
      <EntryList kind="rules" ids={placed} onOpen={open} />
      {sheet}
    </Panel>
  );
}
