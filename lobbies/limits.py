"""Limits on lobbies, invite codes and sockets. docs/limits.md has the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction

from api_schema.base import Text
from games.engine.position import OVER
from lobbies.models import Lobby
from players.models import Player
from players.verbs import lock
from runtime.limits import BusyRate, Cap, Rate

WRONG_CODES = Rate("wrong_codes", 20, 600)
WRONG_CODES_BY_ADDRESS = Rate("wrong_codes_by_address", 200, 600)
WRONG_INVITES = Rate("wrong_invites", 100, 600)
INVITATIONS = Rate("invitations", 30, 3600)
LOBBY_NOTICES = Rate("lobby_notices", 5, 3600)
LESSONS = Rate("lessons", 120, 3600)
DAILY_PRACTICE = Rate("daily_practice", 60, 3600)
TOURNAMENTS = Rate("tournaments", 30, 3600)
EMOTES = BusyRate("emotes", 10, 10)

OPEN_LOBBIES = Cap(
    "open_lobbies",
    50,
    Text(
        "You already host {most} tables that wait or play. Leave one first.",
        "Vous tenez déjà {most} tables en attente ou en jeu. Quittez-en une d’abord.",
    ),
)
LASTING_TICKETS = Cap(
    "lasting_tickets",
    10,
    Text(
        "You already have {most} lasting tickets. Cancel one first.",
        "Vous avez déjà {most} tickets durables. Annulez-en d’abord un.",
    ),
)
OPEN_TOURNAMENTS = Cap(
    "open_tournaments",
    20,
    Text(
        "You already organise {most} tournaments. Finish or cancel one first.",
        "Vous organisez déjà {most} tournois. Terminez-en ou annulez-en d’abord un.",
    ),
)
ENTRIES = Cap(
    "tournament_entries",
    20,
    Text(
        "You are already in {most} tournaments. Withdraw from one first.",
        "Vous participez déjà à {most} tournois. Retirez-vous d’abord de l’un d’eux.",
    ),
)
SOCKETS = Cap(
    "sockets",
    20,
    Text(
        "You already have {most} sockets open. One serves all your matches.",
        "Vous avez déjà {most} connexions ouvertes. Une seule suffit à toutes vos parties.",
    ),
)
SUBSCRIPTIONS = Cap(
    "subscriptions",
    200,
    Text(
        "You already follow {most} matches and lobbies. Unsubscribe from one first.",
        "Vous suivez déjà {most} parties et salons. Désabonnez-vous d’abord de l’un d’eux.",
    ),
)


@contextmanager
def join_attempt(address: str, player: Player) -> Iterator[None]:
    """A player's own limit comes first, so that one pupil cannot use up the classroom's."""
    with WRONG_CODES.failures(player.id, 404), WRONG_CODES_BY_ADDRESS.failures(address, 404):
        yield


@contextmanager
def room_for_a_lobby(host: Player) -> Iterator[None]:
    """A lobby that lingers after its match, in case of a rematch, is not counted."""
    with transaction.atomic():
        if settings.RATE_LIMITS:
            hosted = Lobby.objects.filter(host=lock(host), closed_at=None)
            OPEN_LOBBIES.admit(hosted.exclude(match__status__in=OVER).count())
        yield
