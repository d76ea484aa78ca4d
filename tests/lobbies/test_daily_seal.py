"""Until a day and its last attempt are over, nothing gives its seed or anyone's moves away."""

import pytest
from django.contrib.admin import site

from games.engine import seals
from games.models import Match
from games.rules.lot import commitment
from lobbies.daily.verbs import close_past_days
from lobbies.models import DailyDeal, Lobby
from runtime.admin.display import list_url
from tests.console.staff import Staff, logged, text, url
from tests.lobbies.test_daily import CATS, DAY, HOUR, ana, begin, bob, give_up  # noqa: F401
from tests.support.app import expect
from tests.support.people import befriend

# ruff: noqa: F811


def test_the_record_waits_for_the_day_and_for_its_last_attempt(time, ana, bob):
    record, late = f"/matches/{give_up(ana)}/record", begin(bob)
    expect(ana.get(record), 409, "deal_sealed")
    expect(bob.get(record), 404, "not_found")
    time.shift(12.5 * HOUR)
    close_past_days()
    # Today's attempts hold only today's seal.
    today = give_up(bob)
    begin(ana)
    expect(ana.get(record), 409, "deal_sealed")
    expect(ana.post(CATS, day="2027-01-14"), 409, "deal_sealed")
    assert ana.get(CATS, day="2027-01-14").json()["sealed"]
    promised = expect(bob.post(f"/matches/{late}/resign"), 200)["commitment"]
    assert commitment(expect(ana.get(record), 200)["seed"]) == promised
    practice = give_up(bob, day="2027-01-14")
    expect(bob.get(f"/matches/{practice}/record"), 200)
    expect(bob.get(f"/matches/{today}/record"), 409, "deal_sealed")


def test_a_node_whose_clock_is_behind_ranks_nobody_once_the_seed_is_out(time, ana, bob):
    record = f"/matches/{give_up(ana)}/record"
    time.shift(12 * HOUR)
    expect(ana.get(record), 200)
    time.shift(-5)
    give_up(bob)
    daily = bob.get(CATS).json()
    assert (daily["result"], daily["practice"]["result"]["verdict"]) == (None, "resigned")


def test_no_answer_holds_the_seed_or_leads_to_another_players_match(ana, bob):
    befriend(ana, bob)
    hers, his = (Match.objects.get(id=give_up(one)) for one in (ana, bob))
    mine = (f"/matches/{his.id}", f"/matches/{his.id}/frames", f"/lobbies/{his.lobby}")
    lists = ("/matches", "/lobbies", "/lobbies?playing=true", "/me/home", "/me/export")
    for path in (*mine, *lists, CATS, f"{CATS}/leaderboard", f"/players/{ana.id}"):
        answer = bob.get(path)
        expect(answer, 200)
        assert not any(one in answer.text for one in (hers.seed, hers.id, hers.lobby)), path
    for path in ("", "/frames", "/presence", "/record", "/analysis"):
        expect(bob.get(f"/matches/{hers.id}{path}"), 404, "not_found")


def test_nobody_joins_an_attempt_and_it_has_no_rematch(ana, bob):
    lobby = Lobby.objects.get(match=give_up(ana))
    answers = [
        bob.post("/lobbies/join", code=lobby.code),
        bob.get(f"/invites/{lobby.code}"),
        bob.get(f"/lobbies/{lobby.id}"),
        ana.post(f"/lobbies/{lobby.id}/bots", level="easy"),
        ana.post(f"/lobbies/{lobby.id}/ready"),
        ana.post(f"/lobbies/{lobby.id}/start"),
    ]
    assert [one.status_code for one in answers] == [404, 404, 404, 403, 409, 403]
    assert (Match.objects.count(), lobby.members.count()) == (1, 1)


@pytest.mark.parametrize("start", [begin, give_up])
def test_the_console_hides_it_even_from_a_superuser(time, ana, start):
    root, match = Staff("root", is_superuser=True), Match.objects.get(id=start(ana))
    deal, lobby = DailyDeal.objects.get(), Lobby.objects.get()
    lists = [list_url(model._meta.label_lower) for model in site._registry]
    answers = [root.get(page) for page in ("/admin/", *lists, *map(url, (match, deal, lobby)))]
    answers.append(root.do(match, "secrets"))
    for answer in answers:
        assert answer.status_code == 200
        assert deal.seed not in answer.text
        assert 'id="frames"' not in answer.text
    assert "hidden until its day" in text(root.get(url(match)))
    assert not logged()
    for listed in (list_url("games.match"), list_url("lobbies.dailydeal")):
        assert root.get(listed, {"seed__startswith": deal.seed[0]}).status_code == 400

    time.shift(DAY)
    close_past_days()
    assert not seals.is_sealed(match)
    root.force_login(root.user)
    assert deal.seed in root.get(url(deal)).text
    assert deal.seed in root.get(url(match)).text
    assert 'id="frames"' in root.get(url(match)).text
