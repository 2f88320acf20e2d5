import { useT } from "../../../i18n/texts";
import { useReference } from "../../../kit/table";
import type { Reference } from "../board/cards";
import { differences } from "../design/differences";
import type { Design } from "../view";

/** How a design departs from the house rules. */
export function Differences({ design }: { design: Design }) {
  const t = useT();
  const found = differences(useReference<Reference>().design, design, t);
  if (!found.length) return <p>{t("design.same")}</p>;
  return (
    <ul class="birdsong-differences">
      {found.map(({ path, text }) => (
        <li key={path.join()}>{text}</li>
      ))}
    </ul>
  );
}
