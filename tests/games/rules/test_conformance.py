"""What every registered game must do, at every seat count and with every option."""

from functools import cache
from itertools import count, product
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from api_schema.base import Refusal
from games.lexicon import french
from games.rules.base import Level, ranks
from games.rules.lot import Lot
from games.rules.registry import GAMES
from tests.games.rules.kits import KITS

LONGEST_MATCH = 20_000
SERVICE_EVENTS = ("timed_out", "seat_", "match_", "clock_")


def values(rules, kind):
    """Every value of a field's type. Text stands for a card."""
    match kind:
        case inspect.Metadata():
            return values(rules, kind.type)
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return kind.values
        case inspect.IntType():
            return range(kind.ge, kind.le + 1, kind.multiple_of or 1)
        case inspect.StrType():
            return sorted({face for faces in rules.faces.values() for face in faces})
    raise NotImplementedError(kind)


@cache
def every(rules, struct):
    """Every readable value of a struct. Fields that may be left unset are."""
    defaults = {field.name: field.default for field in msgspec.structs.fields(struct)}
    fields = [f for f in inspect.type_info(struct).fields if defaults[f.name] is not msgspec.UNSET]
    found = []
    for choice in product(*(values(rules, field.type) for field in fields)):
        given = dict(zip((field.name for field in fields), choice, strict=True))
        try:
            found.append(msgspec.convert(given, struct))
        except msgspec.ValidationError:
            continue
    return found


def every_action(game):
    rules = type(game)
    return [action for struct in get_args(rules.types.action) for action in every(rules, struct)]


TERMS = {
    f"{rules.id}-{seats}-{'-'.join(map(str, msgspec.structs.astuple(options)))}": (
        rules,
        seats,
        options,
    )
    for rules in GAMES.values()
    for seats in range(rules.min_seats, rules.max_seats + 1)
    for options in every(rules, rules.types.options)
}
each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


class Playout:
    """A seeded match of random play. Kinds of action are picked evenly, so that all occur."""

    def __init__(self, name):
        rules, seats, options = TERMS[name]
        self.luck = luck = Random(name)
        self.kit = KITS[rules.id]
        deck = rules.decks[luck.choice(sorted(rules.decks))]
        self.game = game = rules(seats, options, deck, french.load())
        self.steps, self.actions = [game.deal(Lot(name))], []
        while game.turn((step := self.steps[-1]).state) is not None:
            assert len(self.steps) < LONGEST_MATCH
            legal = game.legal_actions(step.state)
            kind = luck.choice(list(dict.fromkeys(map(type, legal))))
            self.actions.append(luck.choice([action for action in legal if type(action) is kind]))
            self.steps.append(game.apply(step.state, step.face_down, self.actions[-1]))

    def moments(self, how_many):
        """The deal, and some other steps before the end."""
        return [self.steps[0], *self.luck.sample(self.steps[1:-1], how_many - 1)]

    def check(self, step):
        """What holds after any step."""
        game, types, state = self.game, self.game.types, step.state
        first = self.steps[0]
        assert self.kit.cards(state, step.face_down) == self.kit.cards(first.state, first.face_down)
        assert round_trip(state, types.state) == state
        assert round_trip(step.face_down, types.face_down) == step.face_down
        assert round_trip(step.events, tuple[types.event, ...]) == step.events
        view = game.view(state, game.turn(state))
        assert round_trip(view, types.view) == view
        statuses, outcome = game.statuses(state), game.outcome(state)
        assert len(statuses) == game.seats
        if outcome is None:
            assert statuses[game.turn(state)] == "playing"
            return
        assert (game.turn(state), game.legal_actions(state)) == (None, [])
        assert len(outcome.scores) == len(outcome.ranks) == game.seats
        assert outcome.ranks == ranks([(-rank,) for rank in outcome.ranks])
        by_status = list(zip(statuses, outcome.ranks, strict=True))
        gone = [rank for status, rank in by_status if status == "withdrawn"]
        stayed = [rank for status, rank in by_status if status != "withdrawn"]
        assert max(stayed, default=0) < min(gone, default=game.seats + 1)


@pytest.fixture(scope="module", params=TERMS)
def shared_playout(request):
    return Playout(request.param)


@pytest.fixture
def playout(shared_playout, request):
    shared_playout.luck = Random(request.node.name)
    return shared_playout


@cache
def decoder(kind):
    return msgspec.json.Decoder(kind)


def round_trip(value, kind):
    return decoder(kind).decode(msgspec.json.encode(value))


def attempt(act, *arguments):
    try:
        return act(*arguments)
    except Refusal as refusal:
        return {"code": refusal.code, "detail": refusal.detail, **refusal.extra}


def refused(result):
    return isinstance(result, dict)


def test_a_match_ends_keeps_its_cards_and_survives_being_stored(playout):
    for step in [*playout.moments(25), playout.steps[-1]]:
        playout.check(step)
    assert playout.game.outcome(playout.steps[-1].state).reason in ("completed", "stalemate")


