import type { Happening } from "../../../api/types";
import { without } from "../../../kit/lists";
import { type Seat, seatOf, type View } from "../view";
import { facts, is } from "./cards";

interface Args {
  seat: number;
  card: string;
  cards: string[];
  count: number;
  coins: number;
  turn: number;
  top: string | null;
  from: "hand" | "aside" | "play" | "looking" | "discard";
  to: "hand" | "deck" | "discard";
}

export function frames(before: View, { id, args }: Happening): View[] {
  const view: View = { ...structuredClone(before), question: null, picked: null };
  view.shown = view.source = undefined;
  if (typeof args.seat === "number") show(id, args as unknown as Args, view);
  // Sentry's question stays up between its two cards.
  const { question, picked } = before;
  const isOpen = question?.card === "sentry" && (view.looking?.length ?? 0) > (picked?.length ?? 0);
  return [isOpen ? { ...view, question, picked } : view];
}

function show(id: string, args: Args, view: View): void {
  const { seat, card, cards, count } = args;
  const player = seatOf(view, seat);
  const mine = seat === view.seat;
  const toHand = (arriving: string[]) => {
    player.hand_size += arriving.length;
    if (mine) view.hand?.push(...arriving);
  };
  /** Takes away that many cards, of which those in `known` are known. */
  const take = (from: Args["from"], known: string[], number = known.length) => {
    view.source = from === "hand" || from === "discard" ? `${from}-${seat}` : "play";
    if (from === "hand") player.hand_size -= number;
    if (from === "looking") player.looking -= number;
    if (from === "discard") discard(player, -number, null);
    if (from === "aside") player.aside = without(player.aside, known);
    if (from === "play") view.in_play = without(view.in_play, known);
    if (mine && (from === "hand" || from === "looking")) {
      view[from] = without(view[from] ?? [], known);
    }
  };
  const leaveDeck = (number: number) => {
    view.source = `deck-${seat}`;
    player.deck_size -= number;
    player.seen_deck.splice(0, number);
  };

  switch (id) {
    case "turn":
      Object.assign(view, { mover: seat, turn: args.turn, actions: 1, buys: 1, coins: 0 });
      Object.assign(view, { phase: "action", merchants: 0, cleaned_up: false });
      return;
    case "play":
    case "treasures":
      take(args.from ?? "hand", cards);
      view.in_play.push(...cards);
      if (id === "treasures") view.coins = args.coins;
      else if (is("treasure", cards[0] ?? "")) view.coins += facts(cards[0] ?? "").coins;
      return;
    case "buy":
    case "gain":
      view.source = `pile-${card}`;
      view.supply[card] = (view.supply[card] ?? 1) - 1;
      if (id === "buy") {
        view.phase = "buy";
        view.buys -= 1;
        view.coins -= facts(card).cost;
      }
      if (args.to === "hand") toHand([card]);
      else if (args.to === "deck") topdeck(player, card);
      else discard(player, 1, card);
      return;
    case "steal":
      view.source = "trash";
      view.trash = without(view.trash, cards);
      discard(player, 1, cards[0] ?? null);
      return;
    case "trash":
      take(args.from, cards);
      view.trash.push(...cards);
      view.shown = { why: "trashed", seat, cards };
      return;
    case "shuffle":
      view.source = `discard-${seat}`;
      player.deck_size += player.discard_size;
      discard(player, -player.discard_size, null);
      return;
    // A seat's own cards are told first, and then to everyone how many.
    case "drawn":
      view.hand?.push(...cards);
      return;
    case "seen":
      view.looking = cards;
      return;
    case "discarded":
    case "topdecked":
      if (player.looking) view.looking = without(view.looking ?? [], cards);
      else if (view.in_play.at(-1) !== "harbinger") view.hand = without(view.hand ?? [], cards);
      return;
    case "draw":
      leaveDeck(count);
      player.hand_size += count;
      return;
    case "look":
      leaveDeck(count);
      player.looking = count;
      return;
    case "discard":
      take(args.from, [], count);
      discard(player, count, args.top);
      return;
    case "topdeck":
      take(args.from, [], 1);
      topdeck(player, null);
      return;
    case "reveal":
      leaveDeck(cards.length);
      player.aside.push(...cards);
      return;
    case "take":
      take("aside", cards);
      toHand(cards);
      return;
    case "topdeck_shown":
    case "put_back":
      take(id === "put_back" ? "aside" : "hand", cards);
      topdeck(player, cards[0] ?? null);
      return;
    case "discard_shown":
      take("aside", cards);
      discard(player, cards.length, cards.at(-1) ?? null);
      return;
    case "discard_deck":
      discard(player, player.deck_size, cards[0] ?? null);
      leaveDeck(player.deck_size);
      return;
    case "moat":
    case "show_hand":
      view.source = `hand-${seat}`;
      view.shown = { why: "shown", seat, cards };
      return;
    case "clean_up":
      view.cleaned_up = true;
      player.turns += 1;
      discard(player, player.hand_size + view.in_play.length, args.top);
      take("hand", view.hand ?? [], player.hand_size);
      take("play", view.in_play);
  }
}

function discard(player: Seat, count: number, top: string | null): void {
  player.discard_size += count;
  player.discard_top = top;
}

function topdeck(player: Seat, card: string | null): void {
  player.deck_size += 1;
  player.seen_deck.unshift(card);
}
