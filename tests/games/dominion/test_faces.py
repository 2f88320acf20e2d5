"""Every card has its picture and its wording. tests/test_texts.py sees to the three languages."""

import json
import re
from pathlib import Path

import pytest

from hoitoi.games.dominion import GAME
from hoitoi.games.dominion.rules.card import CARDS, Card

PAGES = Path(__file__).parents[3] / "web/src/games/dominion"
TEXTS = json.loads((PAGES / "texts.json").read_text("utf-8"))
NAMES = {card.name for card in CARDS}
# The pages put these into words by themselves.
PLAIN = {"number", "cost", "types", "points", "edition"} | {
    when + bonus for when in ("", "next_") for bonus in ("cards", "actions", "buys", "coins")
}


def has_a_text_of_its_own(card):
    own = {name for each in type(card).__mro__[:-1] if each is not Card for name in vars(each)}
    blank = Card()
    return any(
        getattr(type(card), name) is not getattr(Card, name)
        if callable(getattr(blank, name))
        else getattr(card, name) != getattr(blank, name)
        for name in own & set(dir(blank)) - PLAIN - {"name", "set", "hooks"}
        if not name.startswith("_")
    )


def test_every_card_has_one_picture():
    source = "".join(path.read_text("utf-8") for path in (PAGES / "art").glob("*.ts"))
    drawn = re.findall(r"^  (\w+): \[", source, re.MULTILINE)
    assert sorted(drawn) == sorted(NAMES)


def test_every_card_has_a_name():
    assert {f"card.{name}" for name in NAMES} - set(GAME.texts()) == set()


@pytest.mark.parametrize("labels", [("text", "later", "note"), ("gist",)])
def test_a_card_is_worded_if_it_does_more_than_its_bonuses(labels):
    worded = {key.split(".")[1] for key in TEXTS if key.partition(".")[0] in labels and "." in key}
    assert worded == {card.name for card in CARDS if has_a_text_of_its_own(card)}
