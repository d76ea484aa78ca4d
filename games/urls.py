from django.urls import path

from games.views import (
    art,
    catalogue,
    coach,
    matches,
    opponents,
    rating_history,
    records,
    standings,
    texts,
    words,
)

urlpatterns = [
    # Tried in order, so moves come first.
    path("matches/<id:match_id>/moves", matches.Moves.as_view(), name="match-moves"),
    path("matches", matches.Matches.as_view(), name="match-list"),
    path("matches/<id:match_id>", matches.LatestFrame.as_view(), name="match-detail"),
    path("matches/<id:match_id>/frames", matches.History.as_view(), name="match-frames"),
    path("matches/<id:match_id>/preview", matches.MovePreview.as_view(), name="match-preview"),
    path("matches/<id:match_id>/resign", matches.Resignation.as_view(), name="match-resign"),
    path("matches/<id:match_id>/hint", coach.MatchHint.as_view(), name="match-hint"),
    path("matches/<id:match_id>/analysis", coach.MatchAnalysis.as_view(), name="match-analysis"),
    path("games", catalogue.Games.as_view(), name="game-list"),
    path("games/<game>/art", art.Art.as_view(), name="game-art"),
    path("games/<game>/art/<slug:name>.svg", art.picture, name="game-picture"),
    path("texts", texts.Catalogue.as_view(), name="texts"),
    path("words/<word>", words.Word.as_view(), name="word-detail"),
    path("words/<word>/<other>", words.Family.as_view(), name="word-family"),
    path("disputes", words.Disputes.as_view(), name="dispute-list"),
    path("matches/<id:match_id>/record", records.MatchRecord.as_view(), name="match-record"),
    path("leaderboards/<game>", standings.Leaderboard.as_view(), name="leaderboard"),
    path("me/opponents", opponents.Opponents.as_view(), name="opponent-list"),
    path("me/ratings", standings.MyRatings.as_view(), name="me-ratings"),
    path("me/stats", standings.MyStats.as_view(), name="me-stats"),
    path("players/<id:player_id>", standings.OnePlayer.as_view(), name="player-detail"),
    path(
        "players/<id:player_id>/ratings/<game>",
        rating_history.PlayerRatings.as_view(),
        name="player-ratings",
    ),
]
