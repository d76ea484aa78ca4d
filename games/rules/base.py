"""What a game is, to the rest of the service."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar, get_args

from api_schema.base import Strict, Text, Wire
from games.rules import piles
from games.rules.art import Picture
from games.rules.coaching import Chances, shares
from games.rules.lessons import Chapter
from games.rules.lot import Lot
from games.rules.words import Lexicon, fold

SeatStatus = Literal["playing", "finished", "withdrawn"]
Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# How many cards of each kind and face a deck has: {"cat": {"3": 5, "4": 5}, "gutter": {...}}.
Cards = dict[str, dict[str, int]]


class Action(Strict, frozen=True, tag_field="type"):
    """Something that a player may do. No two games share a `type`."""


class Event(Wire, frozen=True, tag_field="type"):
    """Something that happened, in public. No two games share a `type`."""


class Outcome(Wire, frozen=True):
    """How a match ended. Lists are by seat; ties rank 1, 1, 3. `reason` is an open string."""

    reason: str
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    rounds: int


def ranks(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Rank seats by merit, highest first. Equal merits share a rank."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


OptionsT = TypeVar("OptionsT", bound=Strict)
SetupT = TypeVar("SetupT", bound=Strict)
StateT = TypeVar("StateT", bound=Wire)
FaceDownT = TypeVar("FaceDownT", bound=Wire)
ActionT = TypeVar("ActionT", bound=Action)


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT, FaceDownT]):
    """Where a match stands after a change, and what a front end would animate on the way."""

    state: StateT
    face_down: FaceDownT
    events: tuple[Event, ...]
    # False while the same turn's time runs on, as between drawing a card and laying it.
    fresh_clock: bool


@dataclass(frozen=True, slots=True)
class Types:
    """A game's structs, for decoding and for the contract. `action` and `event` are unions."""

    options: Any
    setup: Any
    state: Any
    face_down: Any
    action: Any
    event: Any
    view: Any


