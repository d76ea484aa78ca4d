"""The node's database work runs on a fixed pool of threads, each keeping its connection.

Channels' own helper would put every socket on one thread, and Django's ASGI handler would open a
thread and a connection for each request.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from api_schema.problems import UNAVAILABLE

T = TypeVar("T")
Args = TypeVarTuple("Args")

_pool = ThreadPoolExecutor(settings.THREADS, thread_name_prefix="database")


def in_thread(work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
    """Run blocking work. A database that cannot be reached is the problem `unavailable`."""
    return asyncio.get_running_loop().run_in_executor(_pool, _guarded, work, *args)


def _guarded(work: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return work(*args)
    except (OperationalError, InterfaceError) as error:
        # The next piece of work on this thread connects afresh.
        connection.close()
        raise UNAVAILABLE() from error
