"""The daily deal: one attempt each at the same cards, its results, and the days that follow."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from accounts import verbs as accounts
from games import verbs as matches
from games.engine import loading
from games.engine.luck import luck_of
from games.models import Deck, Match, WordCorrection
from games.rules.base import Outcome, bot_action
from lobbies.daily import bot, results
from lobbies.daily.verbs import close_past_days
from lobbies.models import DailyAttempt, DailyDeal
from tests.support.app import expect
from tests.support.people import Caller, befriend

CATS, WORDS = "/daily/chabyrinthe", "/daily/carrefour"
# Noon in Paris.
NOON = datetime(2027, 1, 14, 11, tzinfo=UTC)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def ana(time):
    time.move_to(NOON)
    return Caller("Ana", registered=True)


@pytest.fixture
def bob(ana):
    return Caller("Bob", registered=True)


def begin(caller, path=CATS, **body):
    return expect(caller.post(path, **body), 201)["match"]


def give_up(caller, path=CATS, **body):
    match = begin(caller, path, **body)
    expect(caller.post(f"/matches/{match}/resign"), 200)
    return match


def play_on(match, level="easy", most=1000):
    """The player plays as a bot of this level would, and the opponent as the server has it do."""
    for _ in range(most):
        live = loading.load(match)
        position, info = live.position, live.position.info
        if position.over:
            break
        luck = Random(luck_of(position))
        action = bot_action(info.referee, position.state, position.bot_to_move or level, luck)
        if position.bot_to_move:
            matches.play_bot(live, action)
        else:
            matches.play(info.sitters[0].player, match, position.version, action, None)
    return loading.load(match).position


def finish(caller, score, rounds, reason="completed"):
    """End an attempt with a chosen outcome."""
    outcome = {"reason": reason, "ranks": [1], "scores": [score], "rounds": rounds}
    Match.objects.filter(id=give_up(caller)).update(outcome=outcome)


def read(caller, path=CATS, **query):
    return expect(caller.get(path, **query), 200)


def ranking(caller, **query):
    lines = read(caller, f"{CATS}/leaderboard", **query)["results"]
    return sorted((line["rank"], line["name"]) for line in lines)


@pytest.mark.parametrize(("path", "bots"), [(CATS, [None]), (WORDS, [None, "medium"])])
def test_everyone_gets_the_same_cards_once(ana, bob, settings, path, bots):
    settings.SANDBOX = False
    before = read(ana, path)
    assert (before["day"], before["match"], before["result"]) == ("2027-01-14", None, None)
    hers, his = (expect(caller.post(path), 201) for caller in (ana, bob))
    assert hers["view"] == his["view"]
    assert hers["commitment"] == his["commitment"] == before["commitment"]
    assert [seat["bot"] for seat in hers["seats"]] == bots
    assert (hers["you"], hers["occasion"], hers["deadline"]) == (0, "daily", None)
    assert not any(hers[flag] for flag in ("sandbox", "rated", "coach"))
    assert expect(ana.post(path), 200)["match"] == hers["match"] != his["match"]
    expect(ana.post(f"/matches/{hers['match']}/resign"), 200)
    again = expect(ana.post(path), 200)
    assert (again["match"], again["status"]) == (hers["match"], "finished")


def test_the_bot_answers_like_play_alike_even_after_a_pause(ana, bob):
    hers, his = begin(ana, WORDS), begin(bob, WORDS)
    matches.pause(his)
    matches.resume(his)
    one, other = play_on(hers, most=20), play_on(his, most=20)
    assert (one.state, luck_of(one)) == (other.state, luck_of(other))
    assert luck_of(one) != luck_of(play_on(hers, most=1))


def test_the_bots_own_result_is_what_playing_like_it_gives(ana, monkeypatch):
    async def here(work, *arguments):
        return await sync_to_async(work)(*arguments)

    # The test's database is on this thread, and an expert would only take longer.
    monkeypatch.setattr(bot, "in_thread", here)
    monkeypatch.setattr(bot, "level_for", lambda game: "easy")
    play_on(begin(ana, WORDS), "easy")
    assert read(ana, WORDS)["bot"] is None
    async_to_sync(bot.play_due)()
    daily = read(ana, WORDS)
    same = ("verdict", "score", "rounds", "rank")
    assert [daily["bot"][name] for name in same] == [daily["result"][name] for name in same]
    assert daily["players"] == 1
    assert not DailyDeal.objects.exclude(bot_due_at=None).exists()


def test_cards_and_corrections_are_pinned_for_the_day(time, ana, bob):
    first = loading.load(begin(ana, WORDS))
    deck = Deck.objects.get(game="carrefour", slug="default")
    deck.cards["small"]["e"] += 5
    deck.save()
    WordCorrection.objects.create(kind="remove", word="chat")
    second = loading.load(begin(bob, WORDS))
    assert (second.position.info.terms, second[1]) == (first.position.info.terms, first[1])
    time.shift(DAY)
    terms = loading.load(begin(bob, WORDS)).position.info.terms
    assert (terms.cards, terms.corrections.removed) == (deck.cards, ("chat",))


def test_an_unplayable_deck_spoils_the_day_only_until_it_is_mended(ana):
    decks = Deck.objects.filter(game="chabyrinthe", slug="default")
    cards = decks.get().cards
    decks.update(cards={**cards, "gutter": {}})
    expect(ana.post(CATS), 409, "deck_unplayable")
    decks.update(cards=cards)
    begin(ana)


@pytest.mark.parametrize(
    ("day", "midnight"),
    [
        ("2027-01-14", "2027-01-14T23:00"),
        # Days of 23 and 25 hours.
        ("2027-03-28", "2027-03-28T22:00"),
        ("2027-10-31", "2027-10-31T23:00"),
    ],
)
def test_the_day_turns_at_midnight_in_the_zone(time, ana, day, midnight):
    time.move_to(datetime.fromisoformat(f"{midnight}Z") - timedelta(seconds=1))
    before = read(ana)
    assert (before["day"], before["ends_at"][:16]) == (day, midnight)
    time.shift(1)
    after = read(ana)
    assert after["day"] > day
    assert after["commitment"] != before["commitment"]


@pytest.mark.parametrize(
    ("day", "status", "code"),
    [
        ("2027-01-15", 404, "not_found"),
        ("2026-12-01", 404, "not_found"),
        ("0001-01-01", 404, "not_found"),
        ("2027-02-30", 400, "invalid"),
        ("yesterday", 400, "invalid"),
    ],
)
def test_a_day_with_no_deal_is_refused(ana, day, status, code):
    expect(ana.post(CATS, day=day), status, code)
    expect(ana.get(CATS, day=day), status, code)
    expect(ana.get(f"{CATS}/leaderboard", day=day), status, code)
    expect(ana.get("/daily/chess"), 404, "not_found")
    assert not DailyDeal.objects.exists()


def test_a_past_day_is_played_unranked_as_often_as_one_likes(time, ana):
    ranked = loading.load(give_up(ana)).position
    time.shift(40 * DAY)
    first = begin(ana, day="2027-01-14")
    assert expect(ana.post(CATS, day="2027-01-14"), 200)["match"] == first
    assert play_on(first, "medium").info.commitment == ranked.info.commitment
    past = read(ana, day="2027-01-14")
    assert (past["today"], past["result"]["verdict"]) == (False, "resigned")
    practice = past["practice"]["result"]
    assert (practice["verdict"], practice["rank"]) == ("won", None)
    assert "(practice)" in practice["share"]
    lines = read(ana, f"{CATS}/leaderboard", day="2027-01-14")["results"]
    assert [line["verdict"] for line in lines] == ["resigned"]
    assert begin(ana, day="2027-01-14") != first


def test_the_leaderboard_ranks_registered_players_and_shares_ties(ana, bob):
    cleo, dan, eve = (Caller(name, registered=True) for name in ("Cléo", "Dan", "Eve"))
    guest = Caller("Guest")
    finish(guest, 60, 5)
    finish(ana, 60, 12)
    finish(bob, 60, 9)
    finish(cleo, 60, 12)
    finish(dan, 20, 40, "stalemate")
    finish(eve, 55, 3, "abandoned")
    begin(Caller("Still playing", registered=True))
    everyone = [(1, "Bob"), (2, "Ana"), (2, "Cléo"), (4, "Dan"), (5, "Eve")]
    assert ranking(guest) == everyone
    assert (read(guest)["result"]["rank"], read(dan)["result"]["rank"]) == (None, 4)
    page, ranks = read(eve, f"{CATS}/leaderboard", limit=2), []
    assert (page["players"], page["mine"]["rank"]) == (5, 5)
    while page:
        ranks += [line["rank"] for line in page["results"]]
        page = page["next"] and eve.client.get(page["next"]).json()
    assert ranks == [1, 2, 2, 4, 5]

    befriend(ana, guest)
    assert ranking(ana, friends="true") == [(1, "Guest"), (2, "Ana")]
    expect(dan.post("/me/blocks", player=bob.id), 201)
    assert (ranking(dan), ranking(bob)) == (everyone[1:], everyone)
    accounts.ban(bob.player)
    accounts.upgrade(guest.player, "no-guest", "long enough, surely", None)
    assert ranking(ana)[:2] == [(1, "Guest"), (2, "Ana")]


def test_carrefour_is_a_race_and_a_win_beats_any_draw():
    best_first = [
        Outcome("completed", (1, 2), (12, 3), 14),
        Outcome("completed", (1, 2), (20, 3), 15),
        Outcome("stalemate", (1, 2), (11, 3), 9),
        Outcome("completed", (1, 1), (12, 12), 13),
        Outcome("completed", (2, 1), (9, 12), 20),
        Outcome("completed", (2, 1), (4, 12), 13),
        Outcome("forfeit", (2, 1), (11, 0), 13),
    ]
    rows = [DailyAttempt() for _ in best_first]
    for row, outcome in zip(rows, best_first, strict=True):
        results.mark(row, "carrefour", outcome, results.verdict_of(outcome), ranked=True)
    assert [row.verdict for row in rows] == [*["won"] * 3, "drawn", "lost", "lost", "resigned"]
    merits = [row.merit for row in rows]
    assert merits == sorted(set(merits), reverse=True)


def test_leaving_cannot_cheat_the_bot_of_its_last_turn(ana):
    frame = expect(ana.post(WORDS), 201)
    expect(ana.post(f"/lobbies/{frame['lobby']}/leave"), 204)
    won = {"reason": "completed", "ranks": [1, 2], "scores": [12, 11], "rounds": 14}
    Match.objects.filter(id=frame["match"]).update(outcome=won)
    assert read(ana, WORDS)["result"]["verdict"] == "resigned"
    assert expect(ana.post(WORDS), 200)["match"] == frame["match"]


def test_the_text_to_share(time, ana):
    give_up(ana)
    time.shift(DAY)
    finish(ana, 60, 1)
    french = ana.client.get(f"/api/v1{CATS}", headers={"Accept-Language": "fr"}).json()
    assert french["result"]["share"].splitlines() == [
        "Chabyrinthe, donne du 15/01/2027",
        "🏆 Gagné en 1 tour · 60 points",
        "🔥 2 jours de suite",
        "http://testserver/daily/chabyrinthe",
    ]


def test_a_streak_lasts_until_a_day_is_missed(time, ana):
    def streaks():
        daily = read(ana)
        line = next(one for one in read(ana, "/me/home")["daily"] if one["game"] == "chabyrinthe")
        assert (line["streak"], line["match"]) == (daily["streak"], daily["match"])
        return line["status"], daily["streak"], daily["best_streak"]

    assert streaks() == ("new", 0, 0)
    give_up(ana)
    time.shift(DAY)
    assert streaks() == ("new", 1, 1)
    aborted = begin(ana)
    assert streaks() == ("playing", 1, 1)
    matches.abort(aborted)
    assert streaks() == ("done", 2, 2)
    assert (read(ana)["result"]["verdict"], ranking(ana)) == ("aborted", [])
    time.shift(DAY)
    begin(ana)
    time.shift(12.5 * HOUR)
    assert streaks() == ("new", 2, 2)
    time.shift(HOUR)
    close_past_days()
    assert streaks() == ("new", 0, 2)
    give_up(ana, day="2027-01-16")
    give_up(ana)
    assert streaks() == ("done", 1, 2)


def test_an_attempt_may_be_finished_for_an_hour_after_midnight(time, ana, bob):
    cleo = Caller("Cléo", registered=True)
    hers, _, paused = begin(ana), begin(bob), begin(cleo)
    matches.pause(paused)
    time.shift(12.9 * HOUR)
    close_past_days()
    assert expect(ana.post(CATS, day="2027-01-14"), 200)["match"] == hers
    play_on(hers, "medium")
    assert not read(ana, f"{CATS}/leaderboard", day="2027-01-14")["final"]
    time.shift(0.1 * HOUR)
    close_past_days()
    assert read(ana, f"{CATS}/leaderboard", day="2027-01-14")["final"]
    verdicts = [read(one, day="2027-01-14")["result"]["verdict"] for one in (ana, bob, cleo)]
    assert verdicts == ["won", "expired", "aborted"]
    assert [read(one)["streak"] for one in (ana, bob, cleo)] == [1, 0, 1]
    assert ranking(ana, day="2027-01-14") == [(1, "Ana")]


def test_a_result_outlives_its_match_and_not_its_player(ana):
    finish(ana, 60, 9)
    close_past_days()
    DailyAttempt.objects.update(match=None)
    (line,) = read(ana, "/me/export")["daily"]
    assert (line["day"], line["ranked"], line["match"]) == ("2027-01-14", True, None)
    assert line["result"] == {"verdict": "won", "score": 60, "rounds": 9}
    assert (ranking(ana), read(ana)["streak"]) == ([(1, "Ana")], 1)
    begin(ana, WORDS)
    expect(ana.delete("/me"), 204)
    assert not DailyAttempt.objects.exists()
