import { useState } from "preact/hooks";
import { signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { IconButton } from "../../kit/Icon";
import { ActionButton } from "../ActionButton";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Link } from "../router";
import type { Evening } from "./types";
import type { Act } from "./useEvening";
import { nameOf } from "./words";

/** The way in; and after that, where the player should be. */
export function CheckIn({ evening, act }: { evening: Evening; act: Act }) {
  const t = useT();
  const { me, present, stage, my_table, is_organiser } = evening;
  const checkIn = async (name: string | null) => {
    await signIn(name, t("name.stand_in"));
    await act("check-in");
  };
  if (stage === "over") return null;
  if (me == null && !is_organiser) {
    return (
      <section class="panel">
        <h2>{t("club.welcome", { name: evening.organiser })}</h2>
        <NameForm action={t("club.check_in")} onName={checkIn} />
      </section>
    );
  }
  if (me == null || !present.includes(me)) {
    return (
      <section class="panel evening-me">
        <p>{t(me == null ? "club.play_too" : "club.has_left")}</p>
        <ActionButton action={() => checkIn(null)}>{t("club.check_in")}</ActionButton>
      </section>
    );
  }
  return (
    <section class="panel evening-me">
      <p role="status">
        <strong>{t("club.you_are", { name: nameOf(evening, me, t) })}</strong>
        {t(...whereabouts(evening, me))}
      </p>
      {my_table && (
        <Link class="button primary" href={`/t/${my_table}`}>
          {t("club.to_my_table")}
        </Link>
      )}
    </section>
  );
}

function whereabouts({ current, my_table }: Evening, me: number): [string, { number: number }?] {
  if (!current) return ["club.me.waiting"];
  if (current.byes.includes(me)) return ["club.me.bye"];
  const at = current.groups.findIndex((group) => group.seats.includes(me));
  if (at < 0) return ["club.me.late"];
  if (current.groups[at]?.table && !my_table) return ["club.me.done"];
  return ["club.me.table", { number: at + 1 }];
}

/** With `act`, the organiser can say that someone has gone. */
export function Attendance({ evening, act }: { evening: Evening; act?: Act }) {
  const t = useT();
  const [leaver, setLeaver] = useState<number | null>(null);
  const { error, run } = useAction();
  const named = (entrant: number) => ({ name: nameOf(evening, entrant, t) });
  return (
    <section class="panel evening-attendance">
      <h2>{t("club.present", { count: evening.present.length })}</h2>
      <ul class="entrants">
        {evening.present.map((entrant) => (
          <li key={entrant}>
            <span>{named(entrant).name}</span>
            {act && evening.is_organiser && (
              <IconButton
                icon="close"
                label={t("club.dismiss", named(entrant))}
                onClick={() => setLeaver(entrant)}
              />
            )}
          </li>
        ))}
      </ul>
      <ProblemLine error={error} />
      {act && leaver !== null && (
        <Confirm
          question={t("club.dismiss.confirm", named(leaver))}
          yes={t("club.dismiss", named(leaver))}
          onYes={() => run(() => act("leave", { entrant: leaver }))}
          onClose={() => setLeaver(null)}
        >
          <p>{t("club.leave.loss")}</p>
        </Confirm>
      )}
    </section>
  );
}
