import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import type { Evening } from "./types";
import type { Act } from "./useEvening";

interface Props {
  evening: Evening;
  act: Act;
}

/** What moves the evening on. */
export function NextStep({ evening, act }: Props) {
  const t = useT();
  const { stage, ended, current } = evening;
  const round = { round: ended.length + 1 };
  const count = current?.groups.filter((group) => group.status === "playing").length;
  if (stage === "over") return null;
  return (
    <div class="buttons evening-steps" key={stage}>
      {stage === "gathering" && (
        <ActionButton primary action={() => act("draw", round)}>
          {t("club.draw")}
        </ActionButton>
      )}
      {stage === "seated" && (
        <>
          <ActionButton action={() => act("draw", round)}>{t("club.draw_again")}</ActionButton>
          <ActionButton primary action={() => act("start", round)}>
            {t("club.start")}
          </ActionButton>
        </>
      )}
      {stage === "playing" && (
        <ActionButton
          action={() => act("end-round", round)}
          confirm={t("club.end_round.confirm", { count })}
          loss={t(current?.duplicate ? "club.end_round.loss_duplicate" : "club.end_round.loss")}
        >
          {t("club.end_round")}
        </ActionButton>
      )}
    </div>
  );
}

export function OtherSteps({ evening, act }: Props) {
  const t = useT();
  const { stage, programme, me, present, is_organiser } = evening;
  return (
    <>
      {is_organiser && programme.length > 0 && (
        <ActionButton
          action={() => act("add-round", { round: programme.length + 1 })}
          confirm={t("club.add_round.confirm")}
        >
          {t("club.add_round")}
        </ActionButton>
      )}
      {is_organiser && (stage === "gathering" || stage === "seated") && (
        <ActionButton
          action={() => act("finish")}
          confirm={t("club.finish.confirm")}
          loss={t("club.finish.loss")}
        >
          {t("club.finish")}
        </ActionButton>
      )}
      {me != null && present.includes(me) && stage !== "over" && (
        <ActionButton
          action={() => act("leave", { entrant: me })}
          confirm={t("club.leave.confirm")}
          loss={t("club.leave.loss")}
        >
          {t("club.leave")}
        </ActionButton>
      )}
    </>
  );
}
