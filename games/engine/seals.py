"""Seeds that many matches share, and that the end of one must not give away: the daily deal's."""

from datetime import date

from django.conf import settings
from django.db import transaction

from api_schema.wire import now
from games.engine.position import LIVE
from games.models import Match, Seal
from games.problems import DEAL_SEALED
from games.rules.lot import commitment


def today() -> date:
    return now().astimezone(settings.DAILY_ZONE).date()


def is_sealed(match: Match) -> bool:
    """Whether all that tells more than the match's own frames must still be withheld."""
    return match.occasion == "daily" and holds(match.seed)


def refuse_if_sealed(match: Match) -> None:
    if is_sealed(match):
        raise DEAL_SEALED()


def holds(seed: str) -> bool:
    """A seal holds until its day and its last match are over. Once broken, it is gone for good."""
    its_seal = Seal.objects.filter(commitment=commitment(seed))
    if not (seal := its_seal.first()):
        return False
    under_way = Match.objects.filter(status__in=LIVE, started_at__gte=seal.made_at, seed=seed)
    if seal.day >= today() or under_way.exists():
        return True
    with transaction.atomic():
        # A node whose clock is behind may be dealing one more match, and `keep` has the lock.
        its_seal.select_for_update().first()
        if under_way.exists():
            return True
        its_seal.delete()
    return False


def keep(seed: str) -> bool:
    """Stop the seal from breaking until this transaction ends. False if it is too late."""
    return bool(Seal.objects.select_for_update().filter(commitment=commitment(seed)).first())
