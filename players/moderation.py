"""Reports and bans. The admin console calls these."""

from datetime import timedelta

from django.db import transaction

from api_schema.wire import now
from players import departures, tokens
from players.models import Player, Report

_WATCHED = timedelta(minutes=10)


def report(reporter: Player, player: Player, reason: str, match_id: str | None) -> Report:
    """While a report is open, making it again changes nothing."""
    return Report.objects.get_or_create(
        reporter=reporter,
        player=player,
        reason=reason,
        match=match_id or "",
        status=Report.Status.OPEN,
        defaults={"name": player.name},
    )[0]


def settle(report_id: str, *, upheld: bool) -> bool:
    """False if it was already settled. Upholding a report bans nobody."""
    status = Report.Status.UPHELD if upheld else Report.Status.DISMISSED
    waiting = Report.objects.filter(id=report_id, status=Report.Status.OPEN)
    return bool(waiting.update(status=status, settled_at=now()))


def ban(player: Player) -> None:
    """Their tokens are kept: to tell them why they are refused, and to let them delete it all."""
    with transaction.atomic():
        Player.objects.filter(id=player.id, banned_at=None).update(banned_at=now())
        tokens.recheck(player.id)
    # A leave locks the lobby and then its match, and a withdrawal goes the other way round: inside
    # a caller's transaction the two could deadlock. Should it fail, `enforce_bans` tries again.
    transaction.on_commit(lambda: departures.withdraw(player), robust=True)


def unban(player: Player) -> None:
    Player.objects.filter(id=player.id).update(banned_at=None)


def enforce_bans() -> None:
    """Catch a join that was under way at the moment of a ban, or a ban cut short by a crash."""
    for player in Player.objects.filter(banned_at__gt=now() - _WATCHED, leaving_at=None):
        departures.withdraw(player)
