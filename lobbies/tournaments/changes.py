"""What every write to a tournament shares: its lock, its version, and who hears of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from api_schema.wire import now
from lobbies.models import Tournament
from lobbies.tournaments import loading
from players import homes
from runtime import pushes


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        # Locked first and read after: a locking read with joins can return stale related rows.
        row = Tournament.objects.select_for_update(no_key=True).filter(id=tournament_id)
        row.values_list("id").first()
        yield loading.load(tournament_id)


def changed(tournament: Tournament) -> Tournament:
    """Save it as a new version. Its followers hear once the transaction commits."""
    tournament.version += 1
    tournament.changed_at = now()
    tournament.save()
    pushes.send({"group": f"tournament.{tournament.id}", "type": "tournament.changed"})
    return tournament


def audience(tournament: Tournament) -> set[str]:
    entrants = loading.entries().filter(tournament=tournament).values_list("player", flat=True)
    return {player for player in (tournament.organiser_id, *entrants) if player}


def show_on_homes(tournament: Tournament) -> None:
    homes.changed(*audience(tournament))


def show_new_name(player_id: str) -> None:
    for id in loading.of_player(player_id).order_by("id").values_list("id", flat=True):
        with locked(id) as tournament:
            changed(tournament)
