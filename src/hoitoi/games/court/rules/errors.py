"""Exceptions live apart from the compiled modules."""


class OutOfSteps(Exception):
    """What was worked out so far is kept, so the same question can be taken up again."""
