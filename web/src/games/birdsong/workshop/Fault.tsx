import { Refused } from "../../../api/client";
import { type Translate, useT } from "../../../i18n/texts";
import { nameOf } from "../design/words";
import type { Design } from "../view";
import { useBench } from "./bench";

/** Why the draft cannot be played. Forms have no lines, so it names the place instead. */
export function Fault() {
  const t = useT();
  const { design, checked } = useBench();
  return (
    <p class="problem" role="alert">
      {checked.error ? inWords(checked.error, design, t) : null}
    </p>
  );
}

function inWords(error: unknown, design: Design, t: Translate): string {
  if (!(error instanceof Refused)) return t.error(error);
  const { line, path = "" } = error.problem.args;
  const [section, id = ""] = String(path).split(".");
  const isNamed = (section === "sets" || section === "rules") && id;
  const place = isNamed ? nameOf(id, design, t) : t("workshop.fault.unplayable");
  const reworded = `workshop.fault.${error.problem.key}`;
  if (t.has(reworded)) return t("workshop.fault.at", { place }) + t(reworded, error.problem.args);
  return t
    .error(error)
    .replace(t("workshop.fault.line", { line }), () => t("workshop.fault.at", { place }));
}
