/** A set or a rule: its line in a list, and the sheet in which it is edited. */
import { useT } from "../../../../i18n/texts";
import { classes } from "../../../../kit/classes";
import { Icon } from "../../../../kit/Icon";
import { Sheet } from "../../../../kit/Sheet";
import { Field } from "../../../../shell/setup/Field";
import { isSame } from "../../../../shell/setup/rules";
import { effectsOf, exampleOf, nameOf, recipeOf, ruleOf, under } from "../../design/words";
import { useBench } from "../bench";
import { Fault } from "../Fault";
import { type Kind, useCatalogue } from "../menu";
import { DrawnCards } from "./DrawnCard";
import { Effects } from "./Effects";
import { putBack, remove, setAt } from "./edits";
import { useValue } from "./fields";
import { Recipe } from "./Recipe";
import { Trigger } from "./Trigger";

export interface Place {
  kind: Kind;
  id: string;
}

/** What it says, as players will read it. */
export function Reading({ kind, id }: Place) {
  const t = useT();
  const { design } = useBench();
  const [set, rule] = [design.sets[id], design.rules[id]];
  if (kind === "rules") return <span>{rule && ruleOf(rule, design, t)}</span>;
  return set ? (
    <>
      <span class="workshop-recipe">
        <DrawnCards cards={exampleOf(set)} />
        <span class="soft">{recipeOf(set, t)}</span>
      </span>
      <span>{effectsOf(set.effects, design, t)}</span>
    </>
  ) : null;
}

export function Entry({ kind, id, onOpen }: Place & { onOpen(): void }) {
  const t = useT();
  const { design, checked, edit } = useBench();
  const owners = under<object>(useCatalogue().design[kind], id);
  const entry = design[kind][id];
  const name = nameOf(id, design, t);
  const known = checked.view?.design?.[kind][id] ?? owners;
  // Judged by the engine's last answer, and only if that was about this very entry.
  const isIdle = entry?.on && isSame(known, entry) && checked.view?.[kind].includes(id) === false;
  const isChanged = owners && !isSame({ ...owners, on: true }, { ...entry, on: true });
  return (
    <li class={classes("workshop-entry", !entry?.on && "off")}>
      <button type="button" onClick={onOpen}>
        <span class="workshop-entry-name">
          <b>{name}</b>
          <Icon name="pencil" />
          {isChanged && <span class="workshop-tag">{t("workshop.changed")}</span>}
        </span>
        <Reading kind={kind} id={id} />
        {isIdle && <span class="field-note">{t(`workshop.idle.${kind}`)}</span>}
      </button>
      <label>
        <span class="unseen">{t("workshop.use", { name })}</span>
        <input
          type="checkbox"
          checked={entry?.on}
          onChange={() => edit((each) => setAt(each, [kind, id, "on"], !entry?.on))}
        />
      </label>
    </li>
  );
}

export function EntrySheet({ kind, id, onClose }: Place & { onClose(): void }) {
  const t = useT();
  const { design, edit } = useBench();
  const { menu, design: owners } = useCatalogue();
  const [name, setName] = useValue<string>([kind, id, "name"]);
  const original = under<object>(owners[kind], id);
  const drop = () => {
    onClose();
    edit((each) => remove(each, kind, id));
  };
  return (
    <Sheet title={t(`workshop.edit.${kind}`)} onClose={onClose}>
      <div class="workshop-form">
        <Field label={t("workshop.name")}>
          {(field) => (
            <input
              id={field}
              class="input workshop-name"
              autocomplete="off"
              maxLength={menu.set.name?.most}
              placeholder={nameOf(id, design, t)}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
              onBlur={() => setName(name.trim())}
            />
          )}
        </Field>
        {kind === "sets" && <h3>{t("workshop.recipe")}</h3>}
        {kind === "sets" ? <Recipe id={id} /> : <Trigger id={id} />}
        <h3>{t("workshop.effects")}</h3>
        <Effects kind={kind} id={id} />
        <p class="buttons">
          {original ? (
            <button
              type="button"
              class="button"
              disabled={isSame(original, design[kind][id])}
              onClick={() => edit((each) => putBack(each, owners, [kind, id]))}
            >
              <Icon name="undo" />
              {t("workshop.restore")}
            </button>
          ) : (
            <button type="button" class="button" onClick={drop}>
              <Icon name="bin" />
              {t(`workshop.remove.${kind}`)}
            </button>
          )}
        </p>
      </div>
      <div class="workshop-reading">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div tabIndex={0}>
          <Reading kind={kind} id={id} />
          <Fault />
        </div>
        <button type="button" class="button primary" onClick={onClose}>
          {t("workshop.done")}
        </button>
      </div>
    </Sheet>
  );
}
