import { useT } from "../../../../i18n/texts";
import { IconButton } from "../../../../kit/Icon";
import { Menu } from "../../../../shell/setup/Field";
import { nameOf } from "../../design/words";
import type { Effect } from "../../view";
import { useBench } from "../bench";
import { type Field, type Kind, useCatalogue } from "../menu";
import { newEffect, type Path, setAt, valueAt } from "./edits";
import { AddButton, DesignField, Picks } from "./fields";

/** Like the effects in `sets_only`, it asks something of the dancer. */
const CHOSEN = "chosen";

/** What a set or a rule does, in order. */
export function Effects({ kind, id }: { kind: Kind; id: string }) {
  const t = useT();
  const { menu } = useCatalogue();
  const { design, edit } = useBench();
  const path = [kind, id, "effects"];
  const effects = valueAt(design, path) as Effect[];
  const set = (next: Effect[]) => edit((each) => setAt(each, path, next));
  const offered = Object.keys(menu.effects).filter(
    (does) => kind === "sets" || !menu.sets_only.includes(does),
  );
  return (
    <>
      {effects.map((effect, at) => (
        <fieldset key={at} class="workshop-block">
          <legend>{t("workshop.effect.nth", { number: at + 1 })}</legend>
          <span class="workshop-block-tools">
            {at > 0 && (
              <IconButton
                icon="up"
                label={t("workshop.effect.earlier")}
                onClick={() => set(effects.toSpliced(at, 1).toSpliced(at - 1, 0, effect))}
              />
            )}
            <IconButton
              icon="bin"
              label={t("workshop.effect.remove")}
              onClick={() => set(effects.toSpliced(at, 1))}
            />
          </span>
          <Menu
            label={t("workshop.effect.do")}
            value={effect.do}
            choices={offered.map((does) => [does, t(`workshop.effect.${does}`)])}
            onChange={(does) => set(effects.with(at, newEffect(menu, does, effect)))}
          />
          {Object.entries(menu.effects[effect.do] ?? {}).map(([key, field]) => (
            <Detail
              key={key}
              kind={kind}
              path={[...path, at, key]}
              does={effect.do}
              field={field}
            />
          ))}
        </fieldset>
      ))}
      <AddButton
        label={t("workshop.effect.add")}
        disabled={effects.length >= menu.most.effects}
        onClick={() => set([...effects, newEffect(menu, "draw")])}
      />
    </>
  );
}

function Detail(props: { kind: Kind; path: Path; does: string; field: Field }) {
  const { kind, path, does, field } = props;
  const t = useT();
  const { design } = useBench();
  const text = `workshop.effect.${does}.${path.at(-1)}`;
  switch (path.at(-1)) {
    case "who": {
      const values = field.values?.filter((who) => kind === "sets" || who !== CHOSEN);
      return <DesignField path={path} field={{ ...field, values }} text="workshop.who" />;
    }
    case "cards": {
      const name = (card: string) => t(`card.${card}`);
      return <Picks drawn path={path} label={t(text)} values={field.values ?? []} name={name} />;
    }
    case "sets": {
      const name = (id: string) => nameOf(id, design, t);
      return <Picks path={path} label={t(text)} values={Object.keys(design.sets)} name={name} />;
    }
    default:
      return <DesignField path={path} field={field} text={text} />;
  }
}
