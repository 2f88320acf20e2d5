import { useState } from "preact/hooks";
import { post } from "../../api/client";
import { refreshQuietly } from "../../api/session";
import type { Candidate, RecoveryRequest } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { Sheet } from "../../kit/Sheet";
import { LONGEST_NAME } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import { Field } from "../setup/Field";

/** The owner says which player has come back, or refuses. */
export function RequestSheet({ request, onClose }: { request: RecoveryRequest; onClose(): void }) {
  const t = useT();
  const [sought, setSought] = useState(request.name);
  const [chosen, setChosen] = useState<Candidate | null>(null);
  const { busy, error, run } = useAction();
  const found = useFetched<Candidate[]>(
    `/app/owner/players?${new URLSearchParams({ name: sought })}`,
  );
  const latest = useFetched<Candidate[]>(found?.length === 0 ? "/app/owner/players" : null);
  const answer = (verdict: "approve" | "refuse", player?: string) =>
    run(() =>
      post(`/app/owner/${verdict}`, { request: request.id, player })
        .then(onClose)
        .finally(refreshQuietly),
    );
  return (
    <Sheet title={t("owner.asked", { name: request.name })} onClose={onClose}>
      <p>{t("owner.check")}</p>
      <p class="request-number">{request.number}</p>
      <div class="buttons">
        <button type="button" class="button" disabled={busy} onClick={() => answer("refuse")}>
          {t("answer.no")}
        </button>
      </div>
      <ProblemLine error={error} />
      <Field label={t("owner.search")}>
        {(id) => (
          <input
            id={id}
            class="input"
            maxLength={LONGEST_NAME}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
      </Field>
      <p class="soft">{t(found?.length === 0 ? "owner.none" : "owner.choose")}</p>
      <div class="candidates">
        {(found?.length ? found : latest)?.map((each) => (
          <button
            key={each.id}
            type="button"
            class="button"
            disabled={busy}
            onClick={() => setChosen(each)}
          >
            <bdi>{each.name}</bdi>
            <Played by={each} />
          </button>
        ))}
      </div>
      {chosen && (
        <Confirm
          question={t("owner.approve.ask", { name: chosen.name })}
          yes={t("owner.approve")}
          onYes={() => answer("approve", chosen.id)}
          onClose={() => setChosen(null)}
        >
          <Played by={chosen} />
          <p>{t("owner.approve.help", { number: request.number })}</p>
        </Confirm>
      )}
    </Sheet>
  );
}

function Played({ by: { games, last_played } }: { by: Candidate }) {
  const t = useT();
  const day = new Date(last_played * 1000).toLocaleDateString(t.language, { dateStyle: "medium" });
  return <span class="soft">{t("owner.played", { games, day })}</span>;
}