@dataclass(frozen=True)
class Sentences:
    """Templates for `GET /texts`, whose page in the manual gives their format."""

    # By `type`.
    events: Mapping[str, Text] = field(default_factory=dict)
    # By `reason`.
    outcomes: Mapping[str, Text] = field(default_factory=dict)
    # By table, then by value: what `{arm:table}` stands for.
    terms: Mapping[str, Mapping[str, Text]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Preset:
    """A named choice of a game's options."""

    name: Text
    description: Text
    options: Strict
    # Whether rated matches may use these options. They may always use the default ones.
    rated: bool = False


def members(union: Any) -> tuple[Any, ...]:
    """The structs of a game's `action` or `event` type, which may be a single one."""
    return get_args(union) or (union,)


class Game(ABC, Generic[OptionsT, SetupT, StateT, FaceDownT, ActionT]):
    """The class describes a game; an instance referees on the terms of one match.

    A state holds only what the table has seen. The order of the piles is a separate value, which
    `view`, `legal_actions`, `preview` and `choose` are never handed, so they cannot leak it.
    States and face-down values are stored as JSON: later releases must go on reading them.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    rules_version: ClassVar[int]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    turn_seconds: ClassVar[int]
    types: ClassVar[Types]
    # Every face of each kind of card, in the order in which a deck is laid out to be shuffled.
    faces: ClassVar[Mapping[str, tuple[str, ...]]]
    # What else a deck file may call a kind or a face, in French or English: {"cat": ("chat",)}.
    synonyms: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The decks that ship with the game, by name. One is called "default".
    decks: ClassVar[Mapping[str, Cards]]
    # The codes with which `apply` may refuse.
    refusals: ClassVar[tuple[str, ...]]
    sentences: ClassVar[Sentences] = Sentences()
    # By id. The usual ones are "beginner", "printed" and "competition".
    presets: ClassVar[Mapping[str, Preset]] = {}
    # What `POST /lessons/{id}` teaches, in order.
    lesson: ClassVar[tuple[Chapter, ...]] = ()
    # The levels that `choose` knows. A game that has no "expert" is asked for "hard" instead.
    bot_levels: ClassVar[tuple[Level, ...]] = ("easy", "medium", "hard")
    # What `daily_merit` rewards, as players are told it.
    daily_goal: ClassVar[Text] = Text(
        "Score as much as you can, in as few rounds as you can.",
        "Marquez le plus de points possible, en un minimum de tours.",
    )

    def __init__(self, seats: int, options: OptionsT, cards: Cards, lexicon: Lexicon) -> None:
        self.seats = seats
        self.options = options
        self.cards = cards
        self.lexicon = lexicon

    @classmethod
    def artwork(cls) -> Sequence[Picture]:
        """The pictures that `GET /games/{id}/art` offers."""
        return ()

    @classmethod
    def daily_merit(cls, outcome: Outcome) -> tuple[int, int, int]:
        """Orders the daily deal's wins among themselves, and so on. The player has seat 0.

        Higher is better, the first number first. Each is kept within half a million of zero.
        """
        return outcome.scores[0], -outcome.rounds, 0

    def pack(self, kind: str) -> list[str]:
        """The deck's cards of one kind, unshuffled."""
        counts = self.cards.get(kind, {})
        return [face for face in self.faces[kind] for _ in range(counts.get(face, 0))]

    def dealt(self, state: StateT, seat: int) -> Mapping[str, str]:
        """What the deal gave a seat that may sway its result: {"capital": "M"}.

        A simulation asks at the end of each match, and counts wins by each entry.
        """
        return {}

    def running_scores(self, state: StateT, seat: int | None) -> tuple[int | None, ...]:
        """The running scores by seat, with None for those that this viewer may not know."""
        outcome = self.outcome(state)
        return outcome.scores if outcome else (None,) * self.seats

    def conceals_result(self, action: ActionT) -> bool:
        """Whether only playing the action may tell what follows it, such as the match's end."""
        return False

    @abstractmethod
    def deck_fault(self) -> Text | None:
        """Why these seats and options cannot be played with these cards, if so."""

    @abstractmethod
    def deal(self, lot: Lot) -> Step[StateT, FaceDownT]:
        """Shuffle and deal. The deck has no fault."""

    @abstractmethod
    def arrange(self, setup: SetupT) -> Step[StateT, FaceDownT]:
        """Lay out a sandbox setup, or raise `Invalid` naming its field."""

    @abstractmethod
    def turn(self, state: StateT) -> int | None:
        """The seat to move; None after the end."""

    @abstractmethod
    def statuses(self, state: StateT) -> tuple[SeatStatus, ...]:
        """By seat. A seat is `finished` when it reached the game's goal before the end."""

    @abstractmethod
    def legal_actions(self, state: StateT) -> list[ActionT]:
        """What the seat to move may do. Never empty before the end."""

    @abstractmethod
    def apply(
        self, state: StateT, face_down: FaceDownT, action: ActionT
    ) -> Step[StateT, FaceDownT]:
        """Play an action of the seat to move, or raise `Refusal`."""

    @abstractmethod
    def preview(self, state: StateT, action: ActionT) -> tuple[Event, ...]:
        """The events that an action would cause. `Refusal` if it would turn a card over."""

    @abstractmethod
    def time_out(self, state: StateT, face_down: FaceDownT) -> Step[StateT, FaceDownT]:
        """End the turn of the seat to move, whose time ran out."""

    @abstractmethod
    def withdraw(self, state: StateT, face_down: FaceDownT, seat: int) -> Step[StateT, FaceDownT]:
        """Take a `playing` seat out, in or out of turn. With none left the match is `abandoned`."""

    @abstractmethod
    def stop(self, state: StateT, face_down: FaceDownT, reason: str) -> Step[StateT, FaceDownT]:
        """End the match now, ranking the seats as they stand."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> Wire:
        """All that a seat, or a spectator, needs to draw the table."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def choose(self, state: StateT, level: Level, luck: Random) -> ActionT:
        """A bot's action for the seat to move. The same arguments give the same choice."""

    # The coach's part. Its sentences are stored, so they name no player.

    def advice(self, state: StateT, action: ActionT) -> Text:
        """Why the seat to move should play this action, which is the strongest bot's choice."""
        return Text(
            "This is what the strongest bot would play in your place.",
            "C’est ce que le robot le plus fort jouerait à votre place.",
        )

    def regret(self, state: StateT, played: ActionT, better: ActionT) -> Text | None:
        """What was missed by not playing the strongest bot's choice. None if nothing was."""
        return Text(
            "From what could be seen, another move gave a better chance of winning.",
            "D’après ce qui était visible, un autre coup donnait plus de chances de gagner.",
        )

    def fortune(self, before: StateT, after: StateT, lucky: bool) -> Text:
        """What came up, when an action turned a card over."""
        if lucky:
            return Text("A lucky card came up.", "Une bonne carte est sortie.")
        return Text("An unlucky card came up.", "Une mauvaise carte est sortie.")

    def goal(self, state: StateT) -> Text:
        """What the chances are of."""
        return Text("Chance of winning", "Chances de gagner")

    def chances(self, state: StateT) -> Chances | None:
        """Each seat's chance of winning. With None, bots play the match out many times."""
        outcome = self.outcome(state)
        return shares(outcome.ranks) if outcome else None

    def reshuffled(self, state: StateT, face_down: FaceDownT, luck: Random) -> FaceDownT:
        """The face-down cards as they might lie, for all that the table knows.

        Their true order must not show in the result. By default, every tuple is shuffled.
        """
        return piles.reshuffled(face_down, luck)


AnyGame = Game[Any, Any, Any, Any, Any]


def bot_action(game: AnyGame, state: Any, level: Level, luck: Random) -> Action:
    """What a bot of any level plays, whether or not the game has that level."""
    action: Action = game.choose(state, level if level in game.bot_levels else "hard", luck)
    return action


def best_action(game: AnyGame, state: Any) -> Action:
    """The coach's choice. It depends on the state alone, so a hint and an analysis agree."""
    return bot_action(game, state, "expert", Random(0))


def may_be_rated(game: type[AnyGame], options: Strict) -> bool:
    rated = [preset.options for preset in game.presets.values() if preset.rated]
    return options in (game.types.options(), *rated)


def type_prefix(game: type[AnyGame]) -> str:
    """How the contract's types are named after a game: "Go Fish" has a `GoFishFrame`."""
    words = re.findall("[A-Za-z0-9]+", game.name if game.name.isascii() else fold(game.name))
    return "".join(word[0].upper() + word[1:] for word in words)
