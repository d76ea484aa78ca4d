"""The coach in the console."""

import pytest

from games import verbs
from games.coach.review import advise
from games.engine import loading
from games.models import Match
from games.verbs import coaching
from lobbies import verbs as lobbies
from lobbies.models import Lobby
from tests.console.staff import Staff, text, url
from tests.support.stored import guest

ADD = "/admin/lobbies/lobby/add/?game=chabyrinthe"
TERMS = {"seats": 2, "turn_seconds": 0, "deck": "default", "open_until": "2100-01-01T12:00"}
TERMS |= {"option_size": 3, "coach": "on", "auto_start": "on"}


@pytest.mark.django_db
def test_a_teacher_opens_a_lobby_with_the_coach_and_sees_who_took_hints():
    operator = Staff("op", "Operators")
    assert "off in a rated match" in text(operator.send(ADD, **TERMS, rated="on"))
    operator.send(ADD, **TERMS)
    pupils = guest("Zoé"), guest("Léo")
    for pupil in pupils:
        lobbies.join(pupil, Lobby.objects.get().code)
    match = Match.objects.get()
    position = loading.load(match.id).position
    coaching.keep_hint(position, *advise(position.info.terms, position.state))
    verbs.resign(position.info.sitters[0].player, match.id)
    coaching.ask_for_analysis(pupils[0].id, Match.objects.get())

    page = text(operator.get(url(match))).lower()
    assert "private coach" in page
    assert "analysis pending" in page
    assert f"hints 1 {position.info.sitters[0].name.lower()} 2 0 1 2" in page
