"""A process in which bots think. No Django here, so that it starts quickly."""

import asyncio
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from random import Random
from threading import Thread
from typing import Any, TypeVar

from games.engine.terms import Terms
from games.rules.base import Action, Level, bot_action

T = TypeVar("T")


class Terminated(Exception):
    """The process was sent SIGTERM, as a service manager does to every process of a service."""


class BotProcess:
    """It starts when it is needed. Python's process pools cannot end a thought that hangs."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None

    async def think(self, terms: Terms, state: Any, level: Level, luck: str) -> Action:
        return await self.run(_choose, terms, state, level, luck)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """One thought at a time. Raises `EOFError` or `ConnectionError` if the process has died."""
        process, pipe = self._running = self._running or _start()
        loop, answered, descriptor = asyncio.get_running_loop(), asyncio.Event(), pipe.fileno()
        loop.add_reader(descriptor, answered.set)
        try:
            pipe.send((work, arguments))
            await answered.wait()
            answer: T | Exception = pipe.recv()
        except (EOFError, ConnectionError):
            self.kill()
            process.join()
            if process.exitcode == -signal.SIGTERM:
                raise Terminated from None
            raise
        except BaseException:
            self.kill()
            raise
        finally:
            loop.remove_reader(descriptor)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        if self._running:
            (process, _), self._running = self._running, None
            process.kill()


def _choose(terms: Terms, state: Any, level: Level, luck: str) -> Action:
    return bot_action(terms.referee(), state, level, Random(luck))


def _start() -> tuple[BaseProcess, Connection]:
    # A fork would copy the server's threads' locks and its database connections.
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    # The child inherits the mask, so that Ctrl-C cannot strike it while it starts. Starting the
    # tracker, which every spawn needs, would lift the mask.
    resource_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        with theirs:
            process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return process, ours


def _serve(pipe: Connection) -> None:
    follow_parent()
    os.nice(10)
    with suppress(EOFError, ConnectionError):
        while True:
            work, arguments = pipe.recv()
            try:
                answer = work(*arguments)
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            pipe.send(answer)


def follow_parent() -> None:
    """Leave Ctrl-C to the parent process, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
