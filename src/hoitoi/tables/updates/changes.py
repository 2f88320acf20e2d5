"""What has changed between two updates, which is all that the web app needs of the second."""

from itertools import compress
from operator import attrgetter, ne
from typing import Any

from msgspec import Struct

from hoitoi.tables.shapes import Update

NAMES = tuple(name for name in Update.__struct_fields__ if name != "view")
FIELDS_OF = attrgetter(*NAMES)


class Changes(Struct, tag_field="type", tag="changes", omit_defaults=True):
    fields: dict[str, Any]  # of the update
    view: dict[str, Any] = {}  # and of its view, unless that is among the `fields`
    answered: list[int] = []  # the `id` of each of the page's moves that is now stored


class LastUpdate:
    """The one that a page has."""

    def __init__(self, update: Update) -> None:
        self._fields, self._view = FIELDS_OF(update), dict(update.view or {})

    def advance_to(self, update: Update) -> Changes:
        fields, view, before = FIELDS_OF(update), update.view, self._view
        names = compress(NAMES, map(ne, fields, self._fields))
        changes = Changes({name: getattr(update, name) for name in names})
        if view and view.keys() == before.keys():
            changes.view = {key: part for key, part in view.items() if part != before[key]}
            before.update(changes.view)  # the equal parts die young, unseen by the collector
        else:
            changes.fields["view"], self._view = view, dict(view or {})
        self._fields = fields
        return changes
