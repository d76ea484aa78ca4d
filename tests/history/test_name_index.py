import pytest

from accounts import verbs as accounts
from players import name_index
from players.admin import search
from players.models import NameEnding, Player

pytestmark = pytest.mark.django_db


@pytest.fixture
def found(monkeypatch, rf):
    """A search, for which nobody is among the players seen last."""
    monkeypatch.setattr(search, "_LOOKED_AT", 3)

    def names(typed):
        for _ in range(3):
            Player.objects.create(name="Bob")
        ids = search.player_ids(rf.get("/"), typed)
        return set(Player.objects.filter(id__in=ids).values_list("name", flat=True))

    return names


@pytest.mark.parametrize("indexed", [False, True])
def test_any_part_of_a_name_finds_it_whatever_its_case_and_accents(found, indexed):
    parts = {
        "Zoé d’Été": ("zoe", "É D'E", "te", "Zoé d’Été"),
        "xXStraßeXx": ("straß", "ßex"),
        "猫ちゃん": ("ち", "ゃん"),
        "100%_sûr": ("%_", "sur"),
    }
    for name in parts:
        Player.objects.create(name=name)
    if indexed:
        assert not name_index.index_some()
    for name, typed in parts.items():
        assert [found(part) for part in typed] == [{name}] * len(typed)
    assert found("zoey") == found("\N{COMBINING ACUTE ACCENT}") == set()


def test_a_new_name_is_found_at_once_and_the_old_one_leaves_no_trace(found):
    player = Player.objects.create(name="Hortense")
    name_index.index_some()
    accounts.rename(player, "Anatole")
    assert (found("tense"), found("tole")) == (set(), {"Anatole"})
    name_index.index_some()
    assert (name_index.holders("tense", 9), found("tole")) == ([], {"Anatole"})
    accounts.delete(player)
    assert not NameEnding.objects.filter(player=player.id).exists()
