"""Playing bots' turns. They think in other processes, so that no player's move waits for one."""

import asyncio
import logging
import os

from api_schema.base import Problem, Refusal
from games import verbs
from games.engine import script
from games.engine.luck import luck_of
from games.engine.position import Live
from games.engine.thinking import BotProcess, Terminated
from games.rules.base import Action
from runtime.threads import in_live_thread

log = logging.getLogger(__name__)

_PROCESSES = min(4, max(1, (os.cpu_count() or 1) - 1))
# Few enough that the last in the queue plays before the clock's lease on its turn runs out.
_MOST_WAITING = 24 * _PROCESSES
_PATIENCE = 30


class BotTurns:
    def __init__(self) -> None:
        self._under_way: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._processes = [BotProcess() for _ in range(_PROCESSES)]
        # Last in, first out: a quiet node then starts only one.
        self._idle: asyncio.LifoQueue[BotProcess] = asyncio.LifoQueue()
        for process in self._processes:
            self._idle.put_nowait(process)

    def room(self) -> int:
        return _MOST_WAITING - len(self._under_way)

    def are_under_way(self) -> bool:
        return bool(self._under_way)

    def begin(self, live: Live) -> None:
        turn = (live.position.info.id, live.position.version)
        if turn not in self._under_way:
            task = self._under_way[turn] = asyncio.create_task(self.take_turn(live))
            task.add_done_callback(lambda _: self._under_way.pop(turn))

    async def take_turn(self, live: Live) -> None:
        match, action = live.position.info.id, None
        try:
            action = await self._ask(live)
        except Terminated:
            # This node may not have had its own signal yet. Any node takes the turn up again.
            return
        except (EOFError, ConnectionError):
            log.error("The bot of match %s failed, as its process ended", match)
        except Exception:
            log.exception("The bot of match %s failed, and plays a legal move", match)
        try:
            await in_live_thread(_play, live, action)
        except Problem as problem:
            log.warning("The bot of match %s will try again: %s", match, problem)

    def stop(self) -> None:
        """The turns under way are taken up by any node, once their leases have run out."""
        for task in self._under_way.values():
            task.cancel()
        for process in self._processes:
            process.kill()

    async def _ask(self, live: Live) -> Action:
        position, level = live.position, live.position.bot_to_move
        assert level, "the clock claims only bots' turns"
        if scripted := script.reply(position):
            return scripted
        luck = luck_of(position)
        process = await self._idle.get()
        try:
            async with asyncio.timeout(_PATIENCE):
                return await process.think(position.info.terms, position.state, level, luck)
        finally:
            self._idle.put_nowait(process)


def _play(live: Live, action: Action | None) -> None:
    position = live.position
    if action is not None:
        try:
            return verbs.play_bot(live, action)
        except Refusal:
            log.exception("The bot of match %s chose an illegal move", position.info.id)
    return verbs.play_bot(live, position.info.referee.legal_actions(position.state)[0])
