import { post, signIn } from "../../api/client";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { GameCover } from "../games";
import { PlayedBefore } from "../me/PlayedBefore";
import { useSession } from "../me/useSession";
import { NameForm } from "../NameForm";
import type { LiveTable } from "../table/useLiveTable";
import { Banners } from "./Banners";
import { useOwnClaim } from "./claims";

/** The waiting room, to someone who has no seat in it. */
export function Welcome({ live, anyFree }: { live: LiveTable; anyFree: boolean }) {
  const t = useT();
  const { id, game } = live.latest;
  const { invited, follows, may_take_back } = live.room;
  const { name } = useSession();
  const banners = useOwnClaim(live);
  const sitDown = async (typed: string) => {
    await signIn(typed, typed);
    live.connection.showToken();
    await post(`/tables/${id}/join`);
  };
  const open = live.unseated && !may_take_back.length ? "waiting.freed" : "waiting.welcome";
  return (
    <section class="panel welcome">
      <GameCover id={game} />
      <h2>{t(anyFree ? open : "refuse.full")}</h2>
      {invited ? (
        <div class="buttons">
          <ActionButton primary action={() => post(`/app/tables/${follows}/rematch`)}>
            {t("result.join_rematch")}
          </ActionButton>
        </div>
      ) : (
        anyFree && <NameForm key={name} action={t("waiting.sit")} onName={sitDown} />
      )}
      <Banners banners={banners} />
      {/* To a browser with no name, the form offers it. */}
      {(!anyFree || (name && banners.length > 0)) && <PlayedBefore />}
    </section>
  );
}
