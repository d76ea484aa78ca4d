"""The referee of Chabyrinthe."""

from random import Random

from msgspec.structs import replace

from api_schema.base import Refusal, Text
from games.rules.art import Picture
from games.rules.base import (
    LEVELS,
    Cards,
    Event,
    Game,
    Level,
    Outcome,
    SeatStatus,
    Step,
    Types,
    ranks,
)
from games.rules.chabyrinthe import actions, art, deal
from games.rules.chabyrinthe.bots import bot
from games.rules.chabyrinthe.bots.expert import Expert
from games.rules.chabyrinthe.captures import UNSEEN, win_cats
from games.rules.chabyrinthe.coach import chances, reasons
from games.rules.chabyrinthe.coach.foresight import Foresight
from games.rules.chabyrinthe.events import (
    ChabyrintheCell,
    ChabyrintheEvent,
    ChabyrintheGutterDrawn,
    ChabyrintheGutterInserted,
    ChabyrintheGutterReturned,
    ChabyrintheGutterRotated,
    ChabyrintheTurnBegan,
)
from games.rules.chabyrinthe.gutters import SHAPES, shape_of, turned, upright
from games.rules.chabyrinthe.lesson import LESSON
from games.rules.chabyrinthe.roof import roof_of
from games.rules.chabyrinthe.sentences import SENTENCES
from games.rules.chabyrinthe.state import ACTIONS_A_TURN, Piles, State
from games.rules.chabyrinthe.wire import (
    GUTTERS,
    PRESETS,
    ChabyrintheAction,
    ChabyrintheCat,
    ChabyrintheDrawGutter,
    ChabyrintheInsert,
    ChabyrintheOptions,
    ChabyrintheRotate,
    ChabyrintheSetup,
    ChabyrintheView,
    ChabyrintheWon,
    rows_of,
)
from games.rules.coaching import Chances
from games.rules.lot import Lot
from games.rules.words import Lexicon

STALE_ROUNDS = 30


