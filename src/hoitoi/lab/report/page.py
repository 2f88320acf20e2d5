"""The page, from top to bottom. It holds no date or timing, so a seed gives the same bytes."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from hoitoi.core.options import in_brief
from hoitoi.lab.counting.measures import CHOICE, LEAD_CHANGES, MOVES, SPREAD, TIED, Measure
from hoitoi.lab.counting.study import SCORES
from hoitoi.lab.estimates import Estimate, count_share, mean, share
from hoitoi.lab.job import MOST_MOVES, Job
from hoitoi.lab.report.cells import figure_cell
from hoitoi.lab.report.items import item_cards
from hoitoi.lab.report.markup import Html, table, tag
from hoitoi.lab.report.plots import bar, histogram
from hoitoi.lab.report.style import STYLE
from hoitoi.lab.simulate import Tally
from hoitoi.lab.words import Words

HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


class Report:
    """Of one game or more."""

    def __init__(self, job: Job, tally: Tally, language: str) -> None:
        self.job = job
        self.tally = tally
        self.study = tally.study
        self.words = Words(job.setup.game, language)
        self.sides = max(sides for sides, _ in self.study.endings)

    def html(self) -> str:
        words, game = self.words, self.job.setup.game
        title = words("report.title", game=words.of_game("title", game.id))
        parts = [
            tag("h1", title),
            *self._introduction(),
            tag("h2", words("report.who_wins")),
            tag("div", self._wins_by_bot(), self._wins_by_seat(), class_="cards"),
            tag("h2", words("report.course")),
            tag("div", self._course(), self._other_figures(), class_="cards"),
            tag("h2", words("report.items")),
            tag("p", words("report.items.note")),
            tag("div", item_cards(self.study, words), class_="cards wide"),
        ]
        head = tag("head", HEAD, tag("title", title), tag("style", Html(STYLE)))
        page = tag("html", head, tag("body", tag("main", parts)), lang=words.language)
        return f"<!doctype html>\n{page}\n"

    def _introduction(self) -> Iterator[Html]:
        words, job, tally, setup = self.words, self.job, self.tally, self.job.setup
        yield tag(
            "p",
            words(
                "report.played",
                games=f"{tally.games:,}",
                bots=words("comma").join(job.names),
                seed=job.seed,
                first=job.skip,
                seating=words("report.fixed" if job.fixed_seats else "report.rotated"),
            ),
        )
        options = " ".join(f"{name}={in_brief(value)}" for name, value in setup.options.items())
        preset = words.of_game(f"preset.{setup.preset}", setup.preset)
        yield tag("p", words("report.rules", preset=preset), tag("code", options))
        yield tag("p", words("report.intervals"), class_="note")
        if tally.games < job.games:
            yield tag("p", words("report.stopped", asked=f"{job.games:,}"), class_="warning")
        if tally.unfinished:
            counts = {"count": f"{tally.unfinished:,}", "most": f"{MOST_MOVES:,}"}
            yield tag("p", words("report.unfinished", **counts), class_="warning")

    def _wins_by_bot(self) -> Html:
        words, tally = self.words, self.tally
        cells = self._win_cells([count_share(bot.wins, tally.games) for bot in tally.bots])
        rows = [
            [name, cell, figure_cell(mean(self.study.bot_scores[entrant]), words)]
            for entrant, (name, cell) in enumerate(zip(self.job.names, cells, strict=True))
        ]
        headings = [words("report.bot"), words("report.wins"), words("report.mean_score")]
        note = words("report.wins.note" if self.sides > 1 else "report.wins.together")
        return self._card("report.by_bot", table(headings, rows), note=note)

    def _wins_by_seat(self) -> Iterator[Html]:
        words = self.words
        for kind in ("seat_wins", "order_wins"):
            ratios = [each for of, each in self.study.measures.items() if of.kind == kind]
            cells = self._win_cells([count_share(ratio.x, ratio.y) for ratio in ratios])
            rows = [
                [words(f"report.{kind}.row", number=number), cell]
                for number, cell in enumerate(cells)
            ]
            if rows:
                if kind == "order_wins":
                    rows[0][0] = words("report.opener")
                yield self._card(f"report.{kind}", table(["", words("report.wins")], rows))

    def _win_cells(self, wins: list[Estimate]) -> list[str]:
        even = None if self.sides == 1 else (1 - self.study.measures[TIED].value()) / self.sides
        most = min(1.0, 1.15 * max([even or 1.0, *(each.high for each in wins)]))
        return [
            tag("span", bar(each, 0, most, even), figure_cell(each, self.words, True))
            for each in wins
        ]

    def _course(self) -> Iterator[Html]:
        words = self.words
        for measure in (MOVES, LEAD_CHANGES, SPREAD, SCORES):
            counts = self.study.histograms.get(measure)
            if not counts:
                continue
            key, ratio = f"report.{measure.kind}", self.study.measures.get(measure)
            average = None if ratio is None else mean(ratio)
            low, median, high = (_quantile(counts, part) for part in (0.05, 0.5, 0.95))
            said = [words("report.range", median=median, low=low, high=high)]
            if average is not None:
                span = words.span(average.low, average.high)
                said.insert(0, words("report.mean", mean=words.figure(average.value), span=span))
            plot = histogram(counts, average, words(key))
            yield self._card(key, plot, tag("p", *said), note=words(f"{key}.note"))

    def _other_figures(self) -> Html:
        words, rows = self.words, []
        own = [of for of in self.study.measures if of.kind in ("count", "share")]
        for measure in [CHOICE, *own, *([TIED] if self.sides > 1 else [])]:
            rows.append([words.measure(measure), self._cell(measure)])
        figures = table(["", words("report.value")], rows)
        return self._card("report.choice", figures, note=words("report.choice.note"))

    def _cell(self, measure: Measure) -> str:
        ratio = self.study.measures[measure]
        estimate = share(ratio) if measure.is_share else mean(ratio)
        cell = figure_cell(estimate, self.words, measure.is_share)
        return tag("span", bar(estimate, 0, 1), cell) if estimate and measure.is_share else cell

    def _card(self, heading: str, *parts: Html, note: str = "") -> Html:
        notes = [tag("p", note, class_="note")] if note else []
        return tag("section", tag("h3", self.words(heading)), parts, notes)


def _quantile(counts: Counter[int], part: float) -> str:
    values = sorted(counts)
    reached = zip(values, accumulate(counts[value] for value in values), strict=True)
    enough = part * counts.total()
    return f"{next(value for value, so_far in reached if so_far >= enough):,}".replace("-", "−")
