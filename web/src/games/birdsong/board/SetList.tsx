import { useT } from "../../../i18n/texts";
import { useDesign } from "../design/useDesign";
import { effectsOf, exampleOf, nameOf, recipeOf, ruleOf, signed } from "../design/words";
import type { SetDesign, View } from "../view";
import { Spread } from "./SongCard";

/** Every special set of the design; or, given a view, those of its table. */
export function SetList({ view }: { view?: View }) {
  const t = useT();
  const design = useDesign();
  const banned = [view?.options.banned ?? []].flat().map((id) => nameOf(id, design, t));
  return (
    <>
      <ul class="birdsong-sets">
        {Object.entries(design.sets)
          .filter(([id, { on }]) => (view ? view.sets.includes(id) : on))
          .map(([id, set]) => (
            <OneSet key={id} id={id} set={set} view={view} />
          ))}
      </ul>
      {banned.length > 0 && <p>{t("sets.banned", { banned })}</p>}
    </>
  );
}

function OneSet({ id, set, view }: { id: string; set: SetDesign; view?: View }) {
  const t = useT();
  const design = useDesign();
  const limits = set.effects.filter((effect) => effect.do === "move_limit");
  const others = set.effects.filter((effect) => !limits.includes(effect));
  const seasonal = others.some((effect) => effect.do.endsWith("_season"));
  return (
    <li>
      <p>
        <b>{nameOf(id, design, t)}</b>
        {view?.limit !== null &&
          limits.map(({ amount = 1 }, nth) => (
            <span key={nth} class="birdsong-tag">
              {t("sets.limit", { change: signed(amount) })}
            </span>
          ))}
        {seasonal && !view && <span class="birdsong-tag">{t("sets.seasonal")}</span>}
      </p>
      <div>
        <Spread cards={exampleOf(set)} />
        <span class="soft">{recipeOf(set, t)}</span>
      </div>
      {(others.length > 0 || !limits.length) && <p>{effectsOf(others, design, t)}</p>}
    </li>
  );
}

/** The design's own rules that are in force. */
export function RuleList({ view }: { view: View }) {
  const t = useT();
  const design = useDesign();
  return (
    <>
      {Object.entries(design.rules)
        .filter(([id]) => view.rules.includes(id))
        .map(([id, rule]) => (
          <p key={id}>
            <b>{nameOf(id, design, t)}</b> · {ruleOf(rule, design, t)}
          </p>
        ))}
    </>
  );
}
