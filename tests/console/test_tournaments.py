import csv
from io import StringIO

from accounts import verbs as accounts
from lobbies.models import Tournament
from tests.console.staff import logged, text, url
from tests.lobbies.tournaments.cups import Cup, go_on
from tests.support.app import expect
from tests.support.people import Caller

ADD = "/admin/lobbies/tournament/add/?game=carrefour"
FORM = {
    "name": "Open de Lyon",
    "format": "swiss",
    "rounds": 3,
    "turn_seconds": 0,
    "break_seconds": 0,
}


def test_an_operator_runs_one_from_start_to_finish(operator):
    assert "choose another" in text(operator.send(ADD, **FORM | {"name": "Coupe de merde"}))
    assert "at least 5" in text(operator.send(ADD, **FORM | {"turn_seconds": 2}))
    page = operator.send(ADD, **FORM)
    cup = Tournament.objects.get()
    assert f"/tournaments/join/{cup.code}" in text(page)
    assert "at least two players" in text(operator.do(cup, "start"))
    players = [Caller(f"Joueur {number}") for number in range(5)]
    for player in players:
        expect(player.post("/tournaments/join", code=cup.code), 200)
    operator.do(cup, "remove", entrant=players[4].id)
    assert "Round 1 of 3" in text(operator.do(cup, "start"))
    assert operator.find("lobbies.tournament", q="Joueur 0", status="playing") == {cup.id}
    operator.do(cup, "end-round")
    go_on()
    assert "Round 2 of 3" in text(operator.get(url(cup)))
    assert "finished" in text(operator.do(cup, "finish"))
    shown = players[0].get(f"/tournaments/{cup.id}").json()
    assert (shown["status"], shown["organiser"], shown["entrants"]) == ("finished", None, 4)
    assert [action for _, action, *_ in logged()] == [
        "add",
        "remove",
        "start",
        "end-round",
        "finish",
    ]


def test_a_break_is_ended_by_its_own_action(operator):
    cup = Cup(2, rounds=2, break_seconds=3600)
    tournament = Tournament.objects.get()
    assert "not possible" in text(operator.get(url(tournament, "end-break"), follow=True))
    cup.play_round()
    assert "not possible" in text(operator.get(url(tournament, "end-round"), follow=True))
    assert "Ended the break after round 1" in text(operator.do(tournament, "end-break"))
    assert cup.read()["round"] == 2


def test_the_page_that_confirms_an_action_says_what_it_will_do(operator):
    Cup(2)
    page = operator.get(url(Tournament.objects.get(), "end-round"))
    assert "a player who never came loses" in text(page)
    assert 'class="notice bad"' in page.text


def test_a_moderator_follows_a_report_and_renames_or_cancels(moderator):
    cup = Cup(2)
    tournament = Tournament.objects.get()
    report = accounts.report(cup.entrants[0].player, cup.organiser.id, "other", None, cup.id)
    assert url(tournament) in moderator.get(url(report)).text
    moderator.do(tournament, "rename", name="Tournoi du jeudi")
    moderator.do(tournament, "cancel")
    assert (cup.read()["name"], cup.read()["cancelled"]) == ("Tournoi du jeudi", True)
    assert moderator.send(ADD, **FORM).status_code == 403


def test_names_stay_text_in_the_exported_standings(moderator, client):
    names = ["Zoé, « la chef »", "=1+1", "＋1", "\u200b@SUM(A1)", 'a;"-1;b']
    cup = Cup(len(names), start=False)
    for entrant, name in zip(cup.entrants, names, strict=True):
        expect(entrant.patch("/me", name=name), 200)
    export = url(Tournament.objects.get(), "export")
    rows = list(csv.DictReader(StringIO(moderator.get(export).content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == [
        *("Zoé, « la chef »", "'=1+1", "'＋1", "'\u200b@SUM(A1)", "a;'\"-1;b")
    ]
    assert (rows[0]["rank"], rows[0]["points"], rows[0]["player"]) == (
        "1",
        "0.0",
        cup.entrants[0].id,
    )
    assert client.get(export).status_code == 302
