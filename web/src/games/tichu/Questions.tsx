/** What is asked before a move is made. */

import { useT } from "../../i18n/texts";
import { without } from "../../kit/lists";
import { Sheet } from "../../kit/Sheet";
import { useVerdict } from "../../kit/table";
import { faceOf, RANKS, sorted } from "./cards";
import { declared } from "./offers";
import { Spread } from "./TichuCard";
import { after, type Call, type View } from "./view";

interface Asking {
  onAnswer(move: string): void;
  onClose(): void;
}

export function WishQuestion({
  view,
  play,
  onAnswer,
  onClose,
}: Asking & { view: View; play: string }) {
  const t = useT();
  const [next, , previous] = (view.given ?? []).map(faceOf);
  const seat = view.seat ?? 0;
  return (
    <Sheet title={t("wish.title")} onClose={onClose}>
      <p>{t("wish.help")}</p>
      <div class="tichu-wishes">
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            class="button"
            onClick={() => onAnswer(`${play} wish ${rank}`)}
          >
            {t(`rank.${rank}`)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => onAnswer(play)}>
          {t("wish.none")}
        </button>
      </div>
      <p class="soft">
        {t("wish.reminder", { next, previous, right: after(seat, 1), left: after(seat, 3) })}
      </p>
    </Sheet>
  );
}

export function PhoenixQuestion(props: Asking & { cards: string[]; readings: string[] }) {
  const t = useT();
  return (
    <Sheet title={t("phoenix.title")} onClose={props.onClose}>
      <div class="tichu-readings">
        {props.readings.map((reading) => (
          <Reading key={reading} cards={props.cards} reading={reading} onAnswer={props.onAnswer} />
        ))}
      </div>
    </Sheet>
  );
}

function Reading(props: Pick<Asking, "onAnswer"> & { cards: string[]; reading: string }) {
  const t = useT();
  const meaning = useVerdict(props.reading)?.meaning;
  const rank = declared(props.reading);
  const others = sorted(without(props.cards, ["phoenix"]));
  const lower = others.filter((card) => RANKS.indexOf(faceOf(card)) <= RANKS.indexOf(rank));
  return (
    <button type="button" class="button" onClick={() => props.onAnswer(props.reading)}>
      <span class="only-seen" aria-hidden="true">
        <Spread cards={[...lower, "phoenix", ...without(others, lower)]} />
      </span>
      {t("phoenix.as", { rank })}
      <span class="soft">{meaning ? t(meaning.key, meaning.args) : "…"}</span>
    </button>
  );
}

export function CallQuestion({
  view,
  call,
  onAnswer,
  onClose,
}: Asking & { view: View; call: Call }) {
  const t = useT();
  const partnerCalled = view.calls[after(view.seat ?? 0, 2)];
  return (
    <Sheet title={t(`call.${call}.title`)} onClose={onClose}>
      <p>{t("call.terms", { stake: call === "grand" ? 200 : 100 })}</p>
      {view.out.length > 0 ? (
        <p class="problem">{t("call.too_late", { seat: view.out[0] })}</p>
      ) : (
        partnerCalled && <p class="problem">{t("call.partner")}</p>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {t("call.cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => onAnswer(call === "grand" ? "grand yes" : "tichu")}
        >
          {t(`call.${call}.confirm`)}
        </button>
      </div>
    </Sheet>
  );
}
