"""Carrefour as the service sees it. Only this module handles the face-down cards in play."""

from itertools import islice
from random import Random
from typing import assert_never

from msgspec.structs import replace

from api_schema.base import Text
from games.rules.art import Picture
from games.rules.base import LEVELS, Cards, Event, Game, Level, Outcome, SeatStatus, Step, Types
from games.rules.carrefour import actions, art, dealing, refusals, turns
from games.rules.carrefour.actions import CarrefourAction
from games.rules.carrefour.bots.bot import Bot, choose_capital
from games.rules.carrefour.bots.expert import Expert
from games.rules.carrefour.bots.skills import SKILLS
from games.rules.carrefour.cards import CAPITAL_JOKER, DEFAULT_DECK, FACES, JOKER, PILES
from games.rules.carrefour.coach import chances, reasons
from games.rules.carrefour.coach.race import Race, race_at
from games.rules.carrefour.events import CarrefourEvent
from games.rules.carrefour.lesson import LESSON
from games.rules.carrefour.referee import Lay, Referee
from games.rules.carrefour.sentences import SENTENCES
from games.rules.carrefour.state import FaceDown, State, swapped
from games.rules.carrefour.terms import PRESETS, CarrefourOptions, CarrefourSetup, quota
from games.rules.carrefour.view import CarrefourView, show
from games.rules.coaching import Chances
from games.rules.lot import Lot
from games.rules.words import Lexicon


