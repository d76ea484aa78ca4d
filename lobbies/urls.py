from django.urls import path

from lobbies.views import daily, lessons, lobbies, matchmaking, tournaments

urlpatterns = [
    path("daily/<game>", daily.OneDaily.as_view(), name="daily"),
    path("daily/<game>/leaderboard", daily.DailyResults.as_view(), name="daily-leaderboard"),
    path("invites/<code>", lobbies.Invitation.as_view(), name="invite-detail"),
    path("lessons/<game>", lessons.Lessons.as_view(), name="lesson"),
    path("lobbies", lobbies.Lobbies.as_view(), name="lobby-list"),
    path("lobbies/join", lobbies.Join.as_view(), name="lobby-join"),
    path("lobbies/<id:lobby_id>", lobbies.OneLobby.as_view(), name="lobby-detail"),
    path("lobbies/<id:lobby_id>/bots", lobbies.Bots.as_view(), name="lobby-bots"),
    path("lobbies/<id:lobby_id>/decline", lobbies.Decline.as_view(), name="lobby-decline"),
    path(
        "lobbies/<id:lobby_id>/invited/<id:player_id>",
        lobbies.OneInvitee.as_view(),
        name="lobby-invitee",
    ),
    path("lobbies/<id:lobby_id>/leave", lobbies.Leave.as_view(), name="lobby-leave"),
    path(
        "lobbies/<id:lobby_id>/members/<id:member_id>",
        lobbies.OneMember.as_view(),
        name="lobby-member",
    ),
    path(
        "lobbies/<id:lobby_id>/membership", lobbies.MyMembership.as_view(), name="lobby-membership"
    ),
    path("lobbies/<id:lobby_id>/ready", lobbies.Ready.as_view(), name="lobby-ready"),
    path("lobbies/<id:lobby_id>/start", lobbies.Start.as_view(), name="lobby-start"),
    path("matchmaking", matchmaking.Matchmaking.as_view(), name="ticket-list"),
    path("matchmaking/<id:ticket_id>", matchmaking.OneTicket.as_view(), name="ticket-detail"),
    path("tournament-invites/<code>", tournaments.Invitation.as_view(), name="tournament-invite"),
    path("tournaments", tournaments.Tournaments.as_view(), name="tournament-list"),
    path("tournaments/join", tournaments.Join.as_view(), name="tournament-join"),
    path(
        "tournaments/<id:tournament_id>",
        tournaments.OneTournament.as_view(),
        name="tournament-detail",
    ),
    path(
        "tournaments/<id:tournament_id>/cancel",
        tournaments.Cancel.as_view(),
        name="tournament-cancel",
    ),
    path(
        "tournaments/<id:tournament_id>/end-break",
        tournaments.EndBreak.as_view(),
        name="tournament-end-break",
    ),
    path(
        "tournaments/<id:tournament_id>/end-round",
        tournaments.EndRound.as_view(),
        name="tournament-end-round",
    ),
    path(
        "tournaments/<id:tournament_id>/entrants/<id:player_id>",
        tournaments.OneEntrant.as_view(),
        name="tournament-entrant",
    ),
    path(
        "tournaments/<id:tournament_id>/finish",
        tournaments.Finish.as_view(),
        name="tournament-finish",
    ),
    path(
        "tournaments/<id:tournament_id>/pairings",
        tournaments.Pairings.as_view(),
        name="tournament-pairings",
    ),
    path(
        "tournaments/<id:tournament_id>/start", tournaments.Start.as_view(), name="tournament-start"
    ),
    path(
        "tournaments/<id:tournament_id>/withdraw",
        tournaments.Withdraw.as_view(),
        name="tournament-withdraw",
    ),
]
