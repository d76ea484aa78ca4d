"""No route, console page or task reads more as the service's history grows."""

import logging
import secrets
from random import Random

import pytest
from django.db import connection

from accounts import tasks
from games.engine import recent
from games.models import Match, Tally
from players.admin import search
from players.models import Player
from runtime.admin import lists
from runtime.sqlite import statistics
from tests.history import visits
from tests.history.past import Past, story
from tests.history.plans import Plans
from tests.test_permissions import ROUTES

STORIES = 3000
# What the service allows itself to read, in proportion to this database.
BOUNDS = [
    (lists, "MOST_COUNTED", 60),
    (lists, "MOST_READ", 100),
    (recent, "_FEW", 20),
    (search, "_LOOKED_AT", 10),
    (tasks, "_LOOKED_AT", 50),
    (statistics, "_SAMPLE", 100),
]


def without_an_index():
    connection.cursor().execute("DROP INDEX matches_by_game")
    Match.objects.filter(game="gone").exists()


PLANTED = {
    "a search of every name": lambda: list(Player.objects.filter(name__contains="x")),
    "a count of all": Match.objects.count,
    "an index that narrows nothing": Match.objects.filter(status="finished", public=True).exists,
    "a table that is empty here": lambda: Tally.objects.filter(played=1).update(draws=0),
    "a lost index": without_an_index,
}


@pytest.fixture(scope="module", autouse=True)
def _no_dead_rows(django_db_setup, django_db_blocker):
    """They sway PostgreSQL's planner: those of earlier tests here, and ours in later tests."""

    def vacuum():
        if connection.vendor == "postgresql":
            with django_db_blocker.unblock():
                connection.cursor().execute("VACUUM FULL")

    vacuum()
    yield
    vacuum()


@pytest.mark.django_db
def test_nothing_scans_but_what_is_planted(monkeypatch, caplog):
    """One test, since filling the database takes a while."""
    for bound in BOUNDS:
        monkeypatch.setattr(*bound)
    # The ids decide in which order the copies lie, and so how far a walk goes.
    luck = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: luck.randbytes(size).hex())
    Past(story(), decimals=0).grow_to(STORIES)
    plans = Plans(most_rows=STORIES * 0.9)

    def scans_of(visit):
        with visits.undone(), plans.scans() as found:
            visit()
        return found

    scans = [(name, scans_of(visit)) for name, visit in visits.everything()]
    if report := [f"{name} {scan}" for name, found in scans for scan in found]:
        pytest.fail("\n".join(report), pytrace=False)
    assert {*ROUTES, "console games.match", "task games.ranks.count_some"} < dict(scans).keys()
    # A task logs a failure and goes on, so its later statements would go unread.
    assert [one.message for one in caplog.records if one.levelno >= logging.ERROR] == []
    assert [name for name, visit in PLANTED.items() if not scans_of(visit)] == []
