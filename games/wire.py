"""Matches on the wire. Each game gets its own kind of frame, built from the types it declares."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from api_schema.base import Wire
from api_schema.wire import Version
from games.engine.events import MatchEvent
from games.rules.base import Action, AnyGame, Event, Outcome, type_prefix
from games.rules.registry import GAMES

Base = TypeVar("Base", bound=Wire)

BotLevel = Annotated[str, Meta(description="An open string: `easy`, `medium`, `hard` or `expert`.")]
Stamp = Annotated[str, Meta(description="The `stamp` of that frame. Optional, but safer.")]
MatchStatus = Annotated[
    str, Meta(description="An open string: `playing`, `paused`, `finished` or `aborted`.")
]
MatchOccasion = Annotated[
    str,
    Meta(
        description="Why the service arranged the match, which then has no rematch. "
        "An open string: `daily`, `tournament` or `lesson`."
    ),
]
Scores = Annotated[
    tuple[int | None, ...],
    Meta(description="Running scores, by seat. Null for one that you may not know yet."),
]


def per_game(
    base: type[Base],
    name: str,
    fields: Callable[[type[AnyGame]], list[Any]],
    *,
    tagged: bool = True,
) -> dict[str, type[Base]]:
    """For each game, a subclass tagged with its id, in which `fields` get the game's own types."""
    return {
        game.id: msgspec.defstruct(  # type: ignore[misc]
            name.format(type_prefix(game)),
            fields(game),
            bases=(base,),
            module=base.__module__,
            namespace={"__doc__": base.__doc__},
            tag=game.id if tagged else None,
            frozen=True,
            kw_only=True,
        )
        for game in GAMES.values()
    }


def union(members: Iterable[Any]) -> Any:
    return reduce(or_, members)


def list_of(member: Any, description: str) -> Any:
    return Annotated[list[member], Meta(description=description)]


class FrameSeat(Wire, frozen=True):
    """Who holds a seat."""

    player: Annotated[str, Meta(description="A player's id.")] | None
    name: str
    bot: BotLevel | None
    status: Annotated[
        str, Meta(description="An open string: `playing`, `finished` or `withdrawn`.")
    ]
    timeouts: Annotated[int, Meta(description="Time-outs in a row since the seat last acted.")]
    hints: Annotated[int, Meta(description="How many hints the seat has taken so far.")]


class Frame(Wire, frozen=True, kw_only=True, tag_field="game"):
    """One version of a match: all that a client needs to draw it and to move."""

    match: str
    lobby: str
    version: Annotated[int, Meta(description="0 at the deal, then one more at each change.")]
    stamp: Annotated[
        str,
        Meta(description="Opaque. Tells this frame from a lost one of the same version number."),
    ]
    status: MatchStatus
    seats: list[FrameSeat]
    you: Annotated[int, Meta(description="The caller's seat; null for a spectator.")] | None
    turn: Annotated[int, Meta(description="The seat to move; null after the end.")] | None
    sandbox: Annotated[bool, Meta(description="The lobby fixed the deal.")]
    rated: bool
    coach: Annotated[bool, Meta(description="The seat to move may ask for a hint.")]
    occasion: MatchOccasion | None
    options: Any
    turn_seconds: Annotated[int, Meta(description="The time for a whole turn; 0 with no clock.")]
    deadline: Annotated[datetime, Meta(description="When the turn ends, if it is timed.")] | None
    last_chance: Annotated[
        bool, Meta(description="The seat to move is withdrawn if it lets this deadline pass.")
    ]
    server_time: datetime
    commitment: Annotated[str, Meta(description="SHA-256 of the seed text, in hex.")]
    view: Any
    events: Any
    legal: Any
    scores: Scores
    outcome: Outcome | None
    abort_cause: (
        Annotated[
            str,
            Meta(description="Of an aborted match. An open string: `admin`, `idle`, `tournament`."),
        ]
        | None
    )


FRAMES = per_game(
    Frame,
    "{}Frame",
    lambda game: [
        ("options", game.types.options),
        ("view", game.types.view),
        ("events", list_of(game.types.event | MatchEvent, "What led to this version, in order.")),
        ("legal", list_of(game.types.action, "What you may send as it is. Empty out of turn.")),
    ],
)

# mypy sees the base class; msgspec and the contract see the union over the registered games.
if TYPE_CHECKING:
    AnyFrame = Frame
    AnyAction = Action
    AnyEvent = Event
else:
    AnyFrame = union(FRAMES.values())
    AnyAction = union(game.types.action for game in GAMES.values())
    AnyEvent = union(game.types.event for game in GAMES.values()) | MatchEvent


class MoveRequest(Wire, frozen=True):
    """An action, and the version of the frame that the player saw when choosing it."""

    version: Version
    action: AnyAction
    stamp: Stamp | None = None


class Preview(Wire, frozen=True):
    """What an action would cause."""

    events: list[AnyEvent]