class Chabyrinthe(Game[ChabyrintheOptions, ChabyrintheSetup, State, Piles, ChabyrintheAction]):
    id = "chabyrinthe"
    name = "Chabyrinthe"
    rules_version = 1
    min_seats = 1
    max_seats = 4
    turn_seconds = 60
    types = Types(
        options=ChabyrintheOptions,
        setup=ChabyrintheSetup,
        state=State,
        face_down=Piles,
        action=ChabyrintheAction,
        event=ChabyrintheEvent,
        view=ChabyrintheView,
    )
    faces = {"gutter": SHAPES, "cat": ("3", "4", "5")}
    synonyms = {
        "gutter": ("gouttière",),
        "cat": ("chat", "chat errant", "chats errants", "stray cat"),
        "elbow": ("coude",),
        "straight": ("droite", "droit", "ligne droite"),
        "tee": ("té", "t"),
        "double_elbow": ("double coude",),
        "bridge": ("pont",),
        "cross": ("croix", "croisement"),
    }
    decks = deal.DECKS
    refusals = (actions.ILLEGAL_MOVE,)
    sentences = SENTENCES
    presets = PRESETS
    lesson = LESSON
    bot_levels = LEVELS
    daily_goal = Text(
        "Bring every cat home, in as few rounds as you can.",
        "Ramenez tous les chats à la maison, en un minimum de tours.",
    )

    def __init__(
        self, seats: int, options: ChabyrintheOptions, cards: Cards, lexicon: Lexicon
    ) -> None:
        super().__init__(seats, options, cards, lexicon)
        self.roof = roof_of(options.size)

    @classmethod
    def artwork(cls) -> list[Picture]:
        return art.pictures()

    def deck_fault(self) -> Text | None:
        return deal.deck_fault(self.roof, self.pack("gutter"), self.pack("cat"))

    def deal(self, lot: Lot) -> Step[State, Piles]:
        gutters, cats = self.pack("gutter"), self.pack("cat")
        return self._open(deal.deal(self.roof, self.seats, gutters, cats, lot))

    def arrange(self, setup: ChabyrintheSetup) -> Step[State, Piles]:
        return self._open(deal.arrange(self.roof, self.seats, setup))

    def turn(self, state: State) -> int | None:
        return state.turn if state.reason is None else None

    def statuses(self, state: State) -> tuple[SeatStatus, ...]:
        return tuple(
            "withdrawn" if seat in state.withdrawn else "playing" for seat in range(self.seats)
        )

    def legal_actions(self, state: State) -> list[ChabyrintheAction]:
        return actions.legal(self.options, state)

    def apply(
        self, state: State, face_down: Piles, action: ChabyrintheAction
    ) -> Step[State, Piles]:
        actions.check(self.options, state, action)
        if isinstance(action, ChabyrintheDrawGutter):
            return self._draw(state, face_down)
        events: list[Event] = []
        if isinstance(action, ChabyrintheRotate):
            state, piles = self._rotate(state, action, events), face_down
        else:
            state, piles = self._insert(state, face_down, action, events)
        state, piles = win_cats(self.roof, state, piles, events)
        if not state.cats:
            return self._end(state, piles, events, "completed")
        if state.actions_left:
            return Step(state, piles, tuple(events), fresh_clock=False)
        return self._pass_turn(state, piles, events)

    def preview(self, state: State, action: ChabyrintheAction) -> tuple[Event, ...]:
        if isinstance(action, ChabyrintheDrawGutter):
            actions.check(self.options, state, action)
            raise Refusal(actions.ILLEGAL_MOVE, actions.NO_PREVIEW)
        return self.apply(state, Piles((), (UNSEEN,) * state.cats_left), action).events

    def time_out(self, state: State, face_down: Piles) -> Step[State, Piles]:
        actions.check_playing(state, state.turn)
        return self._pass_turn(state, face_down, [])

    def withdraw(self, state: State, face_down: Piles, seat: int) -> Step[State, Piles]:
        actions.check_playing(state, seat)
        state = replace(state, withdrawn=(*state.withdrawn, seat))
        staying = self.seats - len(state.withdrawn)
        if staying <= 1:
            return self._end(state, face_down, [], "forfeit" if staying else "abandoned")
        if seat == state.turn:
            return self._pass_turn(state, face_down, [])
        return Step(state, face_down, (), fresh_clock=False)

    def stop(self, state: State, face_down: Piles, reason: str) -> Step[State, Piles]:
        return self._end(state, face_down, [], reason)

    def view(self, state: State, seat: int | None) -> ChabyrintheView:
        return ChabyrintheView(
            size=self.roof.size,
            grid=rows_of(state.grid, self.roof.size),
            homes=state.homes,
            cats=tuple([ChabyrintheCat(*cat) for cat in state.cats]),
            held=None if state.held is None else GUTTERS[state.held],
            round=state.round,
            actions_left=state.actions_left,
            gutters_left=state.gutters_left,
            cats_left=state.cats_left,
            won=tuple(
                ChabyrintheWon(len(values), values if _may_count(state, seat, owner) else None)
                for owner, values in enumerate(state.won)
            ),
        )

    def running_scores(self, state: State, seat: int | None) -> tuple[int | None, ...]:
        return tuple(
            sum(values) if _may_count(state, seat, owner) else None
            for owner, values in enumerate(state.won)
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.reason is None:
            return None
        scores = tuple(sum(values) for values in state.won)
        stay = {seat: order for order, seat in enumerate(state.withdrawn)}
        merits = [(stay.get(seat, self.seats), score) for seat, score in enumerate(scores)]
        return Outcome(state.reason, ranks(merits), scores, state.round)

    def choose(self, state: State, level: Level, luck: Random) -> ChabyrintheAction:
        if level == "expert":
            return Expert(self.options, self.cards, state, luck).choose()
        return bot.choose(self.options, self.cards, state, level, luck)

    def advice(self, state: State, action: ChabyrintheAction) -> Text:
        return reasons.advice(Foresight(self), state, action)

    def regret(
        self, state: State, played: ChabyrintheAction, better: ChabyrintheAction
    ) -> Text | None:
        return reasons.regret(Foresight(self), state, played, better)

    def fortune(self, before: State, after: State, lucky: bool) -> Text:
        return reasons.fortune(after, lucky)

    def goal(self, state: State) -> Text:
        return reasons.goal(chances.par(state)) if self.seats == 1 else super().goal(state)

    def chances(self, state: State) -> Chances | None:
        if self.seats == 1:
            return (chances.alone(Foresight(self), state),)
        return super().chances(state) or chances.with_rivals(Foresight(self), state)

    def reshuffled(self, state: State, face_down: Piles, luck: Random) -> Piles:
        # Everyone saw which gutters went under the pile, and in which order.
        unseen = face_down.gutters[: state.gutters_left - len(state.buried)]
        mixed = super().reshuffled(state, Piles(unseen, face_down.cats), luck)
        return Piles(mixed.gutters + state.buried, mixed.cats)

    def _open(self, dealt: Step[State, Piles]) -> Step[State, Piles]:
        if not self.options.fair_start or self.seats == 1:
            return dealt
        return Step(replace(dealt.state, actions_left=1), dealt.face_down, dealt.events, True)

    def _draw(self, state: State, piles: Piles) -> Step[State, Piles]:
        held, rest = piles.gutters[0], piles.gutters[1:]
        buried = state.buried[1:] if len(state.buried) > len(rest) else state.buried
        state = replace(state, held=held, gutters_left=len(rest), buried=buried)
        drawn = ChabyrintheGutterDrawn(state.turn, GUTTERS[held])
        return Step(state, Piles(rest, piles.cats), (drawn,), fresh_clock=False)

    def _rotate(self, state: State, action: ChabyrintheRotate, events: list[Event]) -> State:
        cell = action.row * self.roof.size + action.col
        grid = self.roof.rotated(state.grid, cell, action.degrees // 90)
        events.append(
            ChabyrintheGutterRotated(
                state.turn, action.row, action.col, action.degrees, GUTTERS[grid[cell]]
            )
        )
        left = state.actions_left - 1
        rotated = (cell, action.degrees // 90) if left and self.options.fair_start else None
        return replace(state, grid=grid, actions_left=left, rotated=rotated)

    def _insert(
        self, state: State, piles: Piles, action: ChabyrintheInsert, events: list[Event]
    ) -> tuple[State, Piles]:
        assert state.held is not None
        roof, slot = self.roof, action.slot
        gutter = turned(state.held, action.degrees // 90)
        grid, ejected = roof.slid(state.grid, slot, gutter)
        cells = tuple([ChabyrintheCell(*divmod(cell, roof.size)) for cell in roof.lines[slot]])
        events.append(
            ChabyrintheGutterInserted(
                state.turn, slot, GUTTERS[gutter], cells, GUTTERS[ejected], roof.facing(slot)
            )
        )
        state = replace(state, grid=grid, inserted=True, actions_left=state.actions_left - 1)
        return _bury(state, piles, ejected)

    def _pass_turn(self, state: State, piles: Piles, events: list[Event]) -> Step[State, Piles]:
        state, piles = _let_go(state, piles, events)
        seat = (state.turn + 1) % self.seats
        while seat in state.withdrawn:
            seat = (seat + 1) % self.seats
        round_over = seat <= state.turn
        if round_over and state.round - state.last_win >= STALE_ROUNDS:
            return self._end(state, piles, events, "stalemate")
        state = replace(
            state,
            turn=seat,
            round=state.round + round_over,
            actions_left=ACTIONS_A_TURN,
            inserted=False,
            rotated=None,
        )
        return Step(state, piles, (*events, ChabyrintheTurnBegan(seat, state.round)), True)

    def _end(
        self, state: State, piles: Piles, events: list[Event], reason: str
    ) -> Step[State, Piles]:
        state, piles = _let_go(state, piles, events)
        return Step(replace(state, actions_left=0, reason=reason), piles, tuple(events), True)


def _may_count(state: State, viewer: int | None, owner: int) -> bool:
    """Won cats lie face down until the end."""
    return state.reason is not None or owner == viewer


def _let_go(state: State, piles: Piles, events: list[Event]) -> tuple[State, Piles]:
    if state.held is None:
        return state, piles
    events.append(ChabyrintheGutterReturned(state.turn, GUTTERS[state.held]))
    return _bury(state, piles, state.held)


def _bury(state: State, piles: Piles, gutter: int) -> tuple[State, Piles]:
    """Put a gutter under the pile, which leaves the player's hand empty."""
    card = upright(shape_of(gutter))
    state = replace(
        state, held=None, gutters_left=state.gutters_left + 1, buried=(*state.buried, card)
    )
    return state, Piles((*piles.gutters, card), piles.cats)
