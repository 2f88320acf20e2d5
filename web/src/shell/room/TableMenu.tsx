import { useState } from "preact/hooks";
import { routeUrl } from "../../api/address";
import { ON_DEVICE } from "../../api/host";
import { useT } from "../../i18n/texts";
import { spanInWords } from "../../kit/Clock";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { ActionButton } from "../ActionButton";
import { CopyField } from "../CopyField";
import { useGame } from "../games";
import { Invite, useSharedUrl } from "../invite/Invite";
import { DeviceSettings } from "../me/DeviceSettings";
import { PersonalLink } from "../me/PersonalLink";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Link } from "../router";
import { Checkbox } from "../setup/Field";
import { SaveRules } from "../setup/SavedRules";
import { type LiveTable, request } from "../table/useLiveTable";
import { claim } from "./claims";
import { Occupant } from "./Occupant";
import { TakeBack } from "./TakeBack";

interface Props {
  live: LiveTable;
  onClose(): void;
}

export function TableMenu({ live, onClose }: Props) {
  const t = useT();
  const { names } = useTable();
  const { facts } = useGame();
  const [sheet, setSheet] = useState<"invite" | "screen" | null>(null);
  const { id, status, seats, is_host, rated, move_seconds, preset, options } = live.latest;
  const { evening, sealed } = live.room;
  return (
    <Sheet title={t("menu.title")} onClose={onClose}>
      <ol class="seat-list">
        {names.map((name, each) => (
          <li key={each}>
            <Occupant live={live} seat={each} name={name} />
            {status === "playing" && <SeatActions live={live} seat={each} onClose={onClose} />}
          </li>
        ))}
      </ol>
      <p class="soft">
        {!ON_DEVICE && t(rated ? "table.rated" : "table.unrated")}{" "}
        {move_seconds && t("table.clock", { span: spanInWords(move_seconds, t) })}
      </p>
      <div class="buttons menu-buttons">
        {status === "playing" && seats.length > 0 && !live.viewpoint.watch && !sealed && (
          <TakeBack live={live} onDone={onClose} />
        )}
        {evening && (
          <Link class="button" href={`/e/${evening}`}>
            {t("club.back")}
          </Link>
        )}
        {!ON_DEVICE && (
          <>
            {!sealed && (
              <button type="button" class="button" onClick={() => setSheet("invite")}>
                {t("invite.watch")}
              </button>
            )}
            {!live.viewpoint.watch && !sealed && (
              <button type="button" class="button" onClick={() => setSheet("screen")}>
                {t("screen.open")}
              </button>
            )}
            {seats.length > 0 && !live.viewpoint.watch && <PersonalLink />}
          </>
        )}
      </div>
      {facts.options.length > 0 && (
        <SaveRules preset={preset} options={options} players={names.length} />
      )}
      {is_host && <HostControls live={live} />}
      <h3>{t("settings.title")}</h3>
      <DeviceSettings />
      {sheet === "screen" && <ScreenSheet table={id} onClose={() => setSheet(null)} />}
      {sheet === "invite" && (
        <Sheet title={t("invite.watch")} onClose={() => setSheet(null)}>
          <Invite table={id} />
        </Sheet>
      )}
    </Sheet>
  );
}

function ScreenSheet({ table, onClose }: { table: string; onClose(): void }) {
  const t = useT();
  const sharedUrl = useSharedUrl(table, true);
  const path = `/screen/${table}`;
  return (
    <Sheet title={t("screen.open")} onClose={onClose}>
      <div class="invite">
        <p>{t("screen.help")}</p>
        <CopyField label={t("screen.link")} text={sharedUrl(path)} />
        <a class="button" href={routeUrl(path)} target="_blank" rel="noopener">
          {t("screen.new_tab")}
        </a>
      </div>
    </Sheet>
  );
}

function SeatActions({ live, seat, onClose }: Props & { seat: number }) {
  const t = useT();
  const { chairs, seats, is_host, rated } = live.latest;
  const lost = live.room.may_take_back.includes(seat);
  if (!chairs[seat]?.name && !lost) return null;
  return (
    <div class="seat-actions">
      {live.room.may_stand_in.includes(seat) && (
        <ActionButton action={() => request(live, "stand-in", { seat }).then(onClose)}>
          {t("stand_in.call")}
        </ActionButton>
      )}
      {live.room.may_mark.includes(seat) && (
        <ActionButton
          action={() => request(live, "learner", { seat, learner: !chairs[seat]?.learner })}
          confirm={rated && !ON_DEVICE ? t("learner.confirm", { seat }) : undefined}
          loss={t("learner.help")}
        >
          {t(chairs[seat]?.learner ? "learner.unmark" : "learner.mark")}
        </ActionButton>
      )}
      {is_host && chairs[seat]?.name && !seats.includes(seat) && (
        <ActionButton
          action={() => request(live, "remove", { seat })}
          confirm={t("menu.remove.confirm", { seat })}
          loss={t("menu.remove.loss")}
        >
          {t("menu.remove")}
        </ActionButton>
      )}
      {(lost || !seats.length) && !live.viewpoint.watch && (
        <ActionButton action={() => claim(live, seat).then(onClose)}>
          {t(lost ? "claim.take_back" : "claim.mine")}
        </ActionButton>
      )}
    </div>
  );
}

function HostControls({ live }: { live: LiveTable }) {
  const t = useT();
  const { error, run } = useAction();
  return (
    <>
      <h3>{t("seat.host")}</h3>
      {!ON_DEVICE && (
        <Checkbox
          label={t("menu.mute")}
          checked={live.room.spectators_muted}
          onChange={(yes) => run(() => request(live, "mute", { yes }))}
        />
      )}
      <ProblemLine error={error} />
      {live.latest.status === "playing" && (
        <ActionButton
          action={() => request(live, "close")}
          confirm={t("menu.close.confirm")}
          loss={t("menu.close.loss")}
        >
          {t("menu.close")}
        </ActionButton>
      )}
    </>
  );
}
