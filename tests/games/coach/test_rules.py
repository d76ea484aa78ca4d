"""What the coach says of positions whose truth is known."""

from random import Random

import pytest

from api_schema.base import Wire
from games.coach.chances import expected
from games.coach.review import Change, judge
from games.rules import piles
from games.rules.base import Step, best_action
from games.rules.carrefour.coach import chances as carrefour
from games.rules.carrefour.coach.weights import WEIGHTS
from games.rules.chabyrinthe.state import Piles
from games.rules.chabyrinthe.wire import (
    ChabyrintheDrawGutter,
    ChabyrintheInsert,
    ChabyrintheRotate,
)
from games.rules.coaching import hedged, in_proportion, odds
from tests.games.rules.carrefour.tables import NEARLY_L, NEARLY_M, Match
from tests.games.rules.chabyrinthe.tables import ALMOST, Table
from tools.chances.hedge import likeliest
from tools.chances.logit import Contest, fit

pytestmark = pytest.mark.any_store


def step_of(table):
    return Step(table.state, table.piles, (), True)


def verdict(game, before, action):
    return judge(
        game, Change(1, game.apply(before.state, before.face_down, action), action, before)
    )


def advice(game, state):
    return game.advice(state, best_action(game, state))


def last_action(**state):
    """One rotation wins the cat above column 1."""
    return Table(ALMOST, cats=(5, 3), gutters=(), actions_left=1, **state)


def test_a_hint_says_which_cat_comes_home():
    table = last_action()
    en, fr = advice(table.game, table.state)
    assert en.startswith("Turn the gutter at row 1, column 2 a quarter turn")
    assert en.endswith("to bring home the cat above column 1.")
    assert fr.endswith("pour ramener le chat en haut de la colonne 1.")


def test_a_hint_says_to_turn_a_gutter_before_it_says_where_to_slide_it():
    table = Table(gutters=("tee",)).draw()
    en, fr = table.game.advice(table.state, ChabyrintheInsert(1, 180))
    assert en.startswith("Turn the new gutter half a turn, then slide it in from above column 2")
    assert fr.startswith("Tournez la gouttière piochée d’un demi-tour, puis insérez-la en haut")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_missed_cat_is_a_moment_and_winning_it_is_none(seats):
    table = last_action(seats=seats)
    moment = verdict(table.game, step_of(table), ChabyrintheRotate(3, 3, 180)).moment
    assert "would have brought home the cat above column 1" in moment.reason.en
    assert moment.cost > 0.04
    assert table.play(moment.better).of_type("cat_won", "slot") == [(0,)]
    for degrees in (90, 270):
        assert not verdict(
            table.game, step_of(last_action(seats=seats)), ChabyrintheRotate(0, 1, degrees)
        ).moment


def test_alone_to_win_is_to_finish_by_the_round_that_the_goal_names():
    def last_cat(round):
        return Table(ALMOST, cats=(5,), seats=1, won=((3,) * 14,), actions_left=1, round=round)

    table = last_cat(10)
    assert table.game.goal(table.state).en.endswith("by round 10")
    assert verdict(table.game, step_of(table), ChabyrintheRotate(3, 3, 180)).moment.cost > 0.99
    late = last_cat(11).rotate(0, 1)
    assert (late.outcome["reason"], round(late.game.chances(late.state)[0], 4)) == ("completed", 0)


def test_a_player_who_can_no_longer_win_is_still_told_of_a_missed_cat():
    table = last_action(won=((), (5, 5, 5)))
    found = verdict(table.game, step_of(table), ChabyrintheRotate(3, 3, 180))
    assert found.chances[0] < 1e-5
    assert found.moment


def test_a_hint_names_the_word_that_wins():
    match = Match("ML", "zz").nearly_finish(0, NEARLY_M)
    assert advice(match.game, match.state) == (
        "Take “s” from a corner for the north arm and close “montres”, your last word!",
        "Prenez «\xa0s\xa0» dans un coin et posez cette carte sur la branche nord "
        "pour clore «\xa0montres\xa0», votre dernier mot\xa0!",
    )


