"""Plots that take the page's colours. They hold only numbers: words are left to the browser."""

import io
import math
import re
from collections import Counter

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from hoitoi.lab.estimates import Estimate
from hoitoi.lab.report.markup import Html, tag

FEWEST_BARS, MOST_BARS = 8, 40
# Stand-ins, for which the page's variables are put in.
COLOURS = {"bar": "#000001", "ink": "#000002", "faint": "#000003", "rule": "#000004"}


def histogram(counts: Counter[int], mean: Estimate | None, label: str) -> Html:
    """The share of each value, or of each run of values; and the mean with its interval."""
    least, total = min(counts), counts.total()
    unit = math.gcd(*(value - least for value in counts)) or 1  # Tichu scores in fives
    most_bars = min(MOST_BARS, FEWEST_BARS + math.isqrt(total))
    width = unit * math.ceil((max(counts) - least + unit) / unit / most_bars)
    bars: Counter[int] = Counter()
    for value, count in counts.items():
        bars[(value - least) // width] += count
    middles = [least + bar * width + (width - unit) / 2 for bar in sorted(bars)]

    figure = Figure(figsize=(4.4, 2.1), layout="constrained")
    axes = figure.subplots()
    heights = [bars[bar] / total for bar in sorted(bars)]
    axes.bar(middles, heights, width * 0.88, color=COLOURS["bar"], zorder=2)
    if mean is not None and math.isfinite(mean.low):
        axes.axvspan(mean.low, mean.high, color=COLOURS["ink"], alpha=0.2, linewidth=0, zorder=3)
        axes.axvline(mean.value, color=COLOURS["ink"], linewidth=1.2, zorder=3)
    axes.set_xlim(middles[0] - 0.7 * width, middles[-1] + 0.7 * width)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.tick_params(length=0, labelcolor=COLOURS["faint"], labelsize=10)
    axes.grid(axis="y", color=COLOURS["rule"])
    axes.spines[:].set_visible(False)
    return tag("div", _svg(figure, label), class_="plot", role="img", aria_label=label)


def _svg(figure: Figure, salt: str) -> Html:
    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": salt}):
        figure.savefig(file, format="svg", transparent=True)
    svg = file.getvalue()
    svg = svg[svg.index("<svg") :]
    unwanted = r'<metadata>.*?</metadata>|<style.*?</style>| xmlns\S*="[^"]*"|(?<=<g) id="[^"]*"'
    svg = re.sub(unwanted, "", svg, flags=re.S)
    for name, colour in COLOURS.items():
        svg = svg.replace(colour, f"var(--{name})")
    return Html(" ".join(svg.split()))


def bar(estimate: Estimate, least: float, most: float, mark: float | None = None) -> Html:
    """A bar from 0 with its interval, on a scale from `least` to `most`, to go in a table."""

    def stretch(kind: str, start: float, end: float) -> Html:
        left, right = (min(1, max(0, (at - least) / (most - least))) for at in sorted((start, end)))
        return tag("i", class_=kind, style=f"left:{left:.1%};width:{right - left:.1%}")

    parts = [
        stretch("fill" if estimate.value >= 0 else "fill below", 0, estimate.value),
        *([] if mark is None else [stretch("mark", mark, mark)]),
        stretch("interval", estimate.low, estimate.high),
    ]
    return tag("span", parts, class_="bar", aria_hidden="true")
