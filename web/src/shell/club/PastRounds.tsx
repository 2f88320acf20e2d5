import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { LONGEST_NAME } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Field } from "../setup/Field";
import { useTitles } from "../site";
import { Groups } from "./Seating";
import type { Evening, Spot } from "./types";
import type { Act } from "./useEvening";
import { inPoints, nameOf } from "./words";

interface Result {
  round: number;
  entrant: number;
  points: number;
}

export function PastRounds({ evening, act }: { evening: Evening; act: Act }) {
  const t = useT();
  const titleOf = useTitles();
  const [chosen, setChosen] = useState<Result | null>(null);
  return (
    <>
      {evening.ended.map((round) => {
        const asButton = ({ table, seat, entrant }: Spot, shown: ComponentChildren) => {
          const points = round.groups[table - 1]?.points[seat];
          if (entrant === null || points === undefined) return undefined;
          return (
            <button
              type="button"
              onClick={() => setChosen({ round: round.number, entrant, points })}
            >
              {shown}
              <Icon name="pencil" />
            </button>
          );
        };
        return (
          <details class="panel" key={round.number}>
            <summary>{`${t("club.round", round)} · ${titleOf(round.game)}`}</summary>
            {evening.is_organiser && <p class="soft">{t("club.correct.help")}</p>}
            <Groups
              evening={evening}
              round={round}
              linked
              wrap={evening.is_organiser ? asButton : undefined}
            />
          </details>
        );
      })}
      {chosen && (
        <Sheet
          title={t("club.correct.title", { ...chosen, name: nameOf(evening, chosen.entrant, t) })}
          onClose={() => setChosen(null)}
        >
          <CorrectionForm
            points={chosen.points}
            onCorrect={(change) =>
              act("correct", { ...chosen, ...change }).then(() => setChosen(null))
            }
          />
        </Sheet>
      )}
    </>
  );
}

interface FormProps {
  points: number;
  onCorrect(change: { points: number; why: string }): Promise<void>;
}

function CorrectionForm(props: FormProps) {
  const t = useT();
  const [points, setPoints] = useState(inPoints(props.points));
  const [why, setWhy] = useState("");
  const { busy, error, run } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => props.onCorrect({ points: Number(points), why }));
  };
  return (
    <form onSubmit={submit}>
      <Field label={t("club.column.points")} help={t("club.correct.range")}>
        {(id) => (
          <input
            id={id}
            class="input number"
            type="number"
            inputMode="decimal"
            min={0}
            max={100}
            step="any"
            required
            value={points}
            onInput={(event) => setPoints(event.currentTarget.value)}
          />
        )}
      </Field>
      <Field label={t("club.correct.why")} help={t("club.correct.public")}>
        {(id) => (
          <input
            id={id}
            class="input club-line"
            maxLength={LONGEST_NAME}
            value={why}
            onInput={(event) => setWhy(event.currentTarget.value)}
          />
        )}
      </Field>
      <ProblemLine error={error} />
      <div class="buttons">
        <button type="submit" class="button primary" disabled={busy}>
          {t("club.correct")}
        </button>
      </div>
    </form>
  );
}

export function Corrections({ evening, latest = 0 }: { evening: Evening; latest?: number }) {
  const t = useT();
  if (!evening.corrections.length) return null;
  return (
    <ul class="corrections">
      {evening.corrections.slice(-latest).map(({ round, entrant, before, after, why }, at) => (
        <li key={at}>
          {t("club.corrected", {
            round,
            name: nameOf(evening, entrant, t),
            before: inPoints(before),
            after: inPoints(after),
          })}{" "}
          {why && <q>{why}</q>}
        </li>
      ))}
    </ul>
  );
}
