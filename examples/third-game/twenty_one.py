"""Twenty-One: draw from a face-down pile, then stand to score your hand. Over 21 scores nothing."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from api_schema.base import Invalid, Refusal, Strict, Text, Wire
from games.rules.base import Action, Event, Game, Level, Outcome, SeatStatus, Step, Types, ranks
from games.rules.lessons import Chapter, Task
from games.rules.lot import Lot

ROUNDS = 3
NOT_NOW = Text("You cannot do this now.", "Vous ne pouvez pas le faire maintenant.")
TOO_FEW = Text("the cards could run out.", "les cartes pourraient manquer.")


class TwentyOneOptions(Strict, frozen=True):
    """The rules that a lobby may choose."""

    exact_bonus: bool = False


class TwentyOnePile(Strict, frozen=True):
    """The face-down cards, from the top."""

    cards: tuple[int, ...]


class TwentyOneTable(Wire, frozen=True):
    """All that the players have seen. `hand` belongs to the seat to move."""

    scores: tuple[int, ...]
    hand: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    withdrawn: tuple[int, ...] = ()
    seat: int = 0
    round: int = 1
    ending: str | None = None


class TwentyOneHit(Action, frozen=True, tag="hit"):
    """Draw a card."""


class TwentyOneStand(Action, frozen=True, tag="stand"):
    """End your turn, and score your hand."""


class TwentyOneDealt(Event, frozen=True, tag="card_dealt"):
    """A seat drew a card."""

    seat: int
    card: int


class TwentyOneScored(Event, frozen=True, tag="hand_scored"):
    """A seat's turn ended."""

    seat: int
    points: int


Table = TwentyOneTable
Pile = TwentyOnePile
Move = TwentyOneHit | TwentyOneStand

_NUDGE = Text("Not this time.", "Pas cette fois.")
FIRST_HAND = Chapter(
    title=Text("A first hand", "Une première main"),
    seats=1,
    options=TwentyOneOptions(),
    setup=Pile((10,) * 32 + tuple(range(1, 10)) * 8),
    steps=(
        Task(Text("Draw a card.", "Piochez une carte."), (TwentyOneHit(),), _NUDGE),
        Task(Text("Draw another.", "Encore une."), (TwentyOneHit(),), _NUDGE, ("/hand",)),
        Task(Text("20! Stop there.", "20 ! Restez-en là."), (TwentyOneStand(),), _NUDGE),
    ),
    ending=Text("Over 21, you would have scored nothing.", "Au-delà de 21, on ne marque rien."),
)


class TwentyOne(Game[TwentyOneOptions, Pile, Table, Pile, Move]):
    id, name, rules_version = "twenty_one", "Twenty-One", 1
    min_seats, max_seats, turn_seconds = 1, 4, 30
    faces = {"number": tuple(map(str, range(1, 11)))}
    decks = {"default": {"number": dict.fromkeys(faces["number"], 8) | {"10": 32}}}
    refusals = ("illegal_move",)
    lesson = (FIRST_HAND,)
    types = Types(
        options=TwentyOneOptions,
        setup=Pile,
        state=Table,
        face_down=Pile,
        action=Move,
        event=TwentyOneDealt | TwentyOneScored,
        view=Table,
    )

    def deck_fault(self) -> Text | None:
        # No hand is worth more than 21 + 10.
        return TOO_FEW if sum(map(int, self.pack("number"))) < 31 * ROUNDS * self.seats else None

    def deal(self, lot: Lot) -> Step[Table, Pile]:
        return self.arrange(Pile(tuple(map(int, lot.shuffled(self.pack("number"))))))

    def arrange(self, setup: Pile) -> Step[Table, Pile]:
        if self.deck_fault() or sorted(map(str, setup.cards)) != sorted(self.pack("number")):
            raise Invalid("cards", Text("must be a whole deck", "doit être un paquet complet"))
        return Step(Table((0,) * self.seats), setup, (), fresh_clock=True)

    def turn(self, state: Table) -> int | None:
        return None if state.ending else state.seat

    def statuses(self, state: Table) -> tuple[SeatStatus, ...]:
        return tuple("withdrawn" if s in state.withdrawn else "playing" for s in range(self.seats))

    def legal_actions(self, state: Table) -> list[Move]:
        return [] if state.ending else [TwentyOneHit(), TwentyOneStand()]

    def apply(self, state: Table, face_down: Pile, action: Move) -> Step[Table, Pile]:
        if state.ending:
            raise Refusal("illegal_move", NOT_NOW)
        if isinstance(action, TwentyOneStand):
            return self.time_out(state, face_down)
        card, pile = face_down.cards[0], Pile(face_down.cards[1:])
        state, dealt = replace(state, hand=(*state.hand, card)), TwentyOneDealt(state.seat, card)
        if sum(state.hand) > 21:
            return self._end_turn(state, pile, 0, dealt)
        return Step(state, pile, (dealt,), fresh_clock=False)

    def preview(self, state: Table, action: Move) -> tuple[Event, ...]:
        if isinstance(action, TwentyOneHit):
            raise Refusal("illegal_move", NOT_NOW)
        return self.apply(state, Pile(()), action).events

    def time_out(self, state: Table, face_down: Pile) -> Step[Table, Pile]:
        bonus = 10 if self.options.exact_bonus and sum(state.hand) == 21 else 0
        return self._end_turn(state, face_down, sum(state.hand) + bonus)

    def withdraw(self, state: Table, face_down: Pile, seat: int) -> Step[Table, Pile]:
        state = replace(state, withdrawn=(*state.withdrawn, seat))
        playing = self.seats - len(state.withdrawn)
        if playing < 2:
            return self.stop(state, face_down, "forfeit" if playing else "abandoned")
        if seat == state.seat:
            return self._end_turn(state, face_down, 0)
        return Step(state, face_down, (), fresh_clock=False)

    def stop(self, state: Table, face_down: Pile, reason: str) -> Step[Table, Pile]:
        return Step(replace(state, ending=reason), face_down, (), fresh_clock=False)

    def view(self, state: Table, seat: int | None) -> Table:
        return state

    def outcome(self, state: Table) -> Outcome | None:
        if not state.ending:
            return None
        merits = [(s not in state.withdrawn, score) for s, score in enumerate(state.scores)]
        return Outcome(state.ending, ranks(merits), state.scores, state.round)

    def choose(self, state: Table, level: Level, luck: Random) -> Move:
        held = sum(state.hand)
        # The hard bot counts cards. It knows which are left, but not their order.
        left = Counter(map(int, self.pack("number"))) - Counter(state.hand + state.discards)
        hope = sum(held + card for card in left.elements() if held + card <= 21) / left.total()
        hits = {"easy": luck.random() < 0.7, "medium": held < 16, "hard": hope > held}
        return TwentyOneHit() if hits[level] else TwentyOneStand()

    def _end_turn(self, state: Table, pile: Pile, points: int, *events: Event) -> Step[Table, Pile]:
        seat, scores = state.seat, list(state.scores)
        scores[seat] += points
        state = replace(state, scores=tuple(scores), hand=(), discards=state.discards + state.hand)
        playing = [s for s in range(self.seats) if s not in state.withdrawn]
        if later := [s for s in playing if s > seat]:
            state = replace(state, seat=later[0])
        elif state.round < ROUNDS:
            state = replace(state, seat=playing[0], round=state.round + 1)
        else:
            state = replace(state, ending="completed")
        return Step(state, pile, (*events, TwentyOneScored(seat, points)), fresh_clock=True)
