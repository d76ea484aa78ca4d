"""Counters that all nodes share through Redis. Each lapses some time after its first count."""

import logging
from collections.abc import Sequence
from time import monotonic
from typing import Any, NamedTuple

from django.conf import settings
from redis import Redis, RedisCluster, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import MovedError, RedisClusterException
from redis.retry import Retry

log = logging.getLogger(__name__)

_PATIENCE = 0.5
# After a failure Redis is left alone for a while, so that few requests wait for a frozen one.
_REST = 2.0


class Total(NamedTuple):
    so_far: int
    seconds_left: float


class SharedCounters:
    """Made of plain commands, since many hosted Redis forbid scripts."""

    def __init__(self) -> None:
        self._clients: dict[str, Any] = {}
        self._resting_until = 0.0

    @property
    def failing(self) -> bool:
        return monotonic() < self._resting_until

    def add(self, amounts: Sequence[tuple[str, int]], seconds: int) -> list[Total] | None:
        """Add to counters, each atomically. None if Redis cannot be asked."""
        if not settings.REDIS_URL or self.failing:
            return None
        try:
            return self.count(amounts, seconds)
        except (RedisError, RedisClusterException, OSError) as error:
            self._resting_until = monotonic() + _REST
            log.warning("Redis cannot count, so this node applies the limits alone: %s", error)
            return None

    def count(self, amounts: Sequence[tuple[str, int]], seconds: int) -> list[Total]:
        """As `add`, but a failure is raised."""
        try:
            client = self._clients.get(settings.REDIS_URL) or self._connect(Redis)
            return _add(client, amounts, seconds)
        except MovedError:
            return _add(self._connect(RedisCluster), amounts, seconds)

    def _connect(self, kind: Any) -> Any:
        client = self._clients[settings.REDIS_URL] = kind.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=_PATIENCE,
            socket_timeout=_PATIENCE,
            # A retry could count twice.
            retry=Retry(NoBackoff(), 0),
        )
        return client


def _add(redis: Any, amounts: Sequence[tuple[str, int]], seconds: int) -> list[Total]:
    keyed = [(f"tablee:limit:{name}", amount) for name, amount in amounts]
    counting, mending = redis.pipeline(transaction=False), redis.pipeline(transaction=False)
    for key, amount in keyed:
        counting.incrby(key, amount)
        counting.pttl(key)
    answers, totals = counting.execute(), []
    for (key, amount), count, left in zip(keyed, answers[::2], answers[1::2], strict=True):
        if count < 0:
            # A refund for a counter that had lapsed.
            mending.incrby(key, -amount)
        if left < 0 or count == amount:
            mending.expire(key, seconds)
            left = 1000 * seconds
        totals.append(Total(max(0, count), left / 1000))
    mending.execute()
    return totals


shared = SharedCounters()
