import { useState } from "preact/hooks";
import { get, identity, post, signIn } from "../../api/client";
import type { Invitation, NewTable, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { GameCover, useGame } from "../games";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { TopBar } from "../TopBar";
import { Checkbox } from "./Field";
import { type Rules, RulesForm } from "./RulesForm";
import { HUMAN, MINE, SeatsForm } from "./SeatsForm";
import "./set-up.css";

export function SetUp() {
  const t = useT();
  const { facts } = useGame();
  const [others, setOthers] = useState<string[]>(() =>
    Array(facts.default_players - 1).fill(facts.bots[0]),
  );
  const [rules, setRules] = useState<Rules>({
    preset: Object.keys(facts.presets)[0] ?? "",
    changes: {},
  });
  const [shuffle, setShuffle] = useState(true);
  const [hints, setHints] = useState(false);
  const [askingName, setAskingName] = useState(false);
  const { busy, error, run } = useAction();

  const open = async (seats: string[], name: string | null) => {
    await signIn(name, t("name.stand_in"));
    const table: NewTable = {
      game: facts.id,
      seats: [HUMAN, ...seats.map((seat) => (seat === MINE ? HUMAN : seat))],
      preset: rules.preset,
      options: rules.changes,
      shuffle_seats: shuffle,
      hints: hints || null,
    };
    const { id } = await post<Update>("/tables", table);
    for (const [index, seat] of seats.entries()) {
      if (seat === MINE) await post(`/tables/${id}/join`, { seat: index + 1 });
    }
    if (seats.includes(HUMAN)) await openToNetwork(id);
    go(`/t/${id}`);
  };
  const hasFriends = others.includes(HUMAN);
  const withFriends = hasFriends ? others : others.map(() => HUMAN);
  const letFriendsJoin = () =>
    identity()?.name ? run(() => open(withFriends, null)) : setAskingName(true);

  return (
    <>
      <TopBar title={t("title")} />
      <main class="page set-up">
        <div class="set-up-intro">
          <GameCover id={facts.id} />
          {t.has("blurb") && <p>{t("blurb")}</p>}
          <Link class="button" href={`/rules/${facts.id}`}>
            <Icon name="book" />
            {t("rules.heading")}
          </Link>
        </div>
        <div>
          <SeatsForm others={others} onChange={setOthers}>
            <Checkbox label={t("setup.shuffle")} checked={shuffle} onChange={setShuffle} />
            {facts.has_hints && (
              <Checkbox
                label={t("setup.hints")}
                help={t("setup.hints.help")}
                checked={hints}
                onChange={setHints}
              />
            )}
          </SeatsForm>
          <RulesForm rules={rules} onChange={setRules} />
        </div>
        <div class="set-up-go">
          <ProblemLine error={error} />
          <div class="buttons">
            {!hasFriends && (
              <button
                type="button"
                class="button primary"
                disabled={busy}
                onClick={() => run(() => open(others, null))}
              >
                {t(others.every((seat) => seat === MINE) ? "setup.open" : "setup.play_bots")}
              </button>
            )}
            <button
              type="button"
              class={hasFriends ? "button primary" : "button"}
              disabled={busy}
              onClick={letFriendsJoin}
            >
              {t("invite.let_friends_join")}
            </button>
          </div>
        </div>
      </main>
      {askingName && (
        <Sheet title={t("name.title")} onClose={() => setAskingName(false)}>
          <NameForm action={t("setup.open")} onName={(name) => open(withFriends, name)} />
        </Sheet>
      )}
    </>
  );
}

/** If this fails, the waiting room offers it again, and says why. */
async function openToNetwork(table: string): Promise<void> {
  const invitation = await get<Invitation>(`/app/tables/${table}/invitation`).catch(() => null);
  if (invitation?.can_open) await post("/app/network").catch(() => null);
}
