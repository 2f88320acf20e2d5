import { useState } from "preact/hooks";
import { get, post, signIn } from "../../api/client";
import type { NewTable, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { ActionButton } from "../ActionButton";
import { useGame } from "../games";
import { go } from "../router";
import { botsOf } from "../setup/bots";
import { Menu } from "../setup/Field";
import { HUMAN } from "../setup/SeatsForm";

/** Opens a table at a replay's position, whose `seq` counts its moves. */
export function PlayOn({ position, onClose }: { position: Update; onClose(): void }) {
  const t = useT();
  const { names } = useTable();
  const bots = botsOf(useGame().facts).filter((bot) => !bot.endsWith(":"));
  const [mine, setMine] = useState(position.seat ?? position.actors[0] ?? 0);
  const [bot, setBot] = useState(bots[0] ?? "");
  const open = async () => {
    await signIn(null, t("name.stand_in"));
    const table: NewTable = {
      seats: names.map((_, seat) => (seat === mine ? HUMAN : bot)),
      record: await get<Record<string, unknown>>(`/tables/${position.id}/record`),
      at: position.seq,
    };
    go(`/t/${(await post<Update>("/tables", table)).id}`);
  };
  return (
    <Sheet title={t("play_on.title", { at: position.seq })} onClose={onClose}>
      <Menu
        label={t("play_on.seat")}
        value={String(mine)}
        choices={names.map((name, seat) => [String(seat), name])}
        onChange={(seat) => setMine(Number(seat))}
      />
      <Menu
        label={t("play_on.others")}
        value={bot}
        choices={bots.map((each) => [each, t(`bot.${each}`)])}
        onChange={setBot}
      />
      <p class="soft">{t("play_on.help")}</p>
      <div class="buttons">
        <ActionButton primary action={open}>
          {t("setup.open")}
        </ActionButton>
      </div>
    </Sheet>
  );
}
