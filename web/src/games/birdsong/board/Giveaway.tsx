import { type Translate, useT } from "../../../i18n/texts";
import { Confirm } from "../../../kit/Confirm";
import type { View } from "../view";
import type { Move } from "./moves";
import { nameOf } from "./names";

/** Who else would win by this move, in words; or null. `form` is the kind of text. */
export function giveaway(view: View, move: Move, t: Translate, form = "giveaway"): string | null {
  const winners = view.giveaways[move.notation];
  if (!winners) return null;
  const seats = winners.filter((seat) => seat !== view.seat);
  return t(`${form}.${seats.length < winners.length ? "shared" : "lost"}`, { seats });
}

interface Props {
  view: View;
  move: Move;
  onYes(): void;
  onClose(): void;
}

/** The question before a move that lets a rival win. */
export function Giveaway({ view, move, onYes, onClose }: Props) {
  const t = useT();
  return (
    <Confirm
      question={t("giveaway.title")}
      yes={nameOf(move, view.design, t)}
      onYes={onYes}
      onClose={onClose}
    >
      <p>{giveaway(view, move, t)}</p>
      {!view.design && <p>{t(move.verb === "perch" ? "event.finale" : "giveaway.why")}</p>}
    </Confirm>
  );
}
