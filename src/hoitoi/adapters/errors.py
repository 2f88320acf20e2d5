from hoitoi.core.errors import BadRecord


class NotAGame(BadRecord):
    """A file of some other kind altogether."""
