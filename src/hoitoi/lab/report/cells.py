"""A figure with its interval beneath."""

from hoitoi.lab.estimates import Estimate
from hoitoi.lab.report.markup import tag
from hoitoi.lab.words import Words


def figure_cell(estimate: Estimate | None, words: Words, is_share: bool = False) -> str:
    if estimate is None:
        return "–"
    value, low, high = estimate
    return tag("span", words.figure(value, is_share), tag("small", words.span(low, high, is_share)))
