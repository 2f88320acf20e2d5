import { useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { isSame } from "../../../../shell/setup/rules";
import { useBench } from "../bench";
import { useCatalogue } from "../menu";
import { valueAt } from "./edits";
import { DesignField, Picks } from "./fields";

/** When a rule fires. The conditions stay folded away unless it has some. */
export function Trigger({ id }: { id: string }) {
  const t = useT();
  const { design } = useBench();
  const { menu } = useCatalogue();
  const conditions = Object.entries(menu.rule).filter(
    ([key]) => key !== "when" && !(key in menu.set),
  );
  const [hasSome] = useState(() =>
    conditions.some(([key, field]) => !isSame(valueAt(design, ["rules", id, key]), field.default)),
  );
  return (
    <>
      <DesignField path={["rules", id, "when"]} field={menu.rule.when} text="workshop.when" />
      <details class="workshop-conditions" open={hasSome}>
        <summary>{t("workshop.rule.conditions")}</summary>
        {conditions.map(([key, field]) =>
          key === "seasons" ? (
            <Picks
              key={key}
              path={["rules", id, key]}
              label={t("workshop.rule.seasons")}
              values={field.values ?? []}
              name={(season) => t(`season.${season}`)}
            />
          ) : (
            <DesignField
              key={key}
              path={["rules", id, key]}
              field={field}
              text={`workshop.rule.${key}`}
            />
          ),
        )}
      </details>
    </>
  );
}
