"""How often each card, power or set is used, and how that goes with winning."""

from collections.abc import Iterator

from hoitoi.lab.counting.study import ItemFigures, Study
from hoitoi.lab.estimates import Estimate, difference, mean, share, share_difference
from hoitoi.lab.report.cells import figure_cell
from hoitoi.lab.report.markup import Html, table, tag
from hoitoi.lab.report.plots import bar
from hoitoi.lab.words import Words, signed

MOST_ROWS_OPEN = 20


def item_cards(study: Study, words: Words) -> Iterator[Html]:
    headings = ["", words("report.times"), words("report.games_used"), words("report.with_wins")]
    for group in dict.fromkeys([*words.groups, *sorted(group for group, _ in study.uses)]):
        figures = {item: study.figures_of(item) for item in sorted(study.uses) if item[0] == group}
        if not figures:
            continue
        gaps = {item: share_difference(each.wins) for item, each in figures.items()}
        reach = max([0.05, *(max(-gap.low, gap.high) for gap in gaps.values() if gap)])
        rows = [
            [
                words.item(item),
                figure_cell(_times(each), words),
                figure_cell(share(each.games), words, True),
                _winning_cell(each, gaps[item], reach, words),
            ]
            for item, each in sorted(figures.items(), key=lambda pair: -pair[1].times.value())
        ]
        shown = [table(headings, rows[:MOST_ROWS_OPEN])]
        if rest := rows[MOST_ROWS_OPEN:]:
            more = tag("summary", words("report.more", count=len(rest)))
            shown.append(tag("details", more, table(headings, rest)))
        yield tag("section", tag("h3", words.group(group)), shown)


def _times(figures: ItemFigures) -> Estimate | None:
    times, games = mean(figures.times), share(figures.games)
    if times is None or games is None or times.low > 0 or figures.times.games < 2:
        return times
    # Student's interval fails for what is hardly ever used; each game that used it did so once.
    return Estimate(times.value, games.low, max(times.high, games.high))


def _winning_cell(figures: ItemFigures, gap: Estimate | None, reach: float, words: Words) -> str:
    if figures.times.x == 0:
        return words("report.never")
    if gap is None:
        return _by_result_cell(figures, words)
    value, low, high = (signed(100 * each, 1) for each in gap)
    without, with_it = (f"{side.value():.0%}" for side in (figures.wins.first, figures.wins.second))
    return tag(
        "span",
        bar(gap, -reach, reach, 0),
        value,
        tag("small", words("span", low=low, high=high)),
        tag("small", words("report.gap", used=with_it, unused=without)),
    )


def _by_result_cell(figures: ItemFigures, words: Words) -> str:
    """For what nearly every side uses, or nearly none: whether winners use it more."""
    pair = figures.by_result
    if (more := difference(pair)) is None:
        return tag("small", words("too_few"))
    loser, winner = (words.figure(side.value()) for side in (pair.first, pair.second))
    change = words.change(more.low, more.high)
    return tag(
        "small", words("report.by_result", winner=winner, loser=loser, change=change), class_="long"
    )
