import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Checkbox } from "../setup/Field";
import { type LiveTable, request } from "../table/useLiveTable";

/** Before the game: who is to be given hints. */
export function Learners({ live }: { live: LiveTable }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { error, run } = useAction();
  if (!live.room.may_mark.length) return null;
  return (
    <>
      <button type="button" class="button to-learners" onClick={() => setOpen(true)}>
        <Icon name="bulb" />
        {t("learner.title")}
      </button>
      {open && (
        <Sheet title={t("learner.title")} onClose={() => setOpen(false)}>
          <p class="soft">{t("learner.help")}</p>
          {live.room.may_mark.map((seat) => (
            <Checkbox
              key={seat}
              label={t("learner.toggle", { seat })}
              checked={live.latest.chairs[seat]?.learner ?? false}
              onChange={(learner) => run(() => request(live, "learner", { seat, learner }))}
            />
          ))}
          <ProblemLine error={error} />
        </Sheet>
      )}
    </>
  );
}