class Carrefour(Game[CarrefourOptions, CarrefourSetup, State, FaceDown, CarrefourAction]):
    id = "carrefour"
    name = "Carrefour"
    rules_version = 1
    min_seats = 2
    max_seats = 4
    turn_seconds = 15
    types = Types(
        options=CarrefourOptions,
        setup=CarrefourSetup,
        state=State,
        face_down=FaceDown,
        action=CarrefourAction,
        event=CarrefourEvent,
        view=CarrefourView,
    )
    faces = FACES
    synonyms = {
        "capital": ("majuscule", "maj", "capitale", "upper case"),
        "small": ("minuscule", "min", "lower case"),
        CAPITAL_JOKER: ("joker", "joker majuscule", "capital joker"),
        JOKER: ("joker", "joker minuscule", "small joker"),
    }
    decks = {"default": DEFAULT_DECK}
    refusals = refusals.CODES
    sentences = SENTENCES
    presets = PRESETS
    lesson = LESSON
    bot_levels = LEVELS
    daily_goal = Text(
        "Make your four words before the bot, in as few rounds as you can.",
        "Formez vos quatre mots avant le robot, en un minimum de tours.",
    )

    def __init__(
        self, seats: int, options: CarrefourOptions, cards: Cards, lexicon: Lexicon
    ) -> None:
        super().__init__(seats, options, cards, lexicon)
        free = options.placement == "free" or not options.hints
        self.referee = Referee(lexicon, quota(seats, options), free, options.play_on, options.hints)

    @classmethod
    def artwork(cls) -> list[Picture]:
        return art.pictures()

    @classmethod
    def daily_merit(cls, outcome: Outcome) -> tuple[int, int, int]:
        # It is a race. Those who did not finish are told apart by how far they got.
        finished = outcome.reason == "completed" and outcome.ranks[0] == 1
        return (1, -outcome.rounds, outcome.scores[0]) if finished else (0, outcome.scores[0], 0)

    def dealt(self, state: State, seat: int) -> dict[str, str]:
        return {"capital": state.tables[seat].capital}

    def deck_fault(self) -> Text | None:
        return dealing.deck_fault(self.seats, self.options, self.cards, self.lexicon)

    def deal(self, lot: Lot) -> Step[State, FaceDown]:
        capitals = "".join(lot.shuffled(self._capitals()))
        small = "".join(lot.shuffled(self.pack("small")))
        piles = tuple(small[pile::PILES] for pile in range(PILES))
        return dealing.lay_out(self.seats, capitals, piles)

    def arrange(self, setup: CarrefourSetup) -> Step[State, FaceDown]:
        return dealing.arrange(self.seats, setup, self.lexicon)

    def turn(self, state: State) -> int | None:
        return None if state.reason else state.seat

    def statuses(self, state: State) -> tuple[SeatStatus, ...]:
        return tuple(
            "finished" if table.finished else "withdrawn" if table.withdrawn else "playing"
            for table in state.tables
        )

    def legal_actions(self, state: State) -> list[CarrefourAction]:
        return self.referee.legal_actions(state)

    def apply(
        self, state: State, face_down: FaceDown, action: CarrefourAction
    ) -> Step[State, FaceDown]:
        self.referee.check_moment(state, action)
        match action:
            case actions.CarrefourDraw(pile):
                cards = face_down.piles[pile]
                after, events = self.referee.draw(state, pile, cards[0])
                rest = replace(face_down, piles=swapped(face_down.piles, pile, cards[1:]))
                return Step(after, rest, events, fresh_clock=False)
            case actions.CarrefourRefuseCapital():
                after, events = self.referee.refuse_capital(state, face_down.capitals[0])
                face_down = replace(face_down, capitals=face_down.capitals[1:])
            case _:
                after, events = self._play_face_up(state, action)
        return Step(after, face_down, events, fresh_clock=True)

    def preview(self, state: State, action: CarrefourAction) -> tuple[Event, ...]:
        self.referee.check_moment(state, action)
        events = self._play_face_up(state, action)[1]
        return events[:1] if self.conceals_result(action) else events

    def conceals_result(self, action: CarrefourAction) -> bool:
        # Whatever follows the laying of a card, even whose turn it is, tells if it made a word.
        return isinstance(action, Lay) and not self.options.hints

    def _play_face_up(self, state: State, action: CarrefourAction) -> turns.Change:
        match action:
            case actions.CarrefourPlace():
                return self.referee.place(state, action)
            case actions.CarrefourTake():
                return self.referee.take(state, action)
            case actions.CarrefourDiscard():
                return self.referee.discard(state)
            case actions.CarrefourScrap(arm):
                return self.referee.scrap(state, arm)
            case actions.CarrefourPass():
                return self.referee.pass_turn(state)
            case actions.CarrefourKeepCapital():
                return self.referee.keep_capital(state)
            case actions.CarrefourDraw() | actions.CarrefourRefuseCapital():
                raise refusals.illegal_move(refusals.TURNS_A_CARD)
            case _:
                assert_never(action)

    def time_out(self, state: State, face_down: FaceDown) -> Step[State, FaceDown]:
        if not state.round:
            return self.apply(state, face_down, actions.CarrefourKeepCapital())
        if state.held:
            return self.apply(state, face_down, actions.CarrefourDiscard())
        if not any(state.piles):
            return self.apply(state, face_down, actions.CarrefourPass())
        fullest = state.piles.index(max(state.piles))
        drawn = self.apply(state, face_down, actions.CarrefourDraw(fullest))
        after, events = self.referee.discard(drawn.state)
        return Step(after, drawn.face_down, drawn.events + events, fresh_clock=True)

    def withdraw(self, state: State, face_down: FaceDown, seat: int) -> Step[State, FaceDown]:
        if state.reason:
            raise refusals.illegal_move(refusals.OVER)
        if not state.tables[seat].playing:
            raise refusals.illegal_move(refusals.NOT_PLAYING)
        after, events = turns.withdraw(state, seat, self.options.play_on)
        return Step(after, face_down, events, fresh_clock=self.turn(after) != state.seat)

    def stop(self, state: State, face_down: FaceDown, reason: str) -> Step[State, FaceDown]:
        # A win stands, even if everyone walks away before the lower ranks are settled.
        if reason == "abandoned" and any(table.finished for table in state.tables):
            reason = "completed"
        return Step(replace(state, reason=reason), face_down, (), fresh_clock=True)

    def view(self, state: State, seat: int | None) -> CarrefourView:
        return show(state, self.referee)

    def running_scores(self, state: State, seat: int | None) -> tuple[int, ...]:
        return tuple([table.score for table in state.tables])

    def outcome(self, state: State) -> Outcome | None:
        return turns.outcome(state) if state.reason else None

    def choose(self, state: State, level: Level, luck: Random) -> CarrefourAction:
        if not state.round:
            return choose_capital(state, SKILLS[level])
        kind = Expert if level == "expert" else Bot
        bot = kind(state, SKILLS[level], self.referee.quota, self.cards["small"], self.lexicon)
        return bot.choose(luck)

    def advice(self, state: State, action: CarrefourAction) -> Text:
        return reasons.advice(self.race(state), state, action)

    def regret(self, state: State, played: CarrefourAction, better: CarrefourAction) -> Text | None:
        return reasons.regret(self.race(state), state, played, better)

    def fortune(self, before: State, after: State, lucky: bool) -> Text:
        return reasons.fortune(after.held or after.tables[before.seat].capital, lucky)

    def chances(self, state: State) -> Chances:
        return super().chances(state) or chances.of(self.race(state), state)

    def reshuffled(self, state: State, face_down: FaceDown, luck: Random) -> FaceDown:
        def mixed(cards: str) -> str:
            return "".join(luck.sample(sorted(cards), len(cards)))

        small = iter(mixed("".join(face_down.piles)))
        piles = tuple("".join(islice(small, size)) for size in state.piles)
        return FaceDown(mixed(face_down.capitals), piles)

    def race(self, state: State) -> Race:
        deck = tuple(sorted(self.cards.get("small", {}).items()))
        return race_at(state.tables, any(state.piles) or bool(state.held), deck, self.referee)

    def _capitals(self) -> list[str]:
        return [card for card in self.pack("capital") if dealing.dealable(card, self.options)]
