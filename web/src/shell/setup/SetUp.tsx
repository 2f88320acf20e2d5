import { useState } from "preact/hooks";
import { identity, post, signIn } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { NewTable, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { GameCover, useGame } from "../games";
import { openToNetwork } from "../invite/Invite";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { TopBar } from "../TopBar";
import { DesignInUse } from "../workshop/DesignInUse";
import { WorkshopButton } from "../workshop/WorkshopLink";
import { ClockField } from "./ClockField";
import { Checkbox } from "./Field";
import { FirstGame, RulesForm } from "./RulesForm";
import { changed, leftForBots, type Rules, valuesOf } from "./rules";
import { GUEST, HUMAN, MINE, SeatsForm } from "./SeatsForm";
import { useDraft } from "./useDraft";
import { useLinkedRules } from "./useLinkedRules";
import "./set-up.css";

const isHere = (seat: string) => seat === MINE || seat.startsWith(GUEST);

export function SetUp() {
  const t = useT();
  const { facts, module } = useGame();
  const [{ others, rules, shuffle, hints, clock }, edit] = useDraft(facts);
  const setRules = (rules: Rules) => edit({ rules });
  const badLink = useLinkedRules(facts, (options) => setRules(changed(facts, rules, options)));
  const [unnamed, setUnnamed] = useState<string[] | null>(null); // seats that wait for a name
  const { busy, error, run } = useAction();

  const open = async (seats: string[], name: string | null) => {
    await signIn(name, t("name.stand_in"));
    const table: NewTable = {
      game: facts.id,
      seats: [HUMAN, ...seats.map((seat) => (isHere(seat) ? HUMAN : seat))],
      preset: rules.preset,
      options: valuesOf(facts, rules),
      options_with_bots: leftForBots(rules, module.withBots), // one may yet take a free seat
      shuffle_seats: shuffle,
      hints: hints || null,
      move_seconds: clock,
      host_starts: !shuffle && seats.includes(HUMAN), // so that there is time to move people
    };
    const { id } = await post<Update>("/tables", table);
    for (const [index, seat] of seats.entries()) {
      if (seat === MINE) await post(`/tables/${id}/join`, { seat: index + 1 });
      if (seat.startsWith(GUEST)) {
        const name = seat.slice(GUEST.length).trim() || t("setup.seat", { number: index + 2 });
        await post(`/app/tables/${id}/guest`, { name, seat: index + 1 });
      }
    }
    if (seats.includes(HUMAN)) await openToNetwork(`tables/${id}`);
    go(`/t/${id}`);
  };
  const hasFriends = others.includes(HUMAN);
  const hasGuests = others.some((seat) => seat.startsWith(GUEST));
  const withFriends = hasFriends
    ? others
    : others.map((seat) => (seat.startsWith(GUEST) ? seat : HUMAN));
  const openByName = (seats: string[]) =>
    identity()?.name ? run(() => open(seats, null)) : setUnnamed(seats);

  return (
    <>
      <TopBar title={t("title")} />
      <main class="page set-up">
        <div class="set-up-intro">
          <GameCover id={facts.id} />
          <DesignInUse rules={rules} players={others.length + 1} onChange={setRules} />
          {t.has("blurb") && <p>{t("blurb")}</p>}
          <div class="buttons">
            <Link class="button" href={`/rules/${facts.id}`}>
              <Icon name="book" />
              {t("rules.heading")}
            </Link>
            <WorkshopButton game={facts.id} />
          </div>
        </div>
        <div>
          <ProblemLine error={badLink} />
          <FirstGame rules={rules} onChange={setRules} />
          <SeatsForm others={others} onChange={(others) => edit({ others })}>
            <Checkbox
              label={t("setup.shuffle")}
              checked={shuffle}
              onChange={(shuffle) => edit({ shuffle })}
            />
            <ClockField seconds={clock} onChange={(clock) => edit({ clock })} />
            <Checkbox
              label={t("setup.hints")}
              help={t("setup.hints.help")}
              checked={hints}
              onChange={(hints) => edit({ hints })}
            />
          </SeatsForm>
          <RulesForm
            rules={rules}
            players={others.length + 1}
            hasBots={others.some((seat) => seat !== HUMAN && !isHere(seat))}
            onChange={setRules}
          />
        </div>
        <div class="set-up-go">
          <ProblemLine error={error} />
          <div class="buttons">
            {!hasFriends && (
              <button
                type="button"
                class="button primary"
                disabled={busy}
                onClick={() => (hasGuests ? openByName(others) : run(() => open(others, null)))}
              >
                {t(hasGuests || others.every(isHere) ? "setup.open" : "setup.play_bots")}
              </button>
            )}
            {!ON_DEVICE && (
              <button
                type="button"
                class={hasFriends ? "button primary" : "button"}
                disabled={busy || !withFriends.includes(HUMAN)}
                onClick={() => openByName(withFriends)}
              >
                {t("invite.let_friends_join")}
              </button>
            )}
          </div>
        </div>
      </main>
      {unnamed && (
        <Sheet title={t("name.title")} onClose={() => setUnnamed(null)}>
          <NameForm action={t("setup.open")} onName={(name) => open(unnamed, name)} />
        </Sheet>
      )}
    </>
  );
}
