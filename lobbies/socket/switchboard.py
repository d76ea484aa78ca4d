"""The signed-in sockets of this node, and what reaches them on their player's account."""

import logging
from collections.abc import Collection

from api_schema.base import Problem
from api_schema.problems import UNAUTHENTICATED
from lobbies.presence import roll
from lobbies.socket import lobby_feed, match_feed, presence_feed
from lobbies.socket.line import UNAUTHENTICATED_CLOSE, Line
from lobbies.socket.messages import NOTICES
from players import tokens
from runtime.chores import spawn
from runtime.doorbell import Ring, doorbell
from runtime.threads import in_thread

log = logging.getLogger(__name__)

# A turn lasts 15 s, so a lost ring must not cost more than a small part of it.
CHECK_EVERY = 2.0

_lines: dict[str, set[Line]] = {}


def plug_in(line: Line) -> None:
    topic = tokens.topic(line.player)
    if topic not in _lines:
        _lines[topic] = set()
        doorbell.listen(topic, _hear)
        roll.arrive(line.player)
    _lines[topic].add(line)


def unplug(line: Line) -> None:
    for match_id in list(line.matches):
        match_feed.unfollow(line, match_id)
    for lobby_id in list(line.lobbies):
        lobby_feed.unfollow(line, lobby_id)
    if line.player:
        topic = tokens.topic(line.player)
        _lines[topic].remove(line)
        if not _lines[topic]:
            del _lines[topic]
            doorbell.forget(topic, _hear)
            roll.depart(line.player)


def turn_away(line: Line, problem: Problem | None = None, id: str | int | None = None) -> None:
    line.refuse(problem or UNAUTHENTICATED(), id)
    line.hang_up(UNAUTHENTICATED_CLOSE)


async def check_all() -> None:
    presence_feed.check_all()
    await match_feed.check_all()
    await lobby_feed.check_all()
    await _check_tokens([line for lines in _lines.values() for line in lines])


def _hear(ring: Ring) -> None:
    lines = _lines[ring.topic]
    if ring.note == tokens.RECHECK:
        spawn(_check_tokens(list(lines)))
        return
    kind, _, match_id = ring.note.partition(" ")
    for line in lines:
        if match_id not in line.matches:
            line.say(NOTICES[kind](match=match_id))


async def _check_tokens(lines: Collection[Line]) -> None:
    if not lines:
        return
    try:
        refused = await in_thread(tokens.refusals, {line.token for line in lines})
    except Problem as problem:
        log.warning("Sockets' tokens wait for the next check: %s", problem)
        return
    for line in lines:
        if line.token in refused:
            turn_away(line, refused[line.token])
