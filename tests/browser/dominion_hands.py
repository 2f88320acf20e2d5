"""Makes moves on Dominion's board by tapping. Like the board, it goes by the kind of question."""

import hoitoi
from tests.browser.dominion_table import in_hand, key, pile
from tests.running_server import eventually

AWAY = "/api/health"  # a visitor who has gone there moves through the API, which is much quicker


class Hands:
    """`bot` is anything with a bot's `choose`."""

    def __init__(self, table, visitor, bot):
        self.table, self.visitor, self.page, self.bot = table, visitor, visitor.page, bot
        self.answered = set()  # the kinds of question that were answered by tapping

    def look(self):
        return self.visitor.player.look(self.table)

    def take_turn(self):
        """Returns the table's status."""
        update = self.look()
        if update["legal"] and self.page.url.endswith(AWAY):
            self.visitor.player.move(self.table, update, self.next_moves(update)[0])
        elif update["legal"]:
            self.visitor.wait_for_seq(update["seq"])
            moves = self.next_moves(update)
            if question := update["view"]["question"]:
                self.answered.add(question["kind"])
                self.answer(question, moves, update["legal"])
            else:
                self.move(moves[0])
            eventually(lambda: self.go_ahead() or self.look()["seq"] >= update["seq"] + len(moves))
        return update["status"]

    def go_ahead(self):
        self.page.locator('.prompt [data-meaning^="yes"]').evaluate_all("all => all[0]?.click()")

    def next_moves(self, update):
        """One move, or all those that the board sends together."""
        state, seat = hoitoi.catalog()["dominion"].from_view(update["view"], 0), update["seat"]
        moves = []
        while not moves or is_half_answered(state.view(seat)["question"], seat):
            action = self.bot.choose(state, seat)
            moves.append(state.notation(seat, action))
            state.apply(seat, action)
        return moves

    def move(self, move):
        verb, _, card = move.partition(" ")
        if move in ("play treasures", "end"):
            self.page.click(key("T" if card else "E"))
        elif verb == "play":
            self.page.click(in_hand(card))
        else:
            self.page.click(pile(card))
            self.page.click(key("B"))

    def answer(self, question, moves, legal):
        kind, zone, click = question["kind"], question["zone"], self.page.click
        button = f'[data-meaning^="{moves[0]}"]'
        cards = [move.split()[1] for move in moves if move.startswith(f"{question['verb']} ")]
        if kind == "fate" and len(legal) == 1:
            pass  # the board makes it by itself
        elif kind == "branch":
            for move in moves:
                click(f'.dominion-offer [data-meaning^="{move}"]')
        elif kind == "depth":
            for _ in range(int(moves[0].split()[1])):
                click('.dominion-offer [aria-keyshortcuts="3"]')
            click(key("Y"))
        elif kind == "sort":
            click(f".dominion-offer {button}")
        elif moves[0].startswith("resolve"):
            click(offered(moves[0].split()[1]))
        elif kind != "pick" or not cards:
            is_declining_picks = zone == "hand" and moves == ["done"] and len(legal) > 1
            click(key("N") if is_declining_picks else f".prompt {button}")
        elif zone == "supply":
            self.move(moves[0])
        elif zone == "hand":
            for card in cards:
                click(in_hand(card))
            if question["verb"] != "play":
                click(key("Y"))
        elif is_ordering(question):
            for card in reversed(cards):
                click(f'{offered(card)}[aria-pressed="false"]')
            click(key("Y"))
        else:
            click(offered(cards[0]))


def offered(card):
    return f'.dominion-offer button:has([data-card="{card}"])'


def is_ordering(question):
    return (question["verb"], question["zone"]) == ("topdeck", "aside")


def is_half_answered(question, seat):
    if not question or not question["picked"] or question["seat"] != seat:
        return False
    return question["kind"] == "branch" or question["zone"] == "hand" or is_ordering(question)


def play(players, until=lambda: False):
    eventually(lambda: "over" in [each.take_turn() for each in players] or until(), 0, 600)
