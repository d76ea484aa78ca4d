"""A day's deal, which is drawn when someone first asks for it."""

import secrets
from contextlib import suppress
from datetime import date, timedelta

import msgspec
from django.db import IntegrityError, transaction

from api_schema.base import Text
from api_schema.problems import NOT_FOUND
from api_schema.wire import now
from games.engine import dealing, words
from games.engine.seals import today
from games.engine.terms import Terms
from games.models import Seal
from games.problems import DECK_UNPLAYABLE, NO_SUCH_GAME
from games.rules.base import Level
from games.rules.lot import commitment
from games.rules.registry import GAMES
from lobbies.models import DailyDeal

# In the other seats of a game that cannot be played alone.
OPPONENT: Level = "medium"
# A past day that nobody asked for is still dealt, this far back.
CATCH_UP = timedelta(days=30)
# More than two nodes' clocks will ever differ.
_SKEW = timedelta(hours=1)
_NO_SUCH_DAY = Text("There is no deal for this day.", "Il n’y a pas de donne pour ce jour.")


def deal_of(game: str, day: date) -> DailyDeal:
    if game not in GAMES:
        raise NOT_FOUND(NO_SUCH_GAME)
    if day > today():
        raise NOT_FOUND(_NO_SUCH_DAY)
    stored = DailyDeal.objects.filter(game=game, day=day).select_related("deck")
    if deal := stored.first():
        return deal
    if day < today() - CATCH_UP:
        raise NOT_FOUND(_NO_SUCH_DAY)
    # Of two first requests, on any nodes, one stores its seed and both read that one.
    with suppress(IntegrityError), transaction.atomic():
        _draw(game, day)
    return stored.get()


def terms_of(deal: DailyDeal) -> Terms:
    corrections = words.pinned(deal.errata_id)
    return Terms(deal.game, deal.seats, deal.options, deal.cards, deal.lexicon_version, corrections)


def _draw(game: str, day: date) -> None:
    deck = dealing.find_deck(game, None)
    deal = DailyDeal(
        game=game,
        day=day,
        seed=secrets.token_hex(32),
        seats=GAMES[game].min_seats,
        options=msgspec.to_builtins(GAMES[game].types.options()),
        deck=deck,
        **dealing.Edition.current(deck)._asdict(),
    )
    # Not stored, so that mending the deck mends the day.
    if fault := terms_of(deal).referee().deck_fault():
        raise DECK_UNPLAYABLE(fault)
    deal.save(force_insert=True)
    if day >= today():
        Seal.objects.create(commitment=commitment(deal.seed), day=day, made_at=now() - _SKEW)
