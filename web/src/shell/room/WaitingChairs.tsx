import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { IconButton } from "../../kit/Icon";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { type LiveTable, request } from "../table/useLiveTable";
import { Learners } from "./Learners";
import { Sitter } from "./Sitter";

/** Who sits where. The host moves people by choosing two seats. */
export function WaitingChairs({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { chairs, seats, is_host } = live.latest;
  const [lifted, setLifted] = useState<number | null>(null);
  // Seats that are still to be drawn have no teams, unless the host is about to settle them.
  const teams = lifted !== null || !live.room.draws_lots ? live.room.teams : null;
  const { error, run } = useAction();
  const choose = (seat: number) => {
    setLifted(lifted === null ? seat : null);
    if (lifted !== null && lifted !== seat)
      run(() => request(live, "swap", { seat, other: lifted }));
  };
  return (
    <>
      <ol class="chairs">
        {chairs.map((chair, seat) => {
          const free = !chair.name && !chair.bot;
          return (
            <li key={seat} class={classes(free && "free", lifted === seat && "lifted")}>
              <Sitter live={live} seat={seat} name={names[seat] ?? ""} />
              {teams && (
                <span class={`badge team-${teams[seat]}`}>
                  {t("waiting.team", { number: (teams[seat] ?? 0) + 1 })}
                </span>
              )}
              {!free && (is_host || seats.includes(seat)) && (
                <IconButton
                  icon="close"
                  label={t("waiting.remove", { seat })}
                  onClick={() => run(() => request(live, "remove", { seat }))}
                />
              )}
              {is_host && (
                <IconButton
                  icon="swap"
                  label={t("waiting.swap", { number: seat + 1 })}
                  pressed={lifted === seat}
                  onClick={() => choose(seat)}
                />
              )}
            </li>
          );
        })}
      </ol>
      <p class="soft chairs-hint" role="status">
        {lifted !== null && t("waiting.swap_with", { seat: lifted })}
      </p>
      <Learners live={live} />
      <ProblemLine error={error} />
    </>
  );
}
