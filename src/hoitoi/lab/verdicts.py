"""Which differences between variants are real, and how to say so."""

from typing import NamedTuple

from hoitoi.lab.compare import Contrasts
from hoitoi.lab.counting.measures import Measure
from hoitoi.lab.estimates import Estimate, difference, holm, p_value
from hoitoi.lab.words import Words

MOST_ITEMS_TOLD = 8


class Difference(NamedTuple):
    measure: Measure
    baseline: float
    variant: float
    change: Estimate
    p_value: float  # of this figure, were it the only one
    differs: bool  # allowing for all the others

    @property
    def never_varies(self) -> bool:
        return self.change == (0, 0, 0)


def judge(contrasts: Contrasts, level: float) -> list[list[Difference]]:
    """Each variant's. If nothing differs, at most `level` of all runs say that anything does."""
    found = [_differences(contrasts, variant) for variant in range(len(contrasts.variants))]
    # Each family has half the level, so that a hundred cards do not drown the win rate.
    for of_items in (False, True):
        family = [
            (each, index)
            for each in found
            for index, one in enumerate(each)
            if one.measure.is_of_an_item == of_items and not one.never_varies
        ]
        adjusted = holm([each[index].p_value for each, index in family])
        for (each, index), p in zip(family, adjusted, strict=True):
            each[index] = each[index]._replace(differs=p < level / 2)
    return found


def _differences(contrasts: Contrasts, variant: int) -> list[Difference]:
    pairs = contrasts.pairs(variant)
    items = sorted(measure for measure in pairs if measure.kind == "use")
    return [
        Difference(measure, pair.first.value(), pair.second.value(), change, p_value(pair), False)
        for measure in [*(measure for measure in pairs if measure.kind != "use"), *items]
        if (change := difference(pair := pairs[measure])) is not None
    ]


def in_words(differences: list[Difference], words: Words) -> list[str]:
    """Lines of text; the indented ones belong to the line above."""
    if all(one.never_varies for one in differences):
        return [words("compare.identical")]
    figures = [one for one in differences if one.measure.kind != "use" and not one.never_varies]
    items = [one for one in differences if one.measure.kind == "use"]
    real_items = sorted((one for one in items if one.differs), key=_clearest_first)
    real = [one for one in figures if one.differs] + real_items[:MOST_ITEMS_TOLD]
    lines = [words("compare.differs" if real else "compare.nothing_differs")]
    lines += [f"  {_sentence(one, words)}" for one in real]
    if len(real_items) > MOST_ITEMS_TOLD:
        lines.append(f"  {words('compare.more_items', count=len(real_items) - MOST_ITEMS_TOLD)}")
    noise = [_sentence(one, words) for one in figures if not one.differs]
    if len(items) > len(real_items):
        noise.append(words("compare.other_items", count=len(items) - len(real_items)))
    return lines + [words("compare.noise")] * bool(noise) + [f"  {line}" for line in noise]


def _clearest_first(one: Difference) -> float:
    return (one.change.high - one.change.low) / abs(one.change.value)


def _sentence(one: Difference, words: Words) -> str:
    is_share = one.measure.is_share
    return words(
        ("compare.up" if one.change.value > 0 else "compare.down")
        if one.differs
        else "compare.level",
        what=words.measure(one.measure),
        baseline=words.figure(one.baseline, is_share),
        variant=words.figure(one.variant, is_share),
        change=words.change(one.change.low, one.change.high, is_share),
    )
