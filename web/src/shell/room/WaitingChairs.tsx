import { useEffect, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { classes } from "../../kit/classes";
import { IconButton } from "../../kit/Icon";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Checkbox } from "../setup/Field";
import { type LiveTable, request } from "../table/useLiveTable";
import { Occupant } from "./Occupant";

/** Who sits where. The host moves people by choosing two seats. */
export function WaitingChairs({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { chairs, seats, is_host } = live.latest;
  const [lifted, setLifted] = useState<number | null>(null);
  // Seats that are still to be drawn have no teams, unless the host is about to settle them.
  const teams = lifted !== null || !live.room.draws_lots ? live.room.teams : null;
  const { error, run } = useAction();
  const [freeing, setFreeing] = useState<number | null>(null);
  const freed = chairs[freeing ?? -1]?.name;
  useEffect(() => {
    if (!freed) setFreeing(null); // they have got up by themselves
  }, [freed]);
  const free = (seat: number, for_good = false) =>
    run(() => request(live, "remove", { seat, for_good, while_waiting: true }));
  const choose = (seat: number) => {
    setLifted(lifted === null ? seat : null);
    if (lifted !== null && lifted !== seat)
      run(() => request(live, "swap", { seat, other: lifted }));
  };
  return (
    <>
      <ol class="chairs">
        {chairs.map((chair, seat) => {
          const empty = !chair.name && !chair.bot;
          const asks = chair.name && !seats.includes(seat);
          return (
            <li key={seat} class={classes(empty && "free", lifted === seat && "lifted")}>
              <Occupant live={live} seat={seat} name={names[seat] ?? ""} />
              {teams && (
                <span class={`badge team-${teams[seat]}`}>
                  {t("waiting.team", { number: (teams[seat] ?? 0) + 1 })}
                </span>
              )}
              {!empty && (is_host || seats.includes(seat)) && (
                <IconButton
                  icon="close"
                  label={t("waiting.remove", { seat })}
                  onClick={() => (asks ? setFreeing(seat) : free(seat))}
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
      {is_host && (
        <p class="soft chairs-hint" role="status">
          {t(lifted === null ? "waiting.swap_help" : "waiting.swap_with")}
        </p>
      )}
      {freeing !== null && freed && (
        <FreeSeat
          key={freed}
          seat={freeing}
          onFree={(forGood) => free(freeing, forGood)}
          onClose={() => setFreeing(null)}
        />
      )}
      <ProblemLine error={error} />
    </>
  );
}

function FreeSeat(props: { seat: number; onFree(forGood: boolean): void; onClose(): void }) {
  const t = useT();
  const [forGood, setForGood] = useState(false);
  return (
    <Confirm
      question={t("waiting.free.confirm", { seat: props.seat })}
      yes={t("waiting.free")}
      onYes={() => props.onFree(forGood)}
      onClose={props.onClose}
    >
      <Checkbox label={t("waiting.free.for_good")} checked={forGood} onChange={setForGood} />
    </Confirm>
  );
}
