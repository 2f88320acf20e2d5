import { useState } from "preact/hooks";
import { post } from "../../api/client";
import type { components } from "../../api/schema";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";

export type Invited = components["schemas"]["InvitedPlayer"];

/** The offer that follows a revocation. Nobody is removed unless the host picks them. */
export function RemoveInvited({ invited, onClose }: { invited: Invited[]; onClose(): void }) {
  const t = useT();
  const [players, setPlayers] = useState<string[]>([]);
  const toggle = (id: string) =>
    setPlayers(players.includes(id) ? players.filter((each) => each !== id) : [...players, id]);
  const latest = invited.filter((each) => each.by_this_key).map((each) => each.id);
  const when = (at: number) =>
    new Date(at * 1000).toLocaleString(t.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Sheet title={t("abroad.revoked")} onClose={onClose}>
      <div class="invite">
        <p>{t(invited.length ? "abroad.remove.help" : "abroad.remove.nobody")}</p>
        {latest.length > 1 && (
          <button type="button" class="button" onClick={() => setPlayers(latest)}>
            {t("abroad.remove.pick_all")}
          </button>
        )}
        {invited.map(({ id, name, joined_at, by_this_key }) => (
          <label key={id} class="invited">
            <input type="checkbox" checked={players.includes(id)} onChange={() => toggle(id)} />
            <span>
              <bdi>{name}</bdi>
              <small class="soft">
                {t(by_this_key ? "abroad.joined" : "abroad.joined_earlier", {
                  when: when(joined_at),
                })}
              </small>
            </span>
          </label>
        ))}
        <div class="buttons">
          <button type="button" class="button" onClick={onClose}>
            {t(invited.length ? "abroad.remove.none" : "lesson_dismiss")}
          </button>
          {players.length > 0 && (
            <ActionButton
              primary
              action={() => post("/app/tunnel/remove", { players }).then(onClose)}
            >
              {t("abroad.remove", { number: players.length })}
            </ActionButton>
          )}
        </div>
      </div>
    </Sheet>
  );
}
