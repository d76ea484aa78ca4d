"""The service's time of day. If nodes disagreed on it, players would lose turns."""

from time import monotonic, time


class Clock:
    """The machine's, until it is told the database's. The machine's may then jump freely."""

    def __init__(self) -> None:
        self._ahead: float | None = None

    def time(self) -> float:
        return time() if self._ahead is None else monotonic() + self._ahead

    def follow(self, told: float, asked_at: float, answered_at: float) -> None:
        """`told` was the time at some moment between two readings of `monotonic`.

        The clock moves only as far as that proves it wrong, so a slow answer adds no error.
        """
        ahead = time() - monotonic() if self._ahead is None else self._ahead
        self._ahead = min(max(ahead, told - answered_at), told - asked_at)

    def let_go(self) -> None:
        self._ahead = None


clock = Clock()
