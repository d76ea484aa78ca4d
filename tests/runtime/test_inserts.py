import pytest
from django.db.models.signals import post_save, pre_save

from games.models import Match
from runtime.inserts import insert
from tests.support.stored import deal

pytestmark = pytest.mark.django_db


def test_it_stores_and_signals_what_save_would():
    match, heard = Match.objects.get(id=deal().info.id), []

    def hear(signal, instance, **said):
        heard.append((signal, instance._state.adding, said))

    def copied(id, store):
        copy = Match(**{one.attname: getattr(match, one.attname) for one in Match._meta.fields})
        copy.id = id
        heard.clear()
        store(copy)
        return Match.objects.values().get(id=id) | {"id": ""}, [*heard]

    for signal in (pre_save, post_save):
        signal.connect(hear, Match)
    assert copied("inserted", insert) == copied("saved", Match.save)
    assert len(heard) == 2
