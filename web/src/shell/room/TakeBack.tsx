import { useState } from "preact/hooks";
import { get } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { type LiveTable, request } from "../table/useLiveTable";

/** Asks to take a move back. With several seats, the one on show is seldom the one that moved. */
export function TakeBack({ live, onDone }: { live: LiveTable; onDone?(): void }) {
  const t = useT();
  const { id, seats } = live.latest;
  const rated = live.latest.rated && !ON_DEVICE;
  const [choosing, setChoosing] = useState(false);
  const ask = (seat?: number) => request(live, `ask-undo?seat=${seat}`);
  if (seats.length === 1) {
    return (
      <ActionButton
        action={() => ask(seats[0]).then(onDone)}
        confirm={rated ? t("undo.confirm") : undefined}
        loss={t("undo.loss")}
      >
        {t("undo.ask")}
      </ActionButton>
    );
  }

  const takeBack = async (seat: number) => {
    const { can_undo, turn } = await get<Update>(`/tables/${id}?seat=${seat}`);
    await (can_undo ? request(live, "undo", { turn, seat }) : ask(seat));
    setChoosing(false);
    onDone?.();
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setChoosing(true)}>
        {t("undo.any")}
      </button>
      {choosing && (
        <Sheet title={t("undo.whose")} onClose={() => setChoosing(false)}>
          <p>
            {t("undo.whose_help")} {rated && t("undo.loss")}
          </p>
          <div class="buttons named">
            {seats.map((seat) => (
              <ActionButton key={seat} action={() => takeBack(seat)}>
                {t("undo.of", { seat })}
              </ActionButton>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
