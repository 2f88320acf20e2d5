"""HTML in which every string is text, unless it was made here."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup, which is not escaped again."""


def tag(name: str, *children: str | Iterable[str], **attributes: str) -> Html:
    """`class_` is the attribute `class`, and `aria_label` is `aria-label`."""
    listed = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    parts = [part for each in children for part in ([each] if isinstance(each, str) else each)]
    inside = "".join(part if isinstance(part, Html) else escape(part) for part in parts)
    return Html(f"<{name}{listed}>{inside}</{name}>")


def table(headings: list[str], rows: Iterable[list[str]]) -> Html:
    """The first cell of a row names it."""
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    body = [
        tag("tr", tag("th", name, scope="row"), [tag("td", cell) for cell in cells])
        for name, *cells in rows
    ]
    return tag("table", tag("thead", head), tag("tbody", body))
