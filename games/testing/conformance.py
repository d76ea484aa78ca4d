"""What every game must do, at every number of seats and with every option."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, product
from random import Random
from types import GenericAlias
from typing import Any, ClassVar

import msgspec
import pytest

from api_schema.base import Refusal, Strict
from games.coach.chances import expected
from games.lexicon import french
from games.rules.base import (
    LEVELS,
    Action,
    AnyGame,
    Event,
    Game,
    Level,
    Step,
    best_action,
    bot_action,
    members,
    ranks,
    type_prefix,
)
from games.rules.coaching import shares
from games.rules.lot import Lot
from games.testing.lessons import play_through
from games.testing.values import every

AnyStep = Step[Any, Any]

LONGEST_MATCH = 20_000
# The service keeps these for the events that it has, and those that it may add.
SERVICE_EVENTS = ("timed_out", "seat_", "match_", "clock_")


class Playout:
    """A seeded match of random play. Kinds of action are picked evenly, so that all occur."""

    def __init__(self, rules: type[AnyGame], seats: int, options: Strict) -> None:
        seed = f"{rules.id}-{_label((seats, options))}"
        self.luck = luck = Random(seed)
        deck = rules.decks[luck.choice(sorted(rules.decks))]
        self.game = game = rules(seats, options, deck, french.load())
        self.steps = [game.deal(Lot(seed))]
        self.actions: list[Any] = []
        while game.turn((step := self.steps[-1]).state) is not None:
            assert len(self.steps) < LONGEST_MATCH
            legal = game.legal_actions(step.state)
            kind = luck.choice(list(dict.fromkeys(map(type, legal))))
            self.actions.append(luck.choice([action for action in legal if type(action) is kind]))
            self.steps.append(game.apply(step.state, step.face_down, self.actions[-1]))

    def moments(self, how_many: int) -> list[AnyStep]:
        """The deal, and some other steps before the end."""
        others = self.steps[1:-1]
        return [self.steps[0], *self.luck.sample(others, min(how_many - 1, len(others)))]


def _label(terms: tuple[int, Strict]) -> str:
    return "-".join(map(str, (terms[0], *msgspec.structs.astuple(terms[1]))))


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def round_trip(value: object, kind: Any) -> Any:
    return decoder(kind).decode(msgspec.json.encode(value))


def attempt(act: Callable[..., Any], *arguments: object) -> Any:
    try:
        return act(*arguments)
    except Refusal as refusal:
        return {"code": refusal.code, "detail": refusal.detail, **refusal.extra}


def refused(result: object) -> bool:
    return isinstance(result, dict)


class Conformance:
    """Subclass it as `Test...`, set `game`, and write the three methods that it lacks."""

    game: ClassVar[type[AnyGame]]
    # The reasons with which a match may end when nobody leaves it.
    endings: ClassVar[tuple[str, ...]] = ("completed", "stalemate")

    def cards(self, state: Any, face_down: Any) -> Counter[Any]:
        """Every card of a match, wherever it lies."""
        raise NotImplementedError

    def shuffled(self, face_down: Any, luck: Random) -> Any:
        """The same face-down cards, in another order."""
        raise NotImplementedError

    def sandbox_setup(self, view: dict[str, Any], face_down: Any) -> dict[str, Any]:
        """The setup, as JSON, that deals this first view and these face-down cards."""
        raise NotImplementedError

    def every_options(self) -> Sequence[Strict]:
        return every(self.game, self.game.types.options)

    def foretold(self, game: AnyGame, action: Action, events: Sequence[Event]) -> Sequence[Event]:
        """Those of an action's events that its preview gives."""
        return events

    def every_action(self) -> Sequence[Action]:
        """Legal or not."""
        structs = members(self.game.types.action)
        return [action for struct in structs for action in every(self.game, struct)]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "playout" in metafunc.fixturenames:
            seats = range(self.game.min_seats, self.game.max_seats + 1)
            terms = list(product(seats, self.every_options()))
            metafunc.parametrize("played", terms, indirect=True, ids=_label, scope="class")

    @pytest.fixture(scope="class")
    @classmethod
    def played(cls, request: pytest.FixtureRequest) -> Playout:
        return Playout(cls.game, *request.param)

    @pytest.fixture
    def playout(self, played: Playout, request: pytest.FixtureRequest) -> Playout:
        played.luck = Random(request.node.name)
        return played

    def _check(self, playout: Playout, step: AnyStep) -> None:
        """What holds after any step."""
        game, types, state = playout.game, playout.game.types, step.state
        first = playout.steps[0]
        assert self.cards(state, step.face_down) == self.cards(first.state, first.face_down)
        assert round_trip(state, types.state) == state
        assert round_trip(step.face_down, types.face_down) == step.face_down
        assert round_trip(step.events, GenericAlias(list, types.event)) == list(step.events)
        turn = game.turn(state)
        view = game.view(state, turn)
        assert round_trip(view, types.view) == view
        statuses, outcome = game.statuses(state), game.outcome(state)
        assert len(statuses) == game.seats
        if outcome is None:
            assert turn is not None
            assert statuses[turn] == "playing"
            return
        assert (turn, game.legal_actions(state)) == (None, [])
        assert len(outcome.scores) == len(outcome.ranks) == game.seats
        assert outcome.ranks == ranks([(-rank,) for rank in outcome.ranks])
        by_status = list(zip(statuses, outcome.ranks, strict=True))
        gone = [rank for status, rank in by_status if status == "withdrawn"]
        stayed = [rank for status, rank in by_status if status != "withdrawn"]
        assert max(stayed, default=0) < min(gone, default=game.seats + 1)

    def test_a_match_ends_keeps_its_cards_and_survives_being_stored(self, playout: Playout) -> None:
        for step in [*playout.moments(25), playout.steps[-1]]:
            self._check(playout, step)
        outcome = playout.game.outcome(playout.steps[-1].state)
        assert outcome
        assert outcome.reason in self.endings

    def test_exactly_the_legal_actions_are_accepted(self, playout: Playout) -> None:
        game = playout.game
        for step in [*playout.moments(4), playout.steps[-1]]:
            legal = game.legal_actions(step.state)
            assert len(set(legal)) == len(legal)
            applied = set()
            for action in self.every_action():
                result = attempt(game.apply, step.state, step.face_down, action)
                if refused(result):
                    assert result["code"] in game.refusals
                    assert result["detail"].en != result["detail"].fr
                else:
                    applied.add(action)
            assert applied == set(legal)

    def test_a_preview_tells_what_the_action_does_but_for_face_down_cards(
        self, playout: Playout
    ) -> None:
        game = playout.game
        for before, action, after in zip(
            playout.steps, playout.actions[:150], playout.steps[1:], strict=False
        ):
            preview = attempt(game.preview, before.state, action)
            if refused(preview):
                assert after.face_down != before.face_down
                continue
            told = msgspec.to_builtins(preview)
            done = msgspec.to_builtins(self.foretold(game, action, after.events))
            for foretold, event in zip(told, done, strict=True):
                known = {name: value for name, value in foretold.items() if value is not None}
                assert event == event | known
            assert told == done or after.face_down != before.face_down

    def test_the_order_of_face_down_cards_changes_nothing_until_one_is_turned_over(
        self, playout: Playout
    ) -> None:
        game, luck = playout.game, playout.luck
        for step in playout.moments(6):
            other = self.shuffled(step.face_down, luck)
            legal = game.legal_actions(step.state)
            for action in luck.choices(self.every_action(), k=20) + luck.choices(legal, k=6):
                preview = attempt(game.preview, step.state, action)
                one = attempt(game.apply, step.state, step.face_down, action)
                two = attempt(game.apply, step.state, other, action)
                if refused(one):
                    assert one == two == preview
                elif preview == one.events:
                    assert (one.state, one.events) == (two.state, two.events)

    def test_deals_that_differ_only_face_down_look_the_same_to_players_and_bots(
        self, playout: Playout
    ) -> None:
        game, dealt = playout.game, playout.steps[0]
        view = msgspec.to_builtins(game.view(dealt.state, None))
        other = self.shuffled(dealt.face_down, playout.luck)
        twin = game.arrange(msgspec.convert(self.sandbox_setup(view, other), game.types.setup))
        assert twin.face_down == other != dealt.face_down
        # Views, legal lists, previews and bots are handed the state and nothing else.
        assert (twin.state, twin.events) == (dealt.state, dealt.events)

    @pytest.mark.parametrize("level", LEVELS)
    def test_a_bot_plays_a_legal_action_and_the_same_one_on_another_node(
        self, playout: Playout, level: Level
    ) -> None:
        game = playout.game
        state = playout.luck.choice(playout.steps[:-1][:80]).state
        action = bot_action(game, state, level, Random(1))
        assert action in game.legal_actions(state)
        elsewhere = type(game)(game.seats, game.options, game.cards, game.lexicon)
        stored = round_trip(state, game.types.state)
        assert bot_action(elsewhere, stored, level, Random(1)) == action

    def test_a_match_of_nothing_but_time_outs_ends(self, playout: Playout) -> None:
        game, step = playout.game, playout.moments(2)[-1]
        for turns in count():
            step = game.time_out(step.state, step.face_down)
            assert step.fresh_clock
            if turns < 5 or game.outcome(step.state):
                self._check(playout, step)
            if game.outcome(step.state):
                break
            assert turns < LONGEST_MATCH

    def test_seats_may_leave_at_any_moment_in_any_order(self, playout: Playout) -> None:
        game = playout.game
        for step in playout.moments(5):
            while (turn := game.turn(step.state)) is not None:
                playing = [
                    s for s, status in enumerate(game.statuses(step.state)) if status == "playing"
                ]
                seat = playout.luck.choice(playing)
                step = game.withdraw(step.state, step.face_down, seat)
                self._check(playout, step)
                assert game.statuses(step.state)[seat] == "withdrawn"
                if game.outcome(step.state) is None:
                    assert step.fresh_clock == (seat == turn)
                    assert game.legal_actions(step.state)

    def test_a_match_can_be_stopped_at_any_moment(self, playout: Playout) -> None:
        game = playout.game
        for before in playout.moments(5):
            step = game.stop(before.state, before.face_down, "aborted")
            self._check(playout, step)
            outcome = game.outcome(step.state)
            assert outcome
            assert outcome.reason == "aborted"

    def test_a_seed_gives_one_deal_and_every_shipped_deck_can_be_dealt(
        self, playout: Playout
    ) -> None:
        game = playout.game
        assert game.deal(Lot("a")) == game.deal(Lot("a")) != game.deal(Lot("b"))
        for cards in game.decks.values():
            assert type(game)(game.seats, game.options, cards, game.lexicon).deck_fault() is None

    def test_running_scores_end_as_the_outcome_has_them(self, playout: Playout) -> None:
        game, last = playout.game, playout.steps[-1].state
        outcome = game.outcome(last)
        assert outcome
        for seat in (None, *range(game.seats)):
            assert game.running_scores(last, seat) == outcome.scores
            assert len(game.running_scores(playout.steps[0].state, seat)) == game.seats

    def test_the_lesson_can_be_played_through(self) -> None:
        for chapter in self.game.lesson:
            play_through(self.game, chapter)

    def test_the_coach_shuffles_the_face_down_cards_without_a_look_at_their_order(
        self, playout: Playout
    ) -> None:
        game, dealt = playout.game, playout.steps[0]
        twin = self.shuffled(dealt.face_down, playout.luck)
        mixed = game.reshuffled(dealt.state, dealt.face_down, Random(1))
        blind = mixed == game.reshuffled(dealt.state, twin, Random(1))
        varied = mixed != game.reshuffled(dealt.state, dealt.face_down, Random(2))
        if not (blind and varied) and type(game).reshuffled is Game.reshuffled:
            # A game that was written before the coach must still pass.
            pytest.skip("Write `reshuffled` for these piles, or analyses will judge with hindsight")
        assert blind
        assert varied
        for step in playout.moments(3):
            mixed = game.reshuffled(step.state, step.face_down, playout.luck)
            self._check(playout, Step(step.state, mixed, (), fresh_clock=False))

    def test_the_coach_has_chances_and_sentences_at_every_size_of_table(self) -> None:
        for seats in range(self.game.min_seats, self.game.max_seats + 1):
            playout = Playout(self.game, seats, self.game.types.options())
            game, last = playout.game, playout.steps[-1]
            outcome = game.outcome(last.state)
            assert outcome
            assert seats == 1 or expected(game, last) == shares(outcome.ranks)
            for at in playout.luck.sample(range(len(playout.actions)), 2):
                before, played, after = (
                    playout.steps[at],
                    playout.actions[at],
                    playout.steps[at + 1],
                )
                chances = expected(game, before)
                assert len(chances) == seats
                assert all(0 <= chance <= 1 for chance in chances)
                assert seats == 1 or sum(chances) == pytest.approx(1)
                better = best_action(game, before.state)
                said = [game.goal(before.state), game.advice(before.state, better)]
                if better != played:
                    said += filter(None, [game.regret(before.state, played, better)])
                if after.face_down != before.face_down:
                    said += [game.fortune(before.state, after.state, way) for way in (True, False)]
                assert all(text.en and text.fr and text.en != text.fr for text in said)

    def test_an_empty_deck_has_a_fault(self) -> None:
        game = self.game
        assert game(game.min_seats, game.types.options(), {}, french.load()).deck_fault()

    def test_what_is_published_is_named_for_its_game_and_described(self) -> None:
        types = self.game.types
        published = [types.options, types.setup, types.action, types.event, types.view]
        for name, schema in msgspec.json.schema_components(published)[1].items():
            assert name.startswith(type_prefix(self.game))
            assert schema.get("description"), f"{name} needs a docstring"

    def test_no_action_or_event_takes_a_type_that_the_service_keeps(self) -> None:
        structs = members(self.game.types.action) + members(self.game.types.event)
        tags = [struct.__struct_config__.tag for struct in structs]
        assert len(tags) == len(set(tags))
        assert not [tag for tag in tags if tag.startswith(SERVICE_EVENTS)]
