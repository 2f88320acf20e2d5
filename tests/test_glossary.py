"""The texts keep to docs/glossary.md, and call each button by its own words."""

import json
import re

import pytest

import hoitoi
from tests.games.every_game import GAMES
from tests.test_texts import FILES, ROOT

LANGUAGES = ("en", "zh-Hant", "zh-Hans")
# 不出 in these means "cannot", not "pass".
OTHER_WORDS = re.compile("[看分認认說说拿湊凑]不出|不出[錯错]")


def texts_in(*folders):
    paths = [
        path for path in FILES if not folders or set(folders) & set(path.relative_to(ROOT).parts)
    ]
    return [item for path in paths for item in json.loads(path.read_text("utf-8")).items()]


def glossary():
    ids = {hoitoi.catalog()[id].texts()["title"]["en"]: id for id in GAMES}
    for part in (ROOT / "docs/glossary.md").read_text("utf-8").split("\n## ")[1:]:
        title, _, _, _, *lines = part.strip().splitlines()
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
        yield pytest.param([] if title == "Everywhere" else [ids[title]], rows, id=title)


@pytest.mark.parametrize(("folders", "rows"), list(glossary()))
def test_each_name_is_in_use_and_no_other(folders, rows):
    texts, faults = texts_in(*folders), []
    for *names, others in rows:
        for language, name in zip(LANGUAGES, names, strict=True):
            if not any(name.split(",")[0].lower() in text[language].lower() for _, text in texts):
                faults.append(f"no text says {name}")
        for other in filter(None, others.split(", ")):
            faults += [
                f"{key} says {other}"
                for key, text in texts
                if other in OTHER_WORDS.sub("", " ".join(text.values()))
            ]
    assert faults == []


def test_tichus_wish_does_not_lend_its_name_to_the_call():
    wishes = [(key, text) for key, text in texts_in("tichu") if "叫牌" in text["zh-Hant"]]
    assert wishes
    assert [key for key, text in wishes if "wish" not in text["en"].lower()] == []


@pytest.mark.parametrize("folder", ["shell", *GAMES])
def test_a_text_that_quotes_a_button_quotes_the_same_one_in_every_language(folder):
    labels = [text for _, text in texts_in(folder, "shell")]
    faults = []
    for key, text in texts_in(folder):
        for language, marks in (("en", '["“](.+?)["”]'), ("zh-Hant", "「(.+?)」")):
            for quoted in re.findall(marks, text[language]):
                meant = [label for label in labels if label[language] == quoted]
                if meant and not any(
                    all(label[each].lower() in text[each].lower() for each in LANGUAGES)
                    for label in meant
                ):
                    faults.append(f"{key} quotes {quoted}")
    assert faults == []
