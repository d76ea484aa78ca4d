"""Copying a record out of the database. Nothing is worked out again: that is the reader's job."""

from collections import Counter

import msgspec
from msgspec import Raw

from api_schema.problems import NOT_FOUND
from games.decks.wire import deck_cards
from games.engine import seals, versions, words
from games.models import Match, Seat
from games.problems import MATCH_IN_PROGRESS, MATCH_UNREADABLE, NO_SUCH_MATCH, require_installed
from games.records import wire
from games.rules.base import Outcome
from games.rules.lot import commitment


def record_for(player_id: str, match_id: str) -> wire.Record:
    return record_of(*ended_match(player_id, match_id))


def ended_match(player_id: str, match_id: str) -> tuple[Match, list[Seat]]:
    """A match of which this player may now learn more than its frames showed."""
    seats = list(Seat.objects.filter(match_id=match_id).select_related("match__deck"))
    if not seats or not seats[0].match.admits(player_id, seats):
        raise NOT_FOUND(NO_SUCH_MATCH)
    match = seats[0].match
    if match.ended_at is None:
        raise MATCH_IN_PROGRESS()
    seals.refuse_if_sealed(match)
    return match, seats


def record_of(match: Match, seats: list[Seat]) -> wire.Record:
    assert match.ended_at
    stored = versions.stored(match.id)
    if not stored or stored[-1].status != match.status:
        raise MATCH_UNREADABLE()
    require_installed(match.game)
    deal, *moves = stored
    corrections = msgspec.to_builtins(words.pinned(match.errata_id))
    hints = Counter(match.hints.values_list("seat", flat=True) if match.coach else ())
    return wire.RECORDS[match.game](
        format=wire.FORMAT,
        format_version=wire.FORMAT_VERSION,
        match=match.id,
        rules_version=match.rules_version,
        lexicon_version=match.lexicon_version,
        corrections=msgspec.convert(corrections, wire.RecordCorrections),
        options=match.options,
        deck=wire.RecordDeck(match.deck.slug, deck_cards(match.game, match.cards)),
        seats=[
            wire.RecordSeat(seat.player_id, seat.name, seat.bot or None, hints[seat.number])
            for seat in seats
        ],
        turn_seconds=match.turn_seconds,
        rated=match.rated,
        # A lesson's cards are laid out by hand, and its record must not pass for a fair deal's.
        sandbox=match.sandbox or match.setup is not None,
        setup=match.setup,
        commitment=commitment(match.seed),
        seed=match.seed,
        deal=wire.RecordDeal(events=Raw(deal.events), face_down=Raw(match.dealt_face_down)),
        moves=[
            wire.RecordMove(
                version=move.version,
                kind=move.kind,
                seat=move.seat,
                action=Raw(move.action) if move.action else None,
                events=Raw(move.events),
                at=move.at,
            )
            for move in moves
        ],
        status=match.status,
        outcome=msgspec.convert(match.outcome, Outcome),
        started_at=match.started_at,
        ended_at=match.ended_at,
    )