def test_exactly_the_legal_actions_are_accepted(playout):
    game = playout.game
    for step in [*playout.moments(4), playout.steps[-1]]:
        legal = game.legal_actions(step.state)
        assert len(set(legal)) == len(legal)
        applied = set()
        for action in every_action(game):
            result = attempt(game.apply, step.state, step.face_down, action)
            if refused(result):
                assert result["code"] in game.refusals
                assert result["detail"].en != result["detail"].fr
            else:
                applied.add(action)
        assert applied == set(legal)


def test_a_preview_tells_what_the_action_does_but_for_face_down_cards(playout):
    game = playout.game
    for before, action, after in zip(
        playout.steps, playout.actions[:150], playout.steps[1:], strict=False
    ):
        preview = attempt(game.preview, before.state, action)
        if refused(preview):
            assert after.face_down != before.face_down
            continue
        told, done = msgspec.to_builtins(preview), msgspec.to_builtins(after.events)
        for foretold, event in zip(told, done, strict=True):
            known = {name: value for name, value in foretold.items() if value is not None}
            assert event == event | known
        assert told == done or after.face_down != before.face_down


def test_the_order_of_face_down_cards_changes_nothing_until_one_is_turned_over(playout):
    game, luck = playout.game, playout.luck
    for step in playout.moments(6):
        other = playout.kit.permuted(step.face_down, luck)
        legal = game.legal_actions(step.state)
        for action in luck.sample(every_action(game), 20) + luck.choices(legal, k=6):
            preview = attempt(game.preview, step.state, action)
            one = attempt(game.apply, step.state, step.face_down, action)
            two = attempt(game.apply, step.state, other, action)
            if refused(one):
                assert one == two == preview
            elif preview == one.events:
                assert (one.state, one.events) == (two.state, two.events)


def test_deals_that_differ_only_face_down_look_the_same_to_players_and_bots(playout):
    game, dealt = playout.game, playout.steps[0]
    view = msgspec.to_builtins(game.view(dealt.state, None))
    other = playout.kit.permuted(dealt.face_down, playout.luck)
    twin = game.arrange(msgspec.convert(playout.kit.setup(view, other), game.types.setup))
    assert twin.face_down == other != dealt.face_down
    # Views, legal lists, previews and bots are handed the state and nothing else.
    assert (twin.state, twin.events) == (dealt.state, dealt.events)


@pytest.mark.parametrize("level", get_args(Level))
def test_a_bot_plays_a_legal_action_and_the_same_one_on_another_node(playout, level):
    game = playout.game
    state = playout.luck.choice(playout.steps[:-1][:80]).state
    action = game.choose(state, level, Random(1))
    assert action in game.legal_actions(state)
    elsewhere = type(game)(game.seats, game.options, game.cards, game.lexicon)
    assert elsewhere.choose(round_trip(state, game.types.state), level, Random(1)) == action


def test_a_match_of_nothing_but_time_outs_ends(playout):
    game, step = playout.game, playout.moments(2)[1]
    for turns in count():
        step = game.time_out(step.state, step.face_down)
        assert step.fresh_clock
        if turns < 5 or game.outcome(step.state):
            playout.check(step)
        if game.outcome(step.state):
            break
        assert turns < LONGEST_MATCH


def test_seats_may_leave_at_any_moment_in_any_order(playout):
    game = playout.game
    for step in playout.moments(5):
        while (turn := game.turn(step.state)) is not None:
            playing = [
                s for s, status in enumerate(game.statuses(step.state)) if status == "playing"
            ]
            seat = playout.luck.choice(playing)
            step = game.withdraw(step.state, step.face_down, seat)
            playout.check(step)
            assert game.statuses(step.state)[seat] == "withdrawn"
            if game.outcome(step.state) is None:
                assert step.fresh_clock == (seat == turn)
                assert game.legal_actions(step.state)


def test_a_match_can_be_stopped_at_any_moment(playout):
    game = playout.game
    for before in playout.moments(5):
        step = game.stop(before.state, before.face_down, "aborted")
        playout.check(step)
        assert game.outcome(step.state).reason == "aborted"


def test_a_seed_gives_one_deal_and_every_shipped_deck_can_be_dealt(playout):
    game = playout.game
    assert game.deal(Lot("a")) == game.deal(Lot("a")) != game.deal(Lot("b"))
    for cards in game.decks.values():
        assert type(game)(game.seats, game.options, cards, game.lexicon).deck_fault() is None


@each_game
def test_an_empty_deck_has_a_fault(rules):
    assert rules(rules.min_seats, rules.types.options(), {}, french.load()).deck_fault()


@each_game
def test_what_is_published_is_named_for_its_game_and_described(rules):
    types = rules.types
    published = [types.options, types.setup, types.action, types.event, types.view]
    for name, schema in msgspec.json.schema_components(published)[1].items():
        assert name.startswith(rules.__name__)
        assert schema["description"]


def test_no_two_actions_or_events_share_a_type():
    tags = [
        struct.__struct_config__.tag
        for rules in GAMES.values()
        for union in (rules.types.action, rules.types.event)
        for struct in get_args(union)
    ]
    assert len(tags) == len(set(tags))
    assert not [tag for tag in tags if tag.startswith(SERVICE_EVENTS)]
