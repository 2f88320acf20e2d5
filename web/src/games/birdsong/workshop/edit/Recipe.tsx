import { useT } from "../../../../i18n/texts";
import { IconButton } from "../../../../kit/Icon";
import { CARDS } from "../../board/cards";
import { useBench } from "../bench";
import { useCatalogue } from "../menu";
import { newPart, setAt } from "./edits";
import { AddButton, DesignField, Picks } from "./fields";

/** The cards that make a set, in parts. */
export function Recipe({ id }: { id: string }) {
  const t = useT();
  const { menu } = useCatalogue();
  const { design, edit } = useBench();
  const path = ["sets", id, "recipe"];
  const recipe = design.sets[id]?.recipe ?? [];
  const set = (next: typeof recipe) => edit((each) => setAt(each, path, next));
  const used = recipe.flatMap((part) => part.of);
  const free = CARDS.find((card) => !used.includes(card));
  return (
    <>
      {recipe.map((part, at) => (
        <fieldset key={at} class="workshop-block">
          <legend>{t("workshop.part.nth", { number: at + 1 })}</legend>
          {recipe.length > 1 && (
            <span class="workshop-block-tools">
              <IconButton
                icon="bin"
                label={t("workshop.part.remove")}
                onClick={() => set(recipe.toSpliced(at, 1))}
              />
            </span>
          )}
          <Picks
            drawn
            path={[...path, at, "of"]}
            label={t("workshop.part.of")}
            values={CARDS}
            name={(card) => t(`card.${card}`)}
            fixed={used.filter((card) => !part.of.includes(card))}
          />
          {Object.entries(menu.part)
            .filter(([key]) => key !== "of" && (key !== "alike" || hasChoice(part)))
            .map(([key, field]) => (
              <DesignField
                key={key}
                path={[...path, at, key]}
                field={field}
                text={`workshop.part.${key}`}
              />
            ))}
        </fieldset>
      ))}
      <AddButton
        label={t("workshop.part.add")}
        disabled={!free || recipe.length >= menu.most.parts}
        onClick={() => free && set([...recipe, newPart(menu, free)])}
      />
    </>
  );
}

const hasChoice = (part: { of: string[]; alike: string }) =>
  part.of.length > 1 || part.alike !== "any";
