"""Dealing a lesson's chapters. A player keeps only their latest match of each game's lesson."""

from contextlib import suppress
from typing import NamedTuple

import msgspec
from django.db import transaction

from api_schema.base import Invalid, Problem, Text
from api_schema.problems import NOT_FOUND
from games.engine import loading, script
from games.engine.dealing import Order
from games.engine.position import Position
from games.history.deleting import delete_matches
from games.models import Deck, Match
from games.models.decks import DEFAULT_DECK
from games.problems import NO_SUCH_GAME
from games.rules.base import AnyGame, Level
from games.rules.registry import GAMES
from lobbies import arranging
from lobbies.limits import LESSONS
from lobbies.models import Lobby
from players.models import Player
from players.verbs import lock

_NO_LESSON = Text("This game has no lesson.", "Ce jeu n’a pas de leçon.")


class Place(NamedTuple):
    chapter: int
    position: Position
    dealt: bool = True


@transaction.atomic
def learn(player: Player, game_id: str, chapter: int | None) -> Place:
    """Deal a chapter. With none named, go on from where the player stopped."""
    if not (game := GAMES.get(game_id)):
        raise NOT_FOUND(NO_SUCH_GAME)
    if not game.lesson:
        raise NOT_FOUND(_NO_LESSON)
    if chapter is not None and chapter >= (count := len(game.lesson)):
        raise Invalid("chapter", Text(f"must be below {count}", f"doit être inférieur à {count}"))
    player = lock(player)
    mine = Match.objects.filter(seats__player=player, occasion="lesson", game=game.id)
    earlier = dict(mine.values_list("id", "lobby"))
    if chapter is None and (place := _left_off(game, list(earlier))):
        return place
    LESSONS.spend(player.id)
    Lobby.objects.filter(id__in=earlier.values()).delete()
    delete_matches(earlier)
    return Place(chapter or 0, _deal(player, game, chapter or 0))


def _left_off(game: type[AnyGame], matches: list[str]) -> Place | None:
    """None if the lesson is over, or if its match can no longer follow the script."""
    for match in matches:
        with suppress(Problem):
            position = loading.load(match).position
            if (number := script.chapter_of(position.info)) is not None:
                between = position.version == len(game.lesson[number].steps)
                if script.step_at(position) or (between and number + 1 < len(game.lesson)):
                    return Place(number, position, dealt=False)
    return None


def _deal(player: Player, game: type[AnyGame], number: int) -> Position:
    chapter = game.lesson[number]
    order = Order(
        deck=Deck.objects.get(game=game.id, slug=DEFAULT_DECK),
        options=msgspec.to_builtins(chapter.options),
        turn_seconds=0,
        seed=script.seeds(game)[number],
        setup=msgspec.to_builtins(chapter.setup),
        occasion="lesson",
    )
    rivals: list[Level] = ["easy"] * (chapter.seats - 1)
    return arranging.deal(order, [player, *rivals])
