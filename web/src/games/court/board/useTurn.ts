/** What each tap on the board does. */
import { useEffect, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { without } from "../../../kit/lists";
import { useTable } from "../../../kit/table";
import type { View } from "../view";
import { type Name, useCastFacts } from "./cast";
import { keeping } from "./faces";
import type { TrackedDie } from "./tracking";
import { useChoice } from "./useChoice";
import { useDice } from "./useDice";
import { useForgone } from "./useForgone";
import { outcomes, usesOf } from "./uses";
import { type Outcome, type Sender, useTaps } from "./useTaps";

export type Tap =
  | { on: "die" | "kept"; die: TrackedDie }
  | { on: "owned" | "offered"; name: Name }
  | { on: "outcome"; move: string }
  | { on: "roll" | "all" | "finish" | "use" | "cancel" | "buy" | "pass" };

/** With the dice that the player saw. */
type Seen = Tap & { rolls: number };

// While these are shown the mover plays on.
const IN_TRANSIENT = ["roll", "keep", "bring", "change", "reroll"];
const BEFORE_A_TURN = ["round", "showdown"];

export function useTurn(view: View, event: Happening | null) {
  const t = useT();
  const { legal, explain, say, seat, turn, chairs, replaying } = useTable();
  const howUsed = useCastFacts().uses;
  /** The faces that are to stay kept, while a die is being freed. */
  const [staying, setStaying] = useState<number[] | null>(null);
  const dice = useDice(view, event, staying);
  const choice = useChoice(view, dice);
  const warning = useForgone(view, dice);
  const [doubt, setDoubt] = useState<string | null>(null);
  /** By die, how many powers a tap on it has set off. */
  const [struck, setStruck] = useState<Record<number, number>>({});

  const mine = seat === view.mover && !view.is_over && !replaying && !chairs[seat]?.stand_in;
  const passing = IN_TRANSIENT.includes(event?.id ?? "");
  const open = mine && (!event || passing || BEFORE_A_TURN.includes(event.id));
  const playing = mine && (!event || (passing && dice.active.length > 0));

  const play = (move: string, send: Sender, using: TrackedDie[] = []): Outcome => {
    if (!legal.includes(move)) return refuse(move);
    choice.cancel();
    dice.favour(using);
    send.move(move);
  };
  const refuse = (move: string): Outcome => void explain(move);
  const tell = (key: string, args = {}): Outcome => void say(t(key, args));
  const askFirst = (): Outcome => {
    setDoubt(turn);
    return "stop";
  };

  const keep = (some: TrackedDie[], send: Sender, sure = false): Outcome => {
    if (!dice.active.length) return;
    if (view.phase === "roll") return refuse("keep 1");
    const finishes = some.length === dice.active.length;
    if (finishes && !sure && (warning || view.unbrought.length)) return askFirst();
    return play(keeping(some.map((die) => die.face)), send, some);
  };

  const pick = (name: Name, die: TrackedDie, send: Sender): Outcome => {
    const { picked, uses } = choice;
    if (picked.includes(die)) return void choice.choose(name, without(picked, [die]));
    if (!choice.canPick(die)) return refuse(`${name} ${die.face}`);
    const most = uses.reduce((longest, use) => Math.max(longest, use.old.length), 0);
    const [only, other] = outcomes(uses, [die.face]);
    if (howUsed[name] === "some" || most > 1 || other) {
      return void choice.choose(name, [...picked, die].slice(-most));
    }
    setStruck({ ...struck, [die.id]: (struck[die.id] ?? 0) + 1 });
    return play(only?.move ?? `${name} ${die.face}`, send, [die]);
  };

  /** Takes back the keeps down to the die's own, and makes the others again. */
  const free = (die: TrackedDie, send: Sender): Outcome => {
    if (!staying) {
      if (!die.kept) return;
      if (!view.just_kept.includes(die.face))
        return tell(send.undo ? "tray.earlier" : "tray.fixed");
      if (!send.undo) return tell("tray.too_late");
      choice.cancel();
      dice.favour([die]);
      setStaying(without(view.kept, [die.face]));
      return "again";
    }
    if (without(view.kept, staying).length && send.undo) {
      send.undo();
      return "again";
    }
    const loosened = without(staying, view.kept);
    if (loosened.length) {
      send.move(keeping(loosened));
      return "again";
    }
    setStaying(null);
    if (view.kept.length > staying.length) tell("tray.too_late");
  };

  const callOn = (name: Name, send: Sender): Outcome => {
    if (view.phase !== "dice" || howUsed[name] === "none") return tell("card.power", { name });
    if (choice.power === name) return void choice.cancel();
    if (howUsed[name] === "bring" || !usesOf(name, legal).length) return play(name, send);
    choice.choose(name);
  };

  const offer = (name: Name, send: Sender): Outcome => {
    if (view.phase !== "buy") return tell("card.about", { name });
    if (name === choice.purchase || !legal.includes(`buy ${name}`))
      return play(`buy ${name}`, send);
    choice.choose(name);
  };

  const act = (tap: Seen, send: Sender): Outcome => {
    const die = "die" in tap ? dice.all.find(({ id }) => id === tap.die.id) : undefined;
    const aboutAll = tap.on === "roll" || tap.on === "all";
    if ("die" in tap ? die?.rolls !== tap.die.rolls : aboutAll && tap.rolls !== dice.rolls) {
      return tell("tray.dropped");
    }
    switch (tap.on) {
      case "die":
        if (!die || die.kept) return;
        if (!die.face) return play("roll", send);
        return choice.power ? pick(choice.power, die, send) : keep([die], send);
      case "kept":
        return die && free(die, send);
      case "all":
      case "finish":
        return keep(dice.active, send, tap.on === "finish");
      case "roll":
        return play("roll", send);
      case "owned":
        return callOn(tap.name, send);
      case "outcome":
        return play(tap.move, send, choice.picked);
      case "use":
        if (!choice.picked.length) return choice.power ? tell(`ask.${choice.power}`) : undefined;
        return play(`${choice.power} ${choice.faces.join(" ")}`, send, choice.picked);
      case "cancel":
        return void choice.cancel();
      case "offered":
        return offer(tap.name, send);
      case "buy":
        return choice.purchase ? play(`buy ${choice.purchase}`, send) : tell("ask.buy");
      case "pass":
        return askFirst();
    }
  };
  const [waiting, enqueue] = useTaps(act, {
    open,
    hurry: playing && passing,
    onDropped: () => say(t("tray.dropped")),
  });
  useEffect(() => {
    if (!waiting.length) setStaying(null); // a step has failed
  }, [waiting.length]);

  const tap = (tapped: Tap) => {
    if (open) enqueue({ ...tapped, rolls: dice.rolls });
    else if (tapped.on === "offered") tell("card.about", tapped);
    else if (tapped.on === "owned") tell("card.power", tapped);
    else if (tapped.on === "kept") tell("tray.about");
    else explain("roll");
  };
  return {
    dice,
    choice,
    warning,
    /** It is my turn, and the prompt keeps its question and its buttons. */
    playing,
    /** The dice that have been tapped, and have not moved yet. */
    pending: waiting.flatMap((each) => (each.on === "die" ? [each.die.id] : [])),
    struck,
    /** Finishing, or passing, awaits the player's word. */
    doubting: doubt !== null && doubt === turn && legal.length > 0,
    dismiss: () => setDoubt(null),
    tap,
  };
}

export type Turn = ReturnType<typeof useTurn>;
