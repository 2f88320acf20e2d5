"""What the figures suggest. Each point is made only if they bear it out, so none can go stale."""

from collections.abc import Iterable, Iterator

from hoitoi.lab.counting.measures import TIED, Measure
from hoitoi.lab.estimates import Estimate
from hoitoi.lab.playtest.tables import games_with, place_in_order, sets_in
from hoitoi.lab.playtest.trials import (
    DEFAULT,
    FINALE,
    HEURISTIC,
    MODES,
    ONE_ROUND,
    OPTIONS,
    PERCHING,
    PHRASES,
    PLAYERS,
    RANDOM,
    SEARCH,
    TURNS,
    Trials,
    estimate,
)
from hoitoi.lab.words import Words

# What counts as worth the designer's attention
ABRUPT = 0.05  # of games over within one round
MUCH_PERCHING = 1 / 3  # of turns
UNEVEN = 1.3  # times an even share of wins
UNEVEN_DUEL = 0.55  # of two-player games
RARE = 0.15  # of games in which a set can be played at all
SPURNED = 0.05  # of those, in which it is played
LESS_SKILL = 0.05  # off the heuristic's share of wins
OFTEN_UNRESOLVED = 0.1  # of games that end in a finale, or in a tie


class Advice:
    def __init__(self, trials: Trials, words: Words) -> None:
        self.trials = trials
        self.words = words
        self.get = trials.heuristics.get

    def points(self) -> list[str]:
        parts = (self._phrase, self._perching, self._order, self._sets, self._modes, self._options)
        return [point for part in parts for point in part()]

    def _phrase(self) -> Iterator[str]:
        skill = self.trials.skill
        readings = {DEFAULT: "phrase=flock", **{variant: variant for variant in PHRASES}}
        abrupt = [each for each in readings if self.get(each, ONE_ROUND).value > ABRUPT]
        rest = sorted(set(readings) - set(abrupt), key=lambda each: (-skill[each].value, each))
        if abrupt:
            listed = self._list((readings[each], self.get(each, ONE_ROUND)) for each in abrupt)
            yield self.words("advice.abrupt", listed=listed)
        if len(rest) > 1:
            best, second = rest[:2]
            yield self.words(
                "advice.phrase" if skill[best].low > skill[second].high else "advice.phrase_close",
                best=readings[best],
                second=readings[second],
                wins=self._percent(skill[best]),
                second_wins=self._percent(skill[second]),
                turns=self._turns(best),
                second_turns=self._turns(second),
            )

    def _perching(self) -> Iterator[str]:
        words, usual = self.words, self.get(DEFAULT, PERCHING)
        if usual.low > MUCH_PERCHING:
            searching = self._among(SEARCH, PERCHING)
            point = words(
                "advice.perching", share=self._percent(usual), searching=self._percent(searching)
            )
            eased = [
                (variant, self.get(variant, PERCHING))
                for variant in [*PHRASES, *MODES, *OPTIONS]
                if self._lowers(variant, PERCHING) and self.get(variant, ONE_ROUND).value <= ABRUPT
            ]
            eased.sort(key=lambda pair: pair[1].value)
            yield point + (words("advice.eased", listed=self._list(eased[:3])) if eased else "")
        without = "restart=false"
        if self._raises(without, PERCHING) and self._raises(without, TURNS):
            share = self._percent(self.get(without, PERCHING))
            yield words("advice.restart", share=share, turns=self._turns(without))

    def _order(self) -> Iterator[str]:
        words, even = self.words, 1 / PLAYERS
        opener, second = (self.get(DEFAULT, place_in_order(place)) for place in (0, 1))
        if opener.low > even:
            yield words("advice.opener", wins=self._percent(opener))
        elif second.low > max(even, opener.high):
            shares = {
                "wins": second,
                "opener": opener,
                "random": self._among(RANDOM, place_in_order(1)),
                "random_opener": self._among(RANDOM, place_in_order(0)),
                "searching": self._among(SEARCH, place_in_order(1)),
                "searching_opener": self._among(SEARCH, place_in_order(0)),
            }
            yield words("advice.second", **{key: self._percent(of) for key, of in shares.items()})
        duel = self.trials.by_players[2].study.measures
        opener, second = (estimate(of, duel[of]) for of in map(place_in_order, (0, 1)))
        if max(opener.low, second.low) > UNEVEN_DUEL:
            yield words(
                "advice.two_players", opener=self._percent(opener), second=self._percent(second)
            )
        best = {
            variant: max(self.get(variant, place_in_order(place)) for place in range(PLAYERS))
            for variant in [*PHRASES, *MODES, *OPTIONS]
        }
        if uneven := [
            (variant, wins) for variant, wins in best.items() if wins.low > UNEVEN * even
        ]:
            yield words("advice.uneven", listed=self._list(uneven))

    def _sets(self) -> Iterator[str]:
        words, by_bot, rare = self.words, self.trials.by_bot, []
        for name in sets_in(DEFAULT):
            title = words.item(("set", name))
            offered = games_with(by_bot[HEURISTIC], "set_open", name)
            played = games_with(by_bot[HEURISTIC], "set", name)
            if offered.high < RARE:
                rare.append(words("with_figure", name=title, figure=self._percent(offered)))
            elif played.high < SPURNED * offered.low:
                yield words(
                    "advice.spurned",
                    name=title,
                    offered=self._percent(offered),
                    played=self._percent(played),
                    searching=self._percent(games_with(by_bot[SEARCH], "set", name)),
                )
        if rare:
            yield words("advice.rare", listed=words("list").join(rare))

    def _modes(self) -> Iterator[str]:
        skill, basic = self.trials.skill, "mode=basic"
        if skill[basic].high > skill[DEFAULT].low and not self._raises(basic, TURNS):
            yield self.words(
                "advice.basic",
                wins=self._percent(skill[basic]),
                usual=self._percent(skill[DEFAULT]),
                turns=self._turns(basic),
            )

    def _options(self) -> Iterator[str]:
        skill = self.trials.skill
        lucky = [each for each in OPTIONS if skill[each].high < skill[DEFAULT].low - LESS_SKILL]
        if lucky:
            listed = self._list((each, skill[each]) for each in lucky)
            yield self.words("advice.lucky", listed=listed, usual=self._percent(skill[DEFAULT]))
        for measure, key in ((FINALE, "advice.finale"), (TIED, "advice.tied")):
            shares = {variant: self.get(variant, measure) for variant in OPTIONS}
            if often := [pair for pair in shares.items() if pair[1].low > OFTEN_UNRESOLVED]:
                yield self.words(key, listed=self._list(often))

    def _among(self, bot: str, measure: Measure) -> Estimate:
        return estimate(measure, self.trials.by_bot[bot].study.measures[measure])

    def _raises(self, variant: str, measure: Measure) -> bool:
        differs = measure in self.trials.heuristics.differing[variant]
        return differs and self.get(variant, measure) > self.get(DEFAULT, measure)

    def _lowers(self, variant: str, measure: Measure) -> bool:
        differs = measure in self.trials.heuristics.differing[variant]
        return differs and not self._raises(variant, measure)

    def _turns(self, variant: str) -> str:
        return f"{self.get(variant, TURNS).value:.0f}"

    def _percent(self, share: Estimate) -> str:
        return f"{share.value:.0%}" if share.value >= 0.1 else self.words.figure(share.value, True)

    def _list(self, shares: Iterable[tuple[str, Estimate]]) -> str:
        return self.words("list").join(
            self.words("with_figure", name=f"`{variant}`", figure=self._percent(share))
            for variant, share in shares
        )
