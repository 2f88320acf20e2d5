"""How Birdsong's preset `proposed` was found. Run it compiled; the seeds are fixed.

python tools/birdsong_proposal.py search    the designs of fewest changes that meet the aims
python tools/birdsong_proposal.py figures   writes what the rules page says of each change
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count, product
from pathlib import Path

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.guide import share_of_win
from hoitoi.games.birdsong import GAME
from hoitoi.games.birdsong.bot.heuristic import best_move
from hoitoi.games.birdsong.designs.reading import packaged
from hoitoi.games.birdsong.rules.actions import FIRST_SET, PERCH, verb_of
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position

SEARCH_SEED, FIGURES_SEED = 0, 90_000_000
FIGURES_GAMES = 40_000
FIGURES_FILE = Path(__file__).parents[1] / "web/src/games/birdsong/pages/proposal_figures.json"
Figures = dict[str, float]


def rule(when: str, effects: str, least_count: int = 1) -> str:
    return f'[rules.new]\nwhen = "{when}"\nleast_count = {least_count}\neffects = [{effects}]\n'


# Nothing else on the menu rules out a win from being attacked, so every design has this.
LAST_CARD = '[ending]\nlast_card = "played"\n'
RESET, DRAW = '{ do = "set_count" }', '{ do = "draw" }'
# A design takes at most one change from each line.
CHANGES = [
    [f"[hand]\nsize = {n}\nlimit = {n}\nhighest_limit = {n + 4}\n" for n in range(10, 17)],
    [
        *[rule("chant", RESET, least) for least in (4, 5, 6, 7)],
        *[rule("chant", f"{DRAW}, {RESET}", least) for least in (4, 5, 6, 7)],
        *[rule(when, RESET) for when in ("unanswered", "perch", "dance", "season")],
        *[rule("perch", f'{{ do = "move_count", amount = {-n} }}') for n in (1, 2, 3)],
        rule("perch", '{ do = "open_duty" }'),
    ],
    [
        f"[phrase]\n{each}\n"
        for each in ("largest_flock = 3", "largest_flock = 2", "bird_carries = 2")
    ],
    [f"[deck]\n{each}\n" for each in ("bird = 36", "bird = 72", "flower = 9\nwind = 9\nmoon = 9")],
    [f"[dance]\n{each}\n" for each in ("moon_draws = 2", "wind_discards = 0")],
    [f"[perch]\ndraws = {n}\n" for n in (0, 2)],
]


def table(design: str, players: int = 4) -> Setup:
    return GAME.set_up(players, None, {"design": design})


def deal(setup: Setup, seed: int) -> Position:
    position = setup.start(seeded(seed))
    assert isinstance(position, Position)
    return position


def figures_of(setup: Setup, games: int, seed: int) -> Figures:
    """Among heuristics. The lab counts the same things, but too slowly for thousands of designs."""
    tally: Counter[str] = Counter()
    wins, sets = [0.0] * setup.players, [0] * len(deal(setup, 0).variant.sets)
    for position in (deal(setup, seed + game) for game in range(games)):
        verbs = []
        while not position.is_over:
            tally["choices"] += len(legal_moves(position)) > 1
            move = best_move(position)
            verbs.append(verb_of(move))
            position.perform(position.asked, move)
        out = [seat for seat, size in enumerate(position.hand_sizes()) if size == 0]
        tally.update(turns=position.turns, perches=verbs.count(PERCH), finales=not out)
        tally["attacked"] += any(seat != position.mover for seat in out)
        for place, seat in enumerate(position.everyone_from(position.opener)):
            wins[place] += share_of_win(position, seat)
        for verb in set(verbs) - set(range(FIRST_SET)):
            sets[verb - FIRST_SET] += 1
    return {
        "choices": tally["choices"] / games / setup.players,
        "perching": tally["perches"] / tally["turns"],
        "turns": tally["turns"] / games,
        "places": (max(wins) - min(wins)) / games,
        "attacked": tally["attacked"] / games,
        "rarest_set": min(sets) / games,
        "finale": tally["finales"] / games,
    }


def all_figures(design: str, games: int, seed: int) -> Figures:
    of_two = figures_of(table(design, 2), games, seed)["places"]
    found = figures_of(table(design), games, seed) | {"two_places": of_two}
    return {name: round(figure, 3) for name, figure in found.items()}


def is_lively(found: Figures, slack: float) -> bool:
    return (
        found["choices"] >= 6 - 4 * slack
        and found["perching"] <= 0.25 + slack
        and found["turns"] <= 45
        and found["rarest_set"] >= 0.1 - slack
    )


def designs_of(changes: int) -> Iterator[str]:
    for lines in combinations(CHANGES, changes - 1):
        for chosen in product(*lines):
            yield LAST_CARD + "".join(chosen)


def search() -> None:
    """Skill takes minutes a design, so `hoitoi simulate` measures it for those that are printed."""
    for changes in count(1):
        tried = met = 0
        for design in designs_of(changes):
            tried += 1
            if is_lively(figures_of(table(design), 200, SEARCH_SEED), slack=0.05):
                found = all_figures(design, 4000, SEARCH_SEED)
                if is_lively(found, 0) and found["places"] <= 0.05 and found["two_places"] <= 0.1:
                    met += 1
                    print(design, found, end="\n\n", flush=True)
        print(f"Of {tried} designs of {changes} changes, {met} meet the aims.", flush=True)
        if met:
            return


def figures() -> None:
    """A change is a table of proposed.toml, and is measured by leaving it out."""
    whole = packaged("proposed")
    tried = {"house": "", "proposed": whole}
    for found in re.finditer(r"^\[(?:rules\.)?(\w+)\]\n(?:.+\n)+", whole, re.MULTILINE):
        tried[found[1]] = whole.replace(found[0], "")
    measured = {
        name: all_figures(each, FIGURES_GAMES, FIGURES_SEED) for name, each in tried.items()
    }
    house, proposed = measured.pop("house"), measured.pop("proposed")
    written = {"games": FIGURES_GAMES, "house": house, "proposed": proposed, "without": measured}
    FIGURES_FILE.write_text(json.dumps(written, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    {"search": search, "figures": figures}[sys.argv[1]]()