def test_the_word_that_was_there_is_a_moment_even_if_the_draw_then_wins():
    match = Match("ML", "skkkww").nearly_finish(0, NEARLY_M)
    match.spread(1, closed=NEARLY_L[:3], opened=NEARLY_L[3:])
    found = verdict(match.game, match.step, match.action("draw", pile=0))
    assert "north arm would have closed “montres”" in found.moment.reason.en
    assert found.moment.better.card == "s"
    assert found.stroke.change > 0.1
    assert "lucky: “s”" in found.stroke.reason.en


def test_a_draw_is_judged_alike_whatever_comes_up_and_the_rest_is_luck():
    found = {}
    for pile in ("sk", "ks"):
        match = Match("ML", pile).spread(0, closed=NEARLY_M[:3], opened=NEARLY_M[3:])
        match.spread(1, closed=NEARLY_L[:3], opened=NEARLY_L[3:])
        found[pile[0]] = verdict(match.game, match.step, match.action("draw", pile=0))
    assert found["s"].moment is found["k"].moment is None
    assert found["s"].luck[0] > 0.1 > -0.1 > found["k"].luck[0]
    assert sum(found["s"].luck) == pytest.approx(0)


def test_a_gutter_that_all_saw_go_under_the_pile_brings_no_luck():
    table = Table(gutters=("tee",)).draw().insert(1).idle()
    assert table.game.reshuffled(table.state, table.piles, Random(1)).gutters == table.piles.gutters
    assert verdict(table.game, step_of(table), ChabyrintheDrawGutter()).luck == pytest.approx(
        (0, 0)
    )


def test_the_chances_do_not_look_at_the_piles():
    table = Table()
    turned = Piles(table.piles.gutters[::-1], table.piles.cats[::-1])
    other = Step(table.state, turned, (), True)
    assert expected(table.game, other) == expected(table.game, step_of(table))


def test_a_seat_that_left_has_no_chance_and_the_last_to_play_may_still_draw_level():
    assert Table(seats=3).withdraw(1).game.chances(Table(seats=3).withdraw(1).state)[1] == 0
    match = Match("ML", "zz").nearly_finish(0, NEARLY_M).nearly_finish(1, NEARLY_L).finish()
    assert match.game.chances(match.state) == (0.5, 0.5)
    alone = Match("ML", "zz").nearly_finish(0, NEARLY_M).finish()
    assert alone.game.chances(alone.state) == (1, 0)


class Hidden(Wire, frozen=True):
    stacks: tuple[tuple[int, ...], ...]
    pairs: tuple[tuple[str, int], ...]
    trump: str


def test_by_default_piles_are_pooled_and_a_card_is_never_split():
    pairs = tuple(zip("abcdef", range(6), strict=True))
    one = piles.reshuffled(Hidden(((1, 2, 3, 4), (5, 6)), pairs, "a"), Random(1))
    assert one == piles.reshuffled(Hidden(((6, 5, 4, 3), (2, 1)), pairs[::-1], "a"), Random(1))
    assert ([len(stack) for stack in one.stacks], sorted(one.pairs)) == ([4, 2], list(pairs))


def test_a_large_lead_at_carrefour_is_less_safe_than_one_logit_says():
    match = Match("ML", "kw" * 20).spread(0, closed=NEARLY_M[:2], opened=NEARLY_M[2:])
    traits = carrefour.traits(match.game.race(match.state), match.state)
    plain = in_proportion([odds(one, WEIGHTS) for one in traits])
    assert 0.8 < match.game.chances(match.state)[0] < plain[0]


def test_hedging_finds_the_powers_that_made_its_data():
    contests = []
    for lead in (0.5, 2, 5):
        rivals = [{"lead": lead}, {"lead": 0}]
        contests.append(
            Contest(rivals, hedged([odds(one, {"lead": 1}) for one in rivals], (0.4, 1.7)))
        )
    assert likeliest(contests, {"lead": 1}) == (0.4, 1.7)


def test_the_fit_finds_the_odds_that_made_its_data():
    rivals = [{"lead": 1.0}, {"lead": 0.0}]
    contests = [Contest(rivals, (1, 0))] * 750 + [Contest(rivals, (0, 1))] * 250
    assert fit(contests)["lead"] == pytest.approx(1.0986, abs=0.01)
