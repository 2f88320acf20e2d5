"""The manual's examples run, and its links lead somewhere."""

import json
import re
from pathlib import Path

import pytest

from hoitoi._catalog import find_game
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", ["README.md", "README.zh-Hant.md", "docs/bot-writers/python.md"])
def test_the_python_examples_run(page, capsys):
    for example in blocks(page, "python"):
        exec(example, {"__name__": "example"})
    assert capsys.readouterr().out


def test_the_example_record_replays():
    record, _ = read_record(blocks("docs/bot-writers/records.md", "json")[0], find_game)
    *_, last = replay(record)
    assert last.state.view(None)["rows"][2] == [17, 18, 19]


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not heading or heading in headings(target)


def test_the_index_lists_every_page():
    docs = ROOT / "docs"
    listed = re.findall(r"\]\(([^)#]*)", (docs / "README.md").read_text("utf-8"))
    assert {docs / path for path in ["README.md", *listed]} == set(docs.rglob("*.md"))


@pytest.mark.parametrize(("page", "language"), [("guide", "en"), ("guide.zh-Hant", "zh-Hant")])
def test_the_guide_calls_each_button_by_its_name(page, language):
    files = (ROOT / "web/src/shell").rglob("texts.json")
    names = {text[language] for file in files for text in json.loads(file.read_bytes()).values()}
    in_bold = set(re.findall(r"\*\*(.+?)\*\*", (ROOT / f"docs/{page}.md").read_text("utf-8")))
    assert in_bold
    assert in_bold - names == set()
