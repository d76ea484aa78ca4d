import pytest
from django.db import connection
from django.forms.models import model_to_dict
from django.test.utils import CaptureQueriesContext

from players import tokens
from players.models import Player, Token
from runtime import sql
from tests.support.stored import deal, guest, play

pytestmark = pytest.mark.django_db

NOTE = "INSERT INTO players_token (id, player_id, digest, label, created_at, seen_at) "
NOTE += "SELECT 'note', id, 'note', name, created_at, seen_at FROM players_player WHERE {guarded}"


@pytest.mark.parametrize(("name", "written"), [("Zoé", True), ("Léo", False)])
def test_inserts_are_written_only_if_their_guard_changed_a_row(name, written):
    guest("Zoé")
    guard = sql.Statement("UPDATE players_player SET password = 'x' WHERE name = %s", [name])
    assert sql.write([sql.Statement(NOTE, [])], guard) is written
    assert Token.objects.filter(id="note").exists() is written


def test_a_row_read_in_sql_is_the_one_that_the_orm_reads():
    token = tokens.authenticate(tokens.issue(guest(), "phone"))
    stored = Token.objects.get(id=token.id)
    assert model_to_dict(token) == model_to_dict(stored)
    assert vars(token.player) | {"_state": None} == vars(stored.player) | {"_state": None}


def test_among_finds_texts_whatever_they_hold():
    names = ['d\'"A"', "%s", "é\\", "1"]
    for name in [*names, "other"]:
        guest(name)
    found = Player.objects.filter(sql.Among("name", [*names, "absent"]))
    assert sorted(found.values_list("name", flat=True)) == sorted(names)
    assert not Player.objects.filter(sql.Among("name", [])).exists()


def test_an_ordinary_move_reads_nothing_and_scans_nothing(django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        position = deal()
    with CaptureQueriesContext(connection) as queries:
        play(position, "key")
    statements = [query["sql"].strip() for query in queries]
    if connection.vendor == "postgresql":
        assert [statement.split()[0] for statement in statements] == ["WITH"]
    else:
        assert [statement.split()[0] for statement in statements] == ["UPDATE", "INSERT", "INSERT"]
        plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {statements[0]}").fetchall()
        assert "one_move_a_key" in str(plan)
