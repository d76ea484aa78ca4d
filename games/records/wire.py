"""The record's format. People keep these files, so later releases must go on reading them."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta

from api_schema.base import Wire
from games.decks.wire import DeckCard
from games.engine.events import MatchEvent
from games.rules.base import AnyGame, Outcome, type_prefix
from games.rules.registry import GAMES
from games.wire import BotLevel, list_of, per_game, union

FORMAT = "tablee-record"
FORMAT_VERSION = 1

Pair = Annotated[list[str], Meta(min_length=2, max_length=2)]


class RecordSeat(Wire, frozen=True):
    """Who held a seat at the end."""

    player: str | None
    name: str
    bot: BotLevel | None
    hints: Annotated[int, Meta(description="How many the seat took. A replay cannot check it.")] = 0


class RecordDeck(Wire, frozen=True):
    """The deck, as it was when the match was dealt."""

    id: str
    cards: list[DeckCard]


class RecordCorrections(Wire, frozen=True):
    """What admins had changed in the lexicon: words added or removed, pairs joined or split."""

    added: list[str]
    removed: list[str]
    joined: list[Pair]
    split: list[Pair]


class RecordDeal(Wire, frozen=True, kw_only=True):
    """Version 0: what the table saw, and what it did not."""

    events: Any
    face_down: Any


class RecordMove(Wire, frozen=True, kw_only=True):
    """What made one version, and what it caused."""

    version: int
    kind: Annotated[
        str,
        Meta(
            description="An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, "
            "`pause`, `resume`, `extend` or `abort`."
        ),
    ]
    seat: int | None = None
    action: Any = None
    events: Any
    at: datetime


class Record(Wire, frozen=True, kw_only=True, tag_field="game"):
    """All that it takes to play a finished match again. `tablee verify` does so."""

    format: Annotated[str, Meta(description=f"`{FORMAT}`.")]
    format_version: int
    match: str
    rules_version: int
    lexicon_version: str
    corrections: RecordCorrections
    options: Any
    deck: RecordDeck
    seats: list[RecordSeat]
    turn_seconds: int
    rated: bool
    sandbox: bool
    setup: Any = None
    commitment: Annotated[str, Meta(description="As in every frame: SHA-256 of `seed`, in hex.")]
    seed: str
    deal: Any
    moves: list[Any]
    status: Annotated[str, Meta(description="An open string: `finished` or `aborted`.")]
    outcome: Outcome
    started_at: datetime
    ended_at: datetime


def _own(game: type[AnyGame], name: str, base: Any, fields: list[Any]) -> Any:
    return msgspec.defstruct(
        type_prefix(game) + name,
        fields,
        bases=(base,),
        module=__name__,
        namespace={"__doc__": base.__doc__},
        frozen=True,
        kw_only=True,
    )


def _events(game: type[AnyGame]) -> tuple[str, Any]:
    return "events", list_of(game.types.event | MatchEvent, "As in the frame of this version.")


DEALS: dict[str, type[RecordDeal]] = {
    game.id: _own(
        game,
        "RecordDeal",
        RecordDeal,
        [_events(game), ("face_down", _own(game, "FaceDown", game.types.face_down, []))],
    )
    for game in GAMES.values()
}
MOVES: dict[str, type[RecordMove]] = {
    game.id: _own(
        game, "RecordMove", RecordMove, [("action", game.types.action | None, None), _events(game)]
    )
    for game in GAMES.values()
}
RECORDS = per_game(
    Record,
    "{}Record",
    lambda game: [
        ("options", game.types.options),
        ("setup", game.types.setup | None, None),
        ("deal", DEALS[game.id]),
        ("moves", list_of(MOVES[game.id], "One for each version, from 1.")),
    ],
)

if TYPE_CHECKING:
    AnyRecord = Record
else:
    AnyRecord = union(RECORDS.values())
