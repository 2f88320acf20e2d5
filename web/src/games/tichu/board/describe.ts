import type { Describe } from "../../../kit/table";
import { faceOf } from "./cards";
import { after, type Shown } from "./shown";

const PLAIN: Record<string, string> = {
  "grand yes": "call.grand.confirm",
  "grand no": "advice.no_grand",
  tichu: "call.tichu.confirm",
  pass: "do.pass",
  collect: "do.collect",
};

export const describe: Describe<Shown> = (move, view, t, meaning) => {
  if (PLAIN[move]) return { name: t(PLAIN[move]) };
  const [play = "", wish] = move.split(" wish ");
  const [verb, ...cards] = play.replace(/=\w+/, "").split(" ");
  if (verb === "collect") {
    return { name: t("advice.dragon", { seat: cards[0] }), marks: [move, `seat-${cards[0]}`] };
  }
  if (verb === "give") {
    const gift = (card: string, step: number) =>
      t("advice.gift", { rank: faceOf(card), seat: after(view.seat ?? 0, step + 1) });
    const places = cards.map((card, step) => `gift ${step} ${card}`);
    return { name: t.list(cards.map(gift)), marks: [...cards, ...places] };
  }
  const helped = cards.length > 1 && cards.includes("phoenix");
  const name = helped ? t("advice.phoenix", { name: meaning }) : meaning;
  if (!wish) return { name, marks: [...cards, play] };
  return { name: t("advice.wish", { name, wish }), marks: [...cards, `wish ${wish}`] };
};
