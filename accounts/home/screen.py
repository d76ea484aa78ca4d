"""Reading one player's home screen, in a fixed number of queries."""

from datetime import UTC, datetime

from django.db.models import Q

from accounts.home import sources
from accounts.home.wire import ConnectedFriend, Home, HomeMatch, HomeTicket
from games.summaries import running_scores, summary
from lobbies import loading
from lobbies.daily import showing as daily
from lobbies.matchmaking import tickets
from lobbies.matchmaking.wire import show_ticket
from lobbies.tournaments import loading as tournaments
from lobbies.tournaments.showing import summary_of
from lobbies.tournaments.wire import TournamentSummary
from lobbies.wire import AnyLobby, show
from players.friends.wire import Friend
from players.limits import FRIENDS

MOST_FINISHED = 20
MOST_REQUESTS = 100
MOST_TOURNAMENTS = 50
_NEVER = datetime.max.replace(tzinfo=UTC)


def read(player_id: str, site: str) -> Home:
    matches = _matches(player_id)
    live = [one for one in matches if not one.ended_at]
    my_turn = [one for one in live if _waits_for_the_player(one)]
    invitations, lobbies = _lobbies(player_id, site)
    requests, connected = _people(player_id)
    waiting = tickets.alive().filter(player=player_id).order_by("-created_at", "-id")
    return Home(
        my_turn=sorted(my_turn, key=lambda one: (one.deadline or _NEVER, one.moved_at)),
        waiting=[one for one in live if not _waits_for_the_player(one)],
        invitations=invitations,
        friend_requests=requests,
        connected_friends=connected,
        lobbies=lobbies,
        tickets=[HomeTicket.of(show_ticket(one)) for one in waiting],
        finished=[one for one in matches if one.ended_at],
        tournaments=_tournaments(player_id),
        daily=daily.on_home(player_id),
    )


def _matches(player_id: str) -> list[HomeMatch]:
    """Latest move first. In one query, so that a match that ends just now is in one list."""
    mine = sources.seats().filter(sources.NO_LESSON, player=player_id)
    latest = mine.exclude(sources.LIVE).order_by("-match__ended_at", "-match_id")[:MOST_FINISHED]
    shown = mine.filter(sources.LIVE | Q(id__in=latest.values("id")))
    shown = shown.select_related("match__board").prefetch_related("match__seats")
    found = []
    for seat in shown.order_by("-match__board__moved_at", "-match_id"):
        line = summary(seat.match, player_id)
        found.append(HomeMatch.of(line, running_scores(seat.match, line.you)))
    return found


def _people(player_id: str) -> tuple[list[Friend], list[ConnectedFriend]]:
    """In one query. Friends are sorted first, so that no flood of requests hides them."""
    rows = sources.people().filter(other=player_id).order_by("status", "-created_at", "-id")
    found = [Friend.of(one, player_id) for one in rows[: FRIENDS.most + MOST_REQUESTS]]
    return [one for one in found if one.status == "received"][:MOST_REQUESTS], [
        ConnectedFriend(one.player, one.name) for one in found if one.status == "friend"
    ]


def _waits_for_the_player(match: HomeMatch) -> bool:
    return match.status == "playing" and match.you is not None and match.you == match.turn


def _lobbies(player_id: str, site: str) -> tuple[list[AnyLobby], list[AnyLobby]]:
    """Those to which the player is invited, and those of which they are a member."""
    invited = sources.invitations().filter(player=player_id).order_by().values("lobby")
    member = sources.memberships().filter(player=player_id).order_by().values("lobby")
    found = loading.lobbies().filter(id__in=invited.union(member)).order_by("-created_at", "-id")
    shown = [show(lobby, site) for lobby in loading.with_invitations(found)]
    joined = {one.id for one in shown if any(who.player == player_id for who in one.members)}
    return [one for one in shown if one.id not in joined], [
        one for one in shown if one.id in joined
    ]


def _tournaments(player_id: str) -> list[TournamentSummary]:
    shown = tournaments.listed_for(player_id).filter(sources.recent())
    return list(map(summary_of, shown.order_by("-created_at", "-id")[:MOST_TOURNAMENTS]))
