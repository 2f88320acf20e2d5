import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { Prompt } from "../../kit/Prompt";
import { type BoardProps, useTable } from "../../kit/table";
import type { Gifts } from "./Exchange";
import { after, type View } from "./view";

interface Props extends BoardProps<View> {
  gifts: Gifts;
  /** The picked cards are a legal play. */
  ready: boolean;
  onGrand(): void;
  onPass(): void;
  onPlay(): void;
}

/** The question for this player, and the buttons that answer it. */
export function Controls({ view, event, gifts, ready, onGrand, onPass, onPlay }: Props) {
  const t = useT();
  const { legal, actors, move, explain, say } = useTable();
  const seat = view.seat ?? -1;
  const caption = event?.id === "score" ? t("score.title", event.args) : undefined;
  if (!legal.length || !actors.includes(seat)) return <Prompt event={event} caption={caption} />;

  const button = (label: string, onClick: () => void, look = "", mark?: string) => (
    <button key={label} type="button" class={classes("button", look)} onClick={onClick}>
      <span>{label}</span>
      <Mark of={mark} />
    </button>
  );
  const asking = (ask: string, ...buttons: preact.ComponentChildren[]) => (
    <Prompt event={event} ask={ask}>
      {buttons}
    </Prompt>
  );
  const main = (possible: boolean) => (possible ? "primary" : "tichu-idle");

  if (view.phase === "grand") {
    const decline = button(t("do.no_grand"), () => move("grand no"), "primary", "grand no");
    return asking(t("ask.grand"), button(t("do.grand"), onGrand, "", "grand yes"), decline);
  }
  if (view.phase === "exchange") {
    const whole = gifts.every(Boolean);
    const give = () => (whole ? move(`give ${gifts.join(" ")}`) : say(t("refuse.must_give")));
    return asking(t(whole ? "ask.confirm" : "ask.give"), button(t("do.give"), give, main(whole)));
  }
  if (legal.includes("collect")) {
    return asking(
      t("ask.collect"),
      button(t("do.collect"), () => move("collect"), "primary", "collect"),
    );
  }
  if (view.phase === "collect" || view.phase === "last_dragon") {
    const takers = [after(seat, 3), after(seat, 1)].map((to) =>
      button(
        t("do.dragon", { seat: to }),
        () => move(`collect ${to}`),
        "primary tichu-taker",
        `collect ${to}`,
      ),
    );
    return asking(t("ask.dragon", { points: view.trick_points }), takers);
  }

  const play = button(t("do.play"), onPlay, main(ready));
  if (view.phase === "lead")
    return asking(t(view.wish ? "ask.lead_wish" : "ask.lead", { ...view }), play);
  if (!legal.includes("pass")) {
    const refused = button(t("do.pass"), () => explain("pass"), "tichu-idle");
    return asking(t("ask.wish", { ...view }), refused, play);
  }
  const stuck = !legal.some((each) => each.startsWith("play"));
  const pass = button(t("do.pass"), onPass, stuck ? "primary" : "", "pass");
  return asking(t(stuck ? "ask.pass" : "ask.follow"), pass, play);
}
