"""What can come between a bot and its table."""


class CannotPlay(Exception):
    """Trying again would not help. `status` is the server's, if it was the server that refused."""

    def __init__(self, sentence: str, status: int | None = None) -> None:
        super().__init__(sentence)
        self.status = status


class CutOff(Exception):
    """The server cannot be reached, or asks for patience."""
