"""The coach's work on a node. It has a process of its own, and gives way to live bots' turns."""

import asyncio
import logging
import os
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

from api_schema.base import Problem
from api_schema.problems import UNAVAILABLE
from api_schema.wire import encode
from games.coach import review
from games.engine import loading
from games.engine.position import Position
from games.engine.terms import Terms
from games.engine.thinking import BotProcess, Terminated
from games.models import Match
from games.records.writing import record_of
from games.verbs import coaching
from runtime.threads import in_thread

log = logging.getLogger(__name__)
T = TypeVar("T")

LOOK_EVERY = 1
MOST_HINTS_WAITING = 50
_PATIENCE = 60
# An analysis is done in pieces, so that a hint waits for one at most: CPU seconds, and versions.
_PIECE, _PIECE_VERSIONS = 0.2, 32
# How long work waits for the bots to be idle. A node that never is must still answer in the end.
_HINT_WAITS, _PIECE_WAITS, _GLANCE = 0.25, 1.0, 0.05


class Worker:
    def __init__(self) -> None:
        self.bots_are_busy: Callable[[], bool] = lambda: False
        self._process = BotProcess()
        self._turn = asyncio.Lock()
        self._hints = 0

    async def give_hint(self, position: Position) -> None:
        if self._hints >= MOST_HINTS_WAITING:
            raise UNAVAILABLE()
        self._hints += 1
        try:
            await self._give_way(_HINT_WAITS)
            action, reason = await self._run(review.advise, position.info.terms, position.state)
        except Terminated:
            raise UNAVAILABLE() from None
        except Exception:
            log.exception("No hint could be found in match %s", position.info.id)
            raise UNAVAILABLE() from None
        finally:
            self._hints -= 1
        await in_thread(coaching.keep_hint, position, action, reason)

    async def analyse_those_due(self) -> None:
        while match_id := await in_thread(coaching.claim_analysis):
            try:
                await self._analyse(match_id)
            except (Terminated, Match.DoesNotExist):
                return
            except Problem as problem:
                log.warning("The analysis of match %s is put off: %s", match_id, problem)
            except Exception:
                log.exception("The analysis of match %s failed", match_id)

    def stop(self) -> None:
        self._process.kill()

    async def _analyse(self, match_id: str) -> None:
        terms, record, bots = await in_thread(_read, match_id)
        # A long record would fill the pipe, and hold up the loop while the process starts.
        await self._run(os.getpid)
        changes = await self._run(review.changes_in, record)
        verdicts: list[review.Verdict] = []
        renewed = monotonic()
        while some := changes[len(verdicts) : len(verdicts) + _PIECE_VERSIONS]:
            await self._give_way(_PIECE_WAITS)
            verdicts += await self._run(review.judge_some, terms, some, _PIECE)
            if monotonic() - renewed > coaching.LEASE.total_seconds() / 4:
                await in_thread(coaching.renew_lease, match_id)
                renewed = monotonic()
        found = await self._run(review.sum_up, terms, changes[0].after.state, verdicts, bots)
        await in_thread(coaching.keep_analysis, match_id, encode(found))

    async def _give_way(self, at_most: float) -> None:
        until = monotonic() + at_most
        while self.bots_are_busy() and monotonic() < until:
            await asyncio.sleep(_GLANCE)

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turn, asyncio.timeout(_PATIENCE):
            return await self._process.run(work, *arguments)


def _read(match_id: str) -> tuple[Terms, bytes, list[bool]]:
    match = Match.objects.select_related("deck").get(id=match_id)
    seats = list(match.seats.all())
    bots = [bool(seat.bot) and not seat.player_id for seat in seats]
    return loading.terms_of(match, len(seats)), encode(record_of(match, seats)), bots


worker = Worker()
