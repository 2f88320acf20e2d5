import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { Prompt } from "../../kit/Prompt";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useTable } from "../../kit/table";
import { CAST, type Name } from "./cast";
import { keeping } from "./faces";
import { Gallery } from "./Gallery";
import { useOdds } from "./odds";
import { Retinue } from "./Retinue";
import { Seats } from "./Seats";
import { Showdown } from "./Showdown";
import { Tray } from "./Tray";
import type { TrackedDie } from "./tracking";
import { useDice } from "./useDice";
import { usePower } from "./usePower";
import { usesOf } from "./uses";
import type { View } from "./view";

/** What awaits a second tap: a purchase, or finishing with a die unbrought. */
type Doubt = Name | "finish";

// While these are shown the mover plays on, so the prompt keeps its question and its buttons.
const IN_PASSING = ["roll", "keep", "bring", "change", "reroll"];

const MOVES: Record<string, string> = { "button.roll": "roll", "button.pass": "pass" };

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const { legal, explain, say, undo, turn } = useTable();
  const dice = useDice(view, event);
  const power = usePower(dice);
  const odds = useOdds(view);
  const [doubt, setDoubt] = useState<{ about: Doubt; turn: string | null } | null>(null);
  const finishing = doubt?.about === "finish" && dice.active.length > 0;
  const chosen = doubt?.turn === turn && doubt.about !== "finish" ? doubt.about : null;
  const rolling = dice.inReach && view.phase === "dice" && dice.active.length > 0;
  const acting = event?.args.character as Name | undefined;

  const play = (move: string) => {
    setDoubt(null);
    power.cancel();
    if (dice.inReach) dice.play(move);
    else if (!event) explain(move);
  };
  const keep = (some: TrackedDie[], sure = false) => {
    const warns = !sure && some.length === dice.active.length && view.unbrought.length > 0;
    setDoubt(warns ? { about: "finish", turn } : null);
    if (!warns) dice.keep(some);
  };
  const tapDie = (die: TrackedDie) => {
    if (!die.face) play("roll");
    else if (!rolling) explain(keeping([die.face]));
    else if (power.name) power.pick(die);
    else keep([die]);
  };
  const tapOwned = (name: Name) => {
    setDoubt(null);
    if (!rolling || CAST[name].use === "none") say(t("card.power", { name }));
    else if (power.name === name) power.cancel();
    else if (view.used.includes(name) || (legal.length && !usesOf(name, legal).length))
      explain(name);
    else if (CAST[name].use === "bring") play(name);
    else power.begin(name);
  };
  const tapOffered = (name: Name) => {
    setDoubt(null);
    if (name === chosen) play(`buy ${name}`);
    else if (legal.includes(`buy ${name}`)) setDoubt({ about: name, turn });
    else if (legal.includes("pass")) explain(`buy ${name}`);
    else say(t("card.about", { name }));
  };

  const tapKept = () => {
    const justKept = view.phase === "buy" || (view.phase === "dice" && view.may_roll);
    if (undo && justKept && legal.length) undo();
    else say(t("tray.about"));
  };

  const button = (key: string, onClick: () => void, look?: string, args = {}) => (
    <button type="button" class={classes("button", look)} onClick={onClick}>
      {t(key, args)}
      <Mark of={MOVES[key]} />
    </button>
  );
  const mayRoll = view.may_roll || dice.all.filter((die) => die.kept).length > view.kept.length;
  const question = (): [ask: string, buttons: ComponentChildren] => {
    if (chosen) {
      const buy = button("button.buy", () => play(`buy ${chosen}`), "primary");
      return [t("card.power", { name: chosen }), buy];
    }
    if (view.phase === "buy") return [t("ask.buy"), button("button.pass", () => play("pass"))];
    if (power.name) {
      const { name, complete, outcomes } = power;
      const use = complete && button("button.use", () => power.finish(complete), "primary");
      const ask = t(outcomes.length ? "ask.outcome" : `ask.${name}`, { name });
      return [ask, use || button("button.cancel", power.cancel)];
    }
    if (finishing) {
      const finish = button("button.finish", () => keep(dice.active, true));
      return [t("ask.unbrought", { names: view.unbrought }), finish];
    }
    const look = mayRoll ? "primary" : "court-not-yet";
    const roll = button("button.roll", () => play("roll"), look, { count: dice.active.length });
    const first = view.challengers ? "ask.challenge" : "ask.roll";
    return [t(view.phase === "roll" ? first : mayRoll ? "ask.again" : "ask.keep"), roll];
  };
  const passing = rolling && IN_PASSING.includes(event?.id ?? "");
  const [ask, buttons] = legal.length || rolling ? question() : [];

  return (
    <Stage class="court">
      <Seats view={view} />
      <p class="court-progress">
        {view.challengers
          ? `${t("showdown.label")} · ${t(`option.showdown.${view.options.showdown}`)}`
          : view.mark
            ? t("progress.last", { ...view.mark })
            : t("progress.round", { round: view.round, seat: lastOfRound(view) })}
      </p>
      <div class="court-centre">
        {view.mark && (view.challengers || event?.id === "crown") ? (
          <Showdown view={view} mark={view.mark} odds={odds} />
        ) : (
          <Gallery view={view} odds={odds} chosen={chosen} onTap={tapOffered} />
        )}
      </div>
      {!view.is_over && (
        <Tray
          dice={dice}
          power={power}
          from={event?.id === "bring" ? `own-${acting}` : undefined}
          onTap={tapDie}
          onTapKept={tapKept}
        >
          {rolling && !power.name && button("button.keep_all", () => keep(dice.active))}
        </Tray>
      )}
      <Retinue view={view} power={power} usable={rolling} acting={acting} onTap={tapOwned} />
      <Prompt event={passing ? null : event} ask={ask}>
        {buttons}
      </Prompt>
    </Stage>
  );
}

const lastOfRound = ({ starter, owned }: View) => (starter + owned.length - 1) % owned.length;
