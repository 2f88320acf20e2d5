"""The playtest's tables, in Markdown."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from hoitoi.core.chance import seeded
from hoitoi.lab.counting.measures import CHOICE, LEAD_CHANGES, TIED, Measure
from hoitoi.lab.estimates import Estimate, count_share
from hoitoi.lab.playtest.trials import (
    DEFAULT,
    FINALE,
    HEURISTIC,
    ONE_ROUND,
    PERCHING,
    PLAYERS,
    TURNS,
    VARIANTS,
    Trials,
    Variants,
    estimate,
    setup_of,
)
from hoitoi.lab.simulate import Tally
from hoitoi.lab.words import Words, number

EVERY = [DEFAULT, *VARIANTS]


class Column(NamedTuple):
    heading: str
    cells: Mapping[str, Estimate]  # by row
    is_share: bool = True
    bold: frozenset[str] = frozenset()


def sets_in(variant: str) -> list[str]:
    return list(setup_of(variant).start(seeded(0)).view(None)["sets"])


def games_with(tally: Tally, group: str, name: str) -> Estimate:
    return count_share(tally.study.figures_of((group, name)).games.x, tally.games)


def place_in_order(place: int) -> Measure:
    return Measure("order_wins", (place,))


class Tables:
    def __init__(self, trials: Trials, words: Words) -> None:
        self.trials = trials
        self.words = words

    def course(self) -> str:
        measures = {TURNS: "turns", PERCHING: "perching", CHOICE: "choice", LEAD_CHANGES: "lead"}
        measures |= {ONE_ROUND: "one_round", FINALE: "finale", TIED: "tied"}
        heuristics, randoms, words = self.trials.heuristics, self.trials.randoms, self.words
        columns = [
            _compared(words(f"column.{key}"), heuristics, of) for of, key in measures.items()
        ]
        for of in (TURNS, PERCHING):
            heading = words("column.random", what=words(f"column.{measures[of]}"))
            columns.append(_compared(heading, randoms, of))
        return self._by_variant(columns)

    def order(self) -> str:
        column = partial(_compared, variants=self.trials.heuristics)
        places = range(PLAYERS)
        return self._by_variant(
            [column(self._place(at), measure=place_in_order(at)) for at in places]
        )

    def order_by_table(self) -> str:
        trials = self.trials
        tables = {f"{count} × `{HEURISTIC}`": each for count, each in trials.by_players.items()}
        tables |= {f"{PLAYERS} × `{bot}`": each for bot, each in trials.by_bot.items()}
        columns = [
            Column(
                self._place(place),
                {
                    row: estimate(place_in_order(place), ratio)
                    for row, tally in tables.items()
                    if (ratio := tally.study.measures.get(place_in_order(place)))
                },
            )
            for place in range(max(trials.by_players))
        ]
        return self._table("column.table", list(tables), str, columns)

    def skill(self) -> str:
        words, trials = self.words, self.trials
        return self._by_variant(
            [
                Column(words("column.skill"), trials.skill),
                Column(words("column.search_skill"), trials.search_skill),
            ]
        )

    def sets(self) -> str:
        words, names, by_bot = self.words, sets_in(DEFAULT), self.trials.by_bot
        shown = [("set_open", HEURISTIC), *(("set", bot) for bot in by_bot)]
        columns = [
            Column(
                words(f"column.{group}", bot=bot),
                {name: games_with(by_bot[bot], group, name) for name in names},
            )
            for group, bot in shown
        ]
        return self._table("column.name", names, lambda name: words.item(("set", name)), columns)

    def sets_by_variant(self) -> str:
        columns = []
        for name in sets_in(DEFAULT):
            measure = Measure("use", ("set", name))
            column = _compared(self.words.item(("set", name)), self.trials.heuristics, measure)
            cells = {row: cell for row, cell in column.cells.items() if name in sets_in(row)}
            columns.append(column._replace(cells=cells))
        return self._by_variant(columns)

    def _place(self, place: int) -> str:
        key = "report.order_wins.row" if place else "report.opener"
        return self.words(key, number=place)

    def _by_variant(self, columns: list[Column]) -> str:
        def name(variant: str) -> str:
            shown = "banned=…" if variant.startswith("banned=") else variant
            return f"`{shown}`" if variant else self.words("default")

        return self._table("column.rules", EVERY, name, columns)

    def _table(
        self, corner: str, rows: list[str], name: Callable[[str], str], columns: list[Column]
    ) -> str:
        lines = [[self.words(corner), *(column.heading for column in columns)]]
        lines.append(["---", *["--:"] * len(columns)])
        lines += [[name(row), *(self._cell(column, row) for column in columns)] for row in rows]
        lines.append([self.words("margin"), *map(_margin, columns)])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def _cell(self, column: Column, row: str) -> str:
        if row not in column.cells:
            return "–"
        text = self.words.figure(column.cells[row].value, column.is_share)
        return f"**{text}**" if row in column.bold else text


def _compared(heading: str, variants: Variants, measure: Measure) -> Column:
    cells = {variant: variants.get(variant, measure) for variant in EVERY}
    bold = frozenset(variant for variant in EVERY if measure in variants.differing[variant])
    return Column(heading, cells, measure.is_share, bold)


def _margin(column: Column) -> str:
    widest = max(max(value - low, high - value) for value, low, high in column.cells.values())
    return "±" + (number(100 * widest, 1) if column.is_share else number(widest))
