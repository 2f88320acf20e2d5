import { useT } from "../../../../i18n/texts";
import { Sheet } from "../../../../kit/Sheet";
import { LineForm } from "../../../../shell/LineForm";
import { LONGEST_NAME } from "../../../../shell/NameForm";
import { useSaving } from "../../../../shell/setup/SavedRules";
import { useBench } from "../bench";
import { Fault } from "../Fault";
import { useCatalogue } from "../menu";
import { writeDesign } from "../toml";
import { useShelf } from "./shelf";

export function SaveSheet({ onClose }: { onClose(): void }) {
  const t = useT();
  const { design, changes, rules, checked, open } = useBench();
  const catalogue = useCatalogue();
  const { refresh } = useShelf();
  const saving = useSaving(
    (name) => ({
      ...rules,
      options: { ...rules.options, design: writeDesign({ ...design, name }, catalogue) },
    }),
    (name) => {
      open({ design: { ...design, name }, changes }, true);
      refresh();
      onClose();
    },
  );
  return (
    <Sheet title={t("workshop.save.title")} onClose={onClose}>
      <Fault />
      {!checked.error && (
        <LineForm
          label={t("workshop.save.name")}
          action={t("saved.save")}
          given={design.name}
          field={{ maxLength: LONGEST_NAME, autocomplete: "off" }}
          onLine={saving.save}
        />
      )}
      <p class="soft">{t("workshop.save.help")}</p>
      {saving.question}
    </Sheet>
  );
}
