/** What a player may do at any moment, even while an event is being shown. */
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { useTable } from "../../kit/table";
import { Sign } from "./art";
import { playOf } from "./cards";
import type { View } from "./view";

/** One tap throws the bomb that is picked, or else the weakest that wins. */
export function BombButton(props: { view: View; picked: string[]; onPick(cards: string[]): void }) {
  const t = useT();
  const { move, explain } = useTable();
  const { bombs, top, phase, mover, seat } = props.view;
  const open = top && (phase === "follow" || phase === "collect");
  const winning = open ? bombs.filter((bomb) => bomb.strength > top.strength) : [];
  const chosen = winning.find((bomb) => playOf(bomb.cards) === playOf(props.picked));
  const bomb = chosen ?? winning[0] ?? bombs.at(-1);
  if (!bomb || phase === "grand" || phase === "exchange") return null;
  const tap = () => {
    if (winning.length) move(playOf(bomb.cards));
    else if (phase === "lead" && mover === seat) props.onPick(bomb.cards);
    else explain(playOf(bomb.cards));
  };
  return (
    <button type="button" class={classes("tichu-bomb", !!winning.length && "armed")} onClick={tap}>
      <Sign name="bomb" />
      {t("tool.bomb")}
      <span class="unseen">{t(`meaning.${bomb.kind}`, { ...bomb })}</span>
    </button>
  );
}

interface ToolProps {
  label: string;
  pressed?: boolean;
  onClick(): void;
  children: preact.ComponentChildren;
}

export function Tool({ label, pressed, onClick, children }: ToolProps) {
  return (
    <button type="button" class="tichu-tool" aria-pressed={pressed} onClick={onClick}>
      {children}
      {label}
    </button>
  );
}
