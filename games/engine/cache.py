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

    def remember(self, live: Live) -> None:
        """Once the transaction under way, if any, has committed."""
        transaction.on_commit(lambda: self._keep(live))

    def _keep(self, live: Live) -> None:
        match_id = live.position.info.id
        with self._lock:
            self._kept.pop(match_id, None)
            # A hint makes no version, so the guard on a write would not find out about it.
            if not live.position.over and not live.position.info.coach:
                self._kept[match_id] = live
                if len(self._kept) > _MOST_KEPT:
                    self._kept.popitem(last=False)


positions = PositionCache()
