import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Prompt } from "../../../kit/Prompt";
import { type BoardProps, useTable } from "../../../kit/table";
import { Button } from "./Button";
import { breaksBomb } from "./losses";
import { isInPlay, momentOf, type Shown, stageOf } from "./shown";
import type { Choices } from "./useChoices";
import type { Moves } from "./useMoves";

/** These end a round, or need the whole line to be told. */
const LONG_EVENTS = ["round", "exchange", "dragon", "double_win", "last", "score"];

interface Props extends BoardProps<Shown> {
  choices: Choices;
  moves: Moves;
  /** The picked cards are a legal play. */
  ready: boolean;
}

/** The question for this player, and the buttons that answer it, which stay while others move. */
export function Controls(props: Props) {
  const t = useT();
  const { view, event, choices } = props;
  const { legal, actors, replaying } = useTable();
  const awaited = legal.length > 0 && actors.includes(view.seat ?? -1);
  const Buttons = { grand: GrandButtons, giving: GiveButton, holding: PlayButtons }[stageOf(view)];
  return (
    <Prompt
      event={event}
      caption={event ? captionOf(event.id, event.args, t) : undefined}
      ask={awaited ? t(askOf(view, legal, choices), { ...view, points: view.trick_points }) : null}
      steady={!LONG_EVENTS.includes(event?.id ?? "")}
    >
      {!replaying && !view.is_over && choices.cards.length > 0 && (
        <Buttons {...props} awaited={awaited} />
      )}
    </Prompt>
  );
}

/** Shorter than the log's line, since the cards are on the table. */
function captionOf(id: string, args: Record<string, unknown>, t: Translate): string | undefined {
  if (id === "score") return t("score.title", args);
  return id === "play" || id === "bomb" ? t(`caption.${id}`, args) : undefined;
}

function askOf(view: Shown, legal: string[], { gifts }: Choices): string {
  if (view.phase === "grand") return "ask.grand";
  if (view.phase === "exchange") {
    if (!gifts.every((card) => card !== null)) return "ask.give";
    return breaksBomb(view, gifts) ? "ask.give_bomb" : "ask.confirm";
  }
  if (view.phase === "lead") return view.wish ? "ask.lead_wish" : "ask.lead";
  if (view.phase !== "follow") return legal.includes("collect") ? "ask.collect" : "ask.dragon";
  if (!legal.includes("pass")) return "ask.wish";
  return legal.some((each) => each.startsWith("play")) ? "ask.follow" : "ask.pass";
}

const look = (possible: boolean, main = true) =>
  classes("button", possible ? main && "primary" : "tichu-idle");

function GrandButtons({ view, moves }: Props) {
  const t = useT();
  if (!view.undecided.includes(view.seat ?? -1)) return <Done label={t("do.answered")} />;
  const decline = () => moves.want({ kind: "move", move: "grand no" }, t("advice.no_grand"));
  return (
    <>
      <Button
        class="button"
        keys="G"
        mark="grand yes"
        onClick={() => moves.ask({ kind: "call", call: "grand" })}
      >
        {t("do.grand")}
      </Button>
      <Button class="button primary" keys="N" mark="grand no" onClick={decline}>
        {t("do.no_grand")}
      </Button>
    </>
  );
}

function GiveButton({ choices: { gifts }, moves }: Props) {
  const t = useT();
  const { say } = useTable();
  const whole = gifts.every(Boolean);
  const give = () =>
    whole
      ? moves.want({ kind: "move", move: `give ${gifts.join(" ")}` }, t("do.give"))
      : say(t("refuse.must_give"));
  return (
    <Button class={look(whole)} keys="P" onClick={give}>
      {t("do.give")}
    </Button>
  );
}

/** Holds the place of the button that was tapped, so that Take back never comes under the finger. */
function Done({ label }: { label: string }) {
  return <span class="button tichu-idle tichu-done">{label}</span>;
}

function PlayButtons({
  view,
  event,
  choices,
  moves,
  ready,
  awaited,
}: Props & { awaited: boolean }) {
  const t = useT();
  const { legal, say } = useTable();
  if (!isInPlay(view)) return <Done label={t("do.given")} />;

  const { picked } = choices;
  const hasPassed = view.passed.includes(view.seat ?? -1);
  const stuck = !legal.some((each) => each.startsWith("play"));
  const collecting = legal.includes("collect");
  const play = () => {
    if (collecting) moves.want({ kind: "move", move: "collect" }, t("do.collect"));
    else if (picked.length) moves.want({ kind: "play", cards: picked }, t("do.play"));
    else if (!event) say(t(awaited ? "hand.pick_first" : "refuse.not_your_turn"));
  };
  return (
    <>
      <Button
        class={look(legal.includes("pass"), stuck)}
        keys="N"
        mark="pass"
        meaning={`pass ${hasPassed} ${momentOf(view)}`}
        onClick={() => moves.want({ kind: "pass" }, t("do.pass"))}
      >
        {t("do.pass")}
      </Button>
      <Button
        class={look(ready || collecting)}
        keys="P"
        mark="collect"
        meaning={`play ${collecting} ${momentOf(view)}`}
        onClick={play}
      >
        {t(collecting ? "do.collect" : "do.play")}
      </Button>
    </>
  );
}
