"""Who hears of a new version: the match's followers, and the players whom it calls to the table."""

from datetime import datetime
from typing import NamedTuple

from games.engine.position import Position
from games.models import Match
from players import tokens
from players.notices import About, MoveNoticeType, owe
from runtime import pushes
from runtime.pushes import Push
from runtime.sql import Statement, write


class Notice(NamedTuple):
    player: str
    type: MoveNoticeType


def topic(match_id: str) -> str:
    return f"match.{match_id}"


def lobby_topic(lobby_id: str) -> str:
    return f"lobby.{lobby_id}"


def notices(before: Position | None, after: Position) -> list[Notice]:
    if after.info.occasion == "lesson":
        return []
    humans = [sitter.human for sitter in after.info.sitters]
    told = [] if before else [Notice(human, "match_started") for human in humans if human]
    if after.over:
        return told + [Notice(human, "match_ended") for human in humans if human]
    turn = after.turn
    called = not before or before.turn != turn or before.status != "playing"
    if called and after.status == "playing" and turn is not None and (human := humans[turn]):
        told.append(Notice(human, "your_turn"))
    return told


def deliveries(told: list[Notice], after: Position) -> list[Statement]:
    """To write with the version itself: they are then owed only if it is stored."""
    if not told:
        return []
    info = after.info
    about = About(None, info.lobby, info.id, info.referee.id, after.version, after.deadline)
    return [owe(told, about, after.at)]


def pushed(told: list[Notice], after: Position) -> list[Push]:
    info = after.info
    return _pushes(told, info.id, after.version, after.stamp, info.lobby if after.over else None)


def called_off(match: Match, version: int, humans: list[str], at: datetime) -> None:
    """Tell of the end of a match that has no last position to show."""
    if told := [Notice(human, "match_ended") for human in humans]:
        write([owe(told, About(None, match.lobby, match.id, match.game, version), at)])
    pushes.send(*_pushes(told, match.id, version, "", match.lobby))


def _pushes(
    told: list[Notice], match_id: str, version: int, stamp: str, freed_lobby: str | None
) -> list[Push]:
    about = {"match": match_id, "version": version, "stamp": stamp}
    sent = [{"group": topic(match_id), "type": "match.changed", **about}]
    if freed_lobby:
        sent.append({"group": lobby_topic(freed_lobby), "type": "lobby.changed"})
    for player, kind in told:
        sent.append(
            {"group": tokens.topic(player), "type": "player.notice", "notice": kind, **about}
        )
    return sent
