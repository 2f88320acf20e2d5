"""The PDF that Chromium makes of the workshop's Print page, measured as it would lie on paper."""

import re
from collections import Counter

import numpy as np
import pypdfium2
import pytest
from playwright.sync_api import expect

from hoitoi.games.birdsong.designs.menu import CARDS, MOST
from hoitoi.games.birdsong.designs.reading import owners
from tests.browser.workshop import Designer

POINTS = 72 / 25.4  # in a millimetre
DOTS = 10  # in a millimetre, as a page is drawn here
WIDTH, HEIGHT = 63, 88
RED, BLUE, WHITE = (156, 47, 42), (39, 48, 95), (255, 255, 255)  # the two backs, and no card
TOO_FULL = "boxes => boxes.filter(box => box.scrollHeight > box.clientHeight).length"


def printed(designer, **choices):
    designer.press("Print")
    for label, value in choices.items():
        if isinstance(value, bool):
            designer.field(label).set_checked(value)
        else:
            designer.field(label).select_option(value)
    designer.page.locator(".workshop-sheet").first.wait_for()
    assert designer.page.locator(".workshop-words > div").evaluate_all(TOO_FULL) == 0
    return pypdfium2.PdfDocument(designer.page.pdf(prefer_css_page_size=True))


def corner(page):
    width, height = (side / POINTS for side in page.get_size())
    return (width - 3 * WIDTH) / 2, (height - 3 * HEIGHT) / 2


def words_by_card(page):
    """Row by row."""
    (left, top), text, found = corner(page), page.get_textpage(), []
    for place in range(9):
        x, y = left + WIDTH * (place % 3), top + HEIGHT * (2 - place // 3)
        box = (side * POINTS for side in (x, y, x + WIDTH, y + HEIGHT))
        found.append(" ".join(text.get_text_bounded(*box).split()))
    return found


def colours_by_card(page):
    left, top = corner(page)
    dots = page.render(scale=2 / POINTS, rev_byteorder=True).to_numpy()
    places = [(top + HEIGHT * (at // 3) + 15, left + WIDTH * (at % 3) + 12) for at in range(9)]
    return [tuple(dots[round(2 * y), round(2 * x)][:3]) for y, x in places]


def marks_along(line):
    dark = np.flatnonzero(line[:, 0] < 160)
    return [
        (run.mean() + 0.5) / DOTS for run in np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    ]


def assert_cut_to_size(page):
    left, top = corner(page)
    dots = page.render(scale=DOTS / POINTS).to_numpy()
    across = marks_along(dots[round((top - 3) * DOTS)])
    down = marks_along(dots[:, round((left + 3 * WIDTH + 1.4) * DOTS)])
    assert np.diff(across) == pytest.approx([WIDTH] * 3, abs=0.15)
    assert np.diff(down) == pytest.approx([HEIGHT] * 3, abs=0.15)
    # In the middle, where the backs will meet them.
    assert (across[0], down[0]) == pytest.approx((left, top), abs=0.4)


def cards_in(pages):
    words = [each for page in pages for each in words_by_card(page)]
    named = [re.search(rf"^\S* ?\S? ({'|'.join(CARDS)}) [A-Z]", each) for each in words]
    return Counter(found[1] for found in named if found), words


def test_the_owners_deck_on_a4_with_backs_and_rules(server, visit):
    designer = Designer(visit(server)).arrive()
    pages = list(printed(designer))
    designer.visitor.audit()
    assert len(pages) == 26
    for page in pages:
        assert [side / POINTS for side in page.get_size()] == pytest.approx([210, 297], abs=0.3)
    fronts, backs = pages[::2], pages[1::2]
    counts, words = cards_in(fronts)
    assert counts == owners()["deck"]
    assert_cut_to_size(fronts[0])
    assert_cut_to_size(fronts[-1])
    rules = [each for each in words[108:] if each]
    expect(designer.page.get_by_role("status").last).to_contain_text(
        f"108 playing cards and {len(rules)} rules cards, on 26 pages."
    )
    # Each row of backs is turned round, as the sheet will be.
    behind = [
        each[at] for each in map(colours_by_card, backs) for at in (2, 1, 0, 5, 4, 3, 8, 7, 6)
    ]
    assert behind == [RED] * 108 + [BLUE] * len(rules) + [WHITE] * (9 - len(rules))
    for rule in ("8 cards each", "Heaven and Earth", "Myriad Colours", "each bird is worth 2"):
        assert rule in " ".join(rules)


def test_a_design_on_letter_from_a_phone_in_the_dark(server, visit):
    designer = Designer(visit(server, phone=True, color_scheme="dark")).arrive()
    deck = dict.fromkeys(CARDS, 2) | {"bird": 20, "flower": 0, "moon": 5}
    lines = "\n".join(f"{card} = {count}" for card, count in deck.items())
    designer.load(
        f"""name = "Night songs"
        worth.myriad = 7
        dance.moon_draws = 3
        sets.cool_breeze.on = false
        sets.duet = {{ name = "Moon duet", recipe = [{{ of = ["moon"], count = 2 }}] }}
        [deck]\n{lines}""",
        mode="regular",
        deals=4,
    )
    pages = list(printed(designer, Paper="letter", Backs=False))
    assert len(pages) == 5
    assert all(page.get_size() == pytest.approx((612, 792), abs=1) for page in pages)
    counts, words = cards_in(pages)
    assert counts == +Counter(deck)
    assert_cut_to_size(pages[0])
    assert pages[0].render(scale=0.1).to_numpy()[1, 1, 0] == 255
    assert sum(each.startswith("+7") for each in words) == 2
    assert sum(each.endswith("Another player draws 3") for each in words) == 5
    rules = " ".join(words[sum(deck.values()) :])
    assert all(each in rules for each in ("Moon duet", "4 deals", "Night songs"))
    assert not any(
        each in rules for each in ("equal number cards", "Myriad Colours", "The seasons")
    )


def test_the_wordiest_sets_and_rules_fit_their_cards(server, visit):
    ids = [*owners()["sets"], *(f"set_{number}" for number in range(MOST["sets"] - 6))]
    bind = f'{{ do = "bind", who = "fewest", cards = {CARDS}, sets = {ids} }}'
    effects = f"effects = [\n{bind},\n" + '{ do = "pass" },\n' * (MOST["effects"] - 1) + "]\n"
    recipe = 'recipe = [{ of = ["bird"], count = 12 }, { of = ["moon"], count = 6 }]\n'
    name = f'name = "{"Wide words " * 3}"\n'
    designer = Designer(visit(server)).arrive()
    designer.load(
        "".join(f"[sets.{id}]\n{name}{recipe}{effects}" for id in ids[6:])
        + "".join(f'[rules.rule_{each}]\n{name}when = "perch"\n{effects}' for each in range(3))
    )
    pages = printed(designer, **{"The whole deck": False, "Backs": False})
    assert " ".join(cards_in(pages)[1]).count("passes a random card") == 9 * 5 + 1
