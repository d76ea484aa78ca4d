"""Telling a frozen PostgreSQL from a slow query.

A frozen server keeps its connections open, and psycopg waits on them for ever. The watchdog asks a
trivial question on a connection of its own. When even that goes unanswered, it cuts every
connection, so that the threads waiting on them fail, and new ones are refused until it is answered.
The question is the time, by which every node sets its clock.
"""

import logging
import os
import select
import socket
from contextlib import suppress
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any
from weakref import WeakSet

import psycopg

from api_schema.clock import clock
from runtime import metrics

log = logging.getLogger(__name__)

GLANCE_EVERY = 0.25
# In glances rather than seconds, so that a node that was itself held up does not blame the server.
_SLOW, _SILENT = 3, 10
_TROUBLE_LASTS = 2.0
_TIME = "SELECT date_part('epoch', clock_timestamp())"
_RECONNECT_AFTER = 0.1
# A connection used this recently is taken to be alive, which saves a busy node a system call.
_JUST_USED = 0.02


class Wire:
    """A second handle on a connection's socket, which other threads may use."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._socket = socket.socket(fileno=os.dup(connection.fileno()))
        self._lock = Lock()
        self._used_at = monotonic()
        self.suspect = False

    def stale(self) -> bool:
        before, self._used_at = self._used_at, monotonic()
        if self.suspect or self._used_at - before < _JUST_USED:
            return self.suspect
        # The server says nothing on an idle connection, unless it is goodbye.
        poll = select.poll()
        poll.register(self._socket, select.POLLIN)
        return bool(poll.poll(0))

    def cut(self) -> None:
        self.suspect = True
        with self._lock, suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def release(self) -> None:
        self.suspect = True
        with self._lock:
            self._socket.close()


class Watchdog:
    def __init__(self) -> None:
        self.on_duty = False
        self.silent = False
        self._down = False
        self._unanswered = 0
        self._troubled_until = 0.0
        self._wires: WeakSet[Wire] = WeakSet()
        self._lock = Lock()
        self._dismissed = Event()
        self._told_time = Event()

    @property
    def troubled(self) -> bool:
        """Whether the server is, or has just been, slow or away."""
        return monotonic() < self._troubled_until

    @property
    def lacks_the_time(self) -> bool:
        """No deadline may be set or judged by the machine's own clock."""
        return self.on_duty and not self._told_time.is_set()

    def start(self, params: dict[str, Any]) -> None:
        """`glance` must then be called regularly."""
        self.on_duty = True
        Thread(target=self._keep_asking, args=(params,), name="watchdog", daemon=True).start()
        # Or the first requests would be refused.
        self._told_time.wait(_SILENT * GLANCE_EVERY)

    def stop(self) -> None:
        """A thread that waits for a frozen server would keep the process from ending."""
        self._dismissed.set()
        self._cut_all()

    def tap(self, connection: psycopg.Connection[Any]) -> Wire:
        wire = Wire(connection)
        with self._lock:
            self._wires.add(wire)
        return wire

    async def glance(self) -> None:
        self._unanswered += 1
        if self._unanswered > _SLOW:
            self._troubled_until = monotonic() + _TROUBLE_LASTS
        if self._unanswered > _SILENT:
            self._lost("it does not answer")
            self._cut_all()

    def _keep_asking(self, params: dict[str, Any]) -> None:
        while not self._dismissed.is_set():
            try:
                connection = psycopg.connect(**params, autocommit=True)
            except psycopg.errors.ConnectionTimeout as error:
                self._lost(error)
            except psycopg.Error as error:
                self._lost(error)
                # A refusal is quick, so the threads may try for themselves and miss no recovery.
                self._unanswered, self.silent = 0, False
                self._dismissed.wait(GLANCE_EVERY)
            else:
                self._converse(connection)
                self._dismissed.wait(_RECONNECT_AFTER)
        clock.let_go()

    def _converse(self, connection: psycopg.Connection[Any]) -> None:
        # That is no answer yet: a pooler takes connections while PostgreSQL is away.
        self._unanswered = min(self._unanswered, _SLOW)
        wire = self.tap(connection)
        try:
            while not self._dismissed.is_set():
                self._ask_time(connection)
                self._answered()
                self._dismissed.wait(GLANCE_EVERY)
        except psycopg.Error as error:
            self._lost(error)
            # A server that was replaced may never say goodbye on the other connections.
            for other in self._tapped():
                other.suspect = True
        finally:
            connection.close()
            wire.release()

    def _ask_time(self, connection: psycopg.Connection[Any]) -> None:
        asked_at = monotonic()
        [[told]] = connection.execute(_TIME, prepare=False)
        clock.follow(told, asked_at, monotonic())
        self._told_time.set()

    def _answered(self) -> None:
        self._unanswered, self.silent = 0, False
        if self._down:
            log.info("PostgreSQL answers again")
        self._down = False
        metrics.STORE_UP.labels("postgresql").set(1)

    def _lost(self, why: object) -> None:
        self._troubled_until = monotonic() + _TROUBLE_LASTS
        if not self._down and not self._dismissed.is_set():
            log.error("PostgreSQL is out of reach: %s", why)
        self._down = True
        metrics.STORE_UP.labels("postgresql").set(0)

    def _cut_all(self) -> None:
        self.silent = True
        for wire in self._tapped():
            wire.cut()

    def _tapped(self) -> list[Wire]:
        with self._lock:
            return list(self._wires)
