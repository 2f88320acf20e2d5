"""From a set-up to its rules, or to a refusal that points at a line of its design."""

import json
from functools import lru_cache

from hoitoi.core.errors import quote
from hoitoi.core.settings import Settings
from hoitoi.games.birdsong.designs.errors import BadDesign
from hoitoi.games.birdsong.designs.lines import line_of
from hoitoi.games.birdsong.designs.reading import resolved
from hoitoi.games.birdsong.rules.bounds import check_bounds
from hoitoi.games.birdsong.rules.variant import Variant


def check(setup: Settings) -> None:
    text = setup.options["design"]
    try:
        resolved(text)  # first, as it refuses a long text before anything else reads it
        variant_of(setup)
    except BadDesign as fault:
        facts = dict(fault.facts)
        if fault.paths:
            keys = [quote(key) for key in fault.paths[0] if isinstance(key, str)]
            facts = {"line": line_of(text, fault.paths), "path": ".".join(keys), **facts}
        raise setup.refuse(fault.key, **facts) from None


@lru_cache(maxsize=64)
def variant_of(setup: Settings) -> Variant:
    """Reading the rules costs as much as several games, and many games share a set-up."""
    return _variant(json.dumps(setup.options), setup.players)


@lru_cache(maxsize=64)
def _variant(options: str, players: int) -> Variant:
    """Each view that is turned into a state brings an equal set-up of its own."""
    variant = Variant(json.loads(options))
    if variant.written:
        check_bounds(variant, players)
    return variant
