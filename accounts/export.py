"""All that the service holds about a player."""

from django.db.models import Count, F, Q

from accounts.wire import (
    DeclinedRequest,
    Export,
    ExportedInvitation,
    ExportedLobby,
    ExportedMatch,
    ExportedRating,
    ExportedRatingChange,
    ExportedRemoval,
    ExportedTally,
    ReportView,
)
from api_schema.wire import now
from games.models import Rating, RatingChange, Seat
from games.word_wire import DisputeView
from lobbies.daily import showing as daily
from lobbies.matchmaking.wire import show_ticket
from lobbies.models import Member
from lobbies.tournaments import showing as tournaments
from players.client_apps import calling
from players.friends import loading as friends
from players.friends.wire import Friend
from players.models import Token
from players.push.wire import NoticeSettings
from players.sign_in.wire import LinkedIdentity, SignInStatus
from players.wire import BlockView, DeviceView, Profile, TokenView


def export(token: Token) -> Export:
    player = token.player
    blocks = player.blocks.select_related("blocked").order_by("created_at")
    identities = player.identities.order_by("created_at")
    reports = player.reports_made.exclude(player=None).order_by("created_at")
    members = Member.objects.filter(player=player).order_by("lobby__created_at")
    seats = Seat.objects.filter(player=player).order_by("match__started_at")
    seats = seats.annotate(hints=Count("match__hints", filter=Q(match__hints__seat=F("number"))))
    ratings = Rating.objects.filter(player=player).order_by("id")
    changes = RatingChange.objects.filter(player=player).order_by("at")
    listed = friends.seen_by(player.id).order_by("created_at", "id")
    declined = friends.declined(player.id).order_by("created_at")
    invitations = player.invitations.filter(silenced=False)
    tickets = player.tickets.select_related("match").order_by("created_at")
    return Export(
        exported_at=now(),
        player=Profile.of(player),
        created_at=player.created_at,
        seen_at=player.seen_at,
        sign_in=SignInStatus.of(token),
        identities=[LinkedIdentity.of(one, token) for one in identities],
        tokens=[TokenView.of(one, token) for one in player.tokens.order_by("created_at")],
        devices=[DeviceView.of(one) for one in calling.devices_of(token).order_by("created_at")],
        friends=[Friend.of(one, player.id) for one in listed],
        declined_requests=[
            DeclinedRequest(one.player_id, one.other_id, one.created_at) for one in declined
        ],
        notices=NoticeSettings.of(player),
        blocks=[BlockView.of(one) for one in blocks],
        reports=[ReportView.of(one) for one in reports],
        disputes=[DisputeView.of(one) for one in player.disputes.order_by("created_at")],
        lobbies=[
            ExportedLobby(*row)
            for row in members.values_list(
                "lobby", "lobby__game", "lobby__created_at", "lobby__closed_at"
            )
        ],
        removals=[ExportedRemoval(one.lobby_id, one.at) for one in player.removals.order_by("at")],
        invitations=[ExportedInvitation(one.lobby_id, one.status) for one in invitations],
        tickets=[show_ticket(one) for one in tickets],
        matches=[
            ExportedMatch(*row)
            for row in seats.values_list(
                *("match", "match__game", "match__status", "number", "name", "rank", "score"),
                *("match__started_at", "match__ended_at", "hints"),
            )
        ],
        tournaments=tournaments.exported(player.id),
        daily=daily.exported(player),
        deleted_matches=[
            ExportedTally(one.game, one.played, one.first - one.draws, one.draws)
            for one in player.tallies.order_by("game")
        ],
        ratings=[
            ExportedRating(*row) for row in ratings.values_list(*ExportedRating.__struct_fields__)
        ],
        rating_changes=[
            ExportedRatingChange(*row)
            for row in changes.values_list(*ExportedRatingChange.__struct_fields__)
        ],
    )
