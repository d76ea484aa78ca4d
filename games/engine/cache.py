"""The positions that this process last read or wrote, which save the next move a read."""

from collections import OrderedDict
from threading import Lock

from django.db import transaction

from games.engine.position import Live

_MOST_KEPT = 10_000


class PositionCache:
    """It may be out of date: another node may have moved on. The guard on a write finds out."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Live] = OrderedDict()
        self._lock = Lock()

    def recall(self, match_id: str) -> Live | None:
        return self._kept.get(match_id)

    def remember(self, *lives: Live) -> None:
        """Once the transaction under way, if any, has committed."""
        transaction.on_commit(lambda: self._keep(*lives))

    def _keep(self, *lives: Live) -> None:
        with self._lock:
            for live in lives:
                info = live.position.info
                self._kept.pop(info.id, None)
                # A hint makes no version, so the guard on a write would not find out about it.
                if not live.position.over and not info.coach:
                    self._kept[info.id] = live
            while len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)


positions = PositionCache()
