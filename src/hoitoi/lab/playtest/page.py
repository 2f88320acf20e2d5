"""The playtest as a page of the manual."""

from hoitoi.lab.playtest.advice import Advice
from hoitoi.lab.playtest.tables import Tables
from hoitoi.lab.playtest.trials import GAME, SEARCH, Trials
from hoitoi.lab.words import Words

FILES = {"en": "playtest.md", "zh-Hant": "playtest.zh-Hant.md", "zh-Hans": "playtest.zh-Hans.md"}
NAMES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}


def page(trials: Trials, language: str) -> str:
    words = Words(GAME, language, "hoitoi.lab.playtest")
    tables = Tables(trials, words)
    facts = {
        "games": f"{trials.games:,}",
        "random_games": f"{trials.randoms.games:,}",
        "search_games": f"{trials.search_games:,}",
        "search": SEARCH,
    }

    def text(key: str) -> str:
        return words(f"page.{key}", **facts)

    def heading(key: str) -> str:
        return f"## {words(f'heading.{key}')}"

    points = [*Advice(trials, words).points(), words("advice.people")]
    blocks = [
        f"# {words('heading.title')}",
        " · ".join(f"[{NAMES[other]}]({FILES[other]})" for other in FILES if other != language),
        text("introduction"),
        f"```sh\nhoitoi playtest --games {trials.games} --seed {trials.seed}\n```",
        *(heading("bots"), text("bots"), text("reading")),
        *(heading("course"), text("course"), tables.course()),
        *(heading("order"), text("order"), tables.order()),
        *(text("order_by_table"), tables.order_by_table()),
        *(heading("skill"), text("skill"), tables.skill(), text("skill_caveat")),
        *(heading("sets"), text("sets"), tables.sets()),
        *(text("sets_by_variant"), tables.sets_by_variant()),
        heading("advice"),
        "\n".join(f"{number}. {point}" for number, point in enumerate(points, 1)),
    ]
    return "\n\n".join(blocks) + "\n"
