"""Routes about lobbies."""

from typing import Annotated, cast

from msgspec import Meta
from rest_framework.request import Request

from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import FORBIDDEN, NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Page
from games.engine.frames import frame
from games.engine.position import LIVE
from games.problems import DECK_UNPLAYABLE, MATCH_IN_PROGRESS
from games.rules.registry import GAMES
from games.wire import AnyFrame
from lobbies import limits, loading, verbs
from lobbies.problems import FRIENDS_ONLY, LOBBY_CLOSED, LOBBY_FULL, LOBBY_NOT_FULL, NOT_READY
from lobbies.wire import (
    AnyLobby,
    AnyNewLobby,
    Invite,
    Joining,
    Membership,
    NewBot,
    Readiness,
    show,
    show_invite,
)
from players.authentication import PlayerRequest
from players.client_apps.calling import app_id_of
from players.generics import PlayerView
from runtime.addresses import address_of
from runtime.sql import Sifted

_NOT_NOW = (FORBIDDEN, LOBBY_CLOSED, MATCH_IN_PROGRESS)


class LobbyQuery(PageQuery, frozen=True):
    mine: Annotated[bool, Meta(description="The caller's lobbies, instead of public ones.")] = False
    playing: Annotated[
        bool, Meta(description="Public lobbies with a match to watch, instead of open ones.")
    ] = False
    game: Annotated[tuple[str, ...], Meta(description="Only lobbies of this game.")] = ()
    rated: Annotated[bool, Meta(description="Only rated lobbies, or only others.")] | None = None
    free_seat: Annotated[bool, Meta(description="Only lobbies with a free seat.")] = False
    attended: Annotated[bool, Meta(description="Leave out lobbies whose host has gone.")] = False


class Lobbies(PlayerView):
    @operation("listLobbies")
    def get(self, request: PlayerRequest, query: LobbyQuery) -> Response[Page[AnyLobby]]:
        """List open public lobbies, or the caller's own, newest first."""
        games = GAMES.keys() & (query.game or GAMES)
        # By the index of games, SQLite would go through the closed lobbies too.
        lobbies = loading.lobbies().filter(Sifted("game", games), closed_at=None)
        if query.mine:
            lobbies = lobbies.filter(members__player=request.user)
        elif query.playing:
            lobbies = lobbies.filter(public=True, match__status__in=LIVE)
        else:
            lobbies = lobbies.filter(public=True).exclude(match__status__in=LIVE)
        if not query.mine:
            lobbies = loading.open_to(lobbies, request.user.id)
        if query.rated is not None:
            lobbies = lobbies.filter(rated=query.rated)
        if query.free_seat:
            lobbies = loading.with_a_free_seat(lobbies)
        if query.attended:
            lobbies = loading.attended(lobbies)
        page = loading.with_invitations(self.paginate_queryset(lobbies) or ())
        shown = [show(lobby, self.site) for lobby in page]
        return cast(Response[Page[AnyLobby]], self.get_paginated_response(shown))

    @operation("createLobby", status=201, problems=(FORBIDDEN, FRIENDS_ONLY))
    def post(self, request: PlayerRequest, body: AnyNewLobby) -> Response[AnyLobby]:
        """Open a lobby, with the caller as its host."""
        for _ in set(body.invite):
            limits.INVITATIONS.spend(request.user.id)
        with limits.room_for_a_lobby(request.user):
            lobby = verbs.create(request.user, body, app_id_of(request))
            return Response(show(lobby, self.site), status=201)


class OneLobby(PlayerView):
    @operation("getLobby")
    def get(self, request: PlayerRequest, lobby_id: str) -> Response[AnyLobby]:
        """Read a lobby that is public, or of which the caller is a member or an invitee."""
        return Response(show(loading.load_for(request.user.id, lobby_id), self.site))


class MyMembership(PlayerView):
    @operation("getMembership")
    def get(self, request: PlayerRequest, lobby_id: str) -> Response[Membership]:
        """Say whether the caller is a member of a lobby, is invited, or was removed from it."""
        return Response(Membership(loading.membership(lobby_id, request.user.id)))


class Invitation(PublicView):
    @operation("getInvite")
    def get(self, request: Request, code: str) -> Response[Invite]:
        """See what an invite code leads to, before signing in or joining."""
        with limits.WRONG_INVITES.failures(address_of(request), 404):
            return Response(show_invite(loading.load_invited(code)))


class Join(PlayerView):
    @operation("joinLobby", problems=(FORBIDDEN, NOT_FOUND, LOBBY_FULL, MATCH_IN_PROGRESS))
    def post(self, request: PlayerRequest, body: Joining) -> Response[AnyLobby]:
        """Take a seat, ready to play. Joining twice is joining once."""
        with limits.join_attempt(address_of(request), request.user):
            return Response(show(verbs.join(request.user, body.code), self.site))


class Decline(PlayerView):
    @operation("declineInvitation", problems=(FORBIDDEN,))
    def post(self, request: PlayerRequest, lobby_id: str) -> Response[None]:
        """Decline an invitation, and free its seat."""
        verbs.decline(request.user, lobby_id)
        return Response(None, status=204)


class OneInvitee(PlayerView):
    @operation("withdrawInvitation", problems=(FORBIDDEN,))
    def delete(self, request: PlayerRequest, lobby_id: str, player_id: str) -> Response[None]:
        """Take back an invitation, if there is one, and free its seat. Host only."""
        verbs.uninvite(request.user, lobby_id, player_id)
        return Response(None, status=204)


class Bots(PlayerView):
    @operation("addBot", problems=(*_NOT_NOW, LOBBY_FULL))
    def post(self, request: PlayerRequest, lobby_id: str, body: NewBot) -> Response[AnyLobby]:
        """Seat a bot. Host only."""
        return Response(show(verbs.add_bot(request.user, lobby_id, body.level), self.site))


class Leave(PlayerView):
    @operation("leaveLobby", problems=(FORBIDDEN,))
    def post(self, request: PlayerRequest, lobby_id: str) -> Response[None]:
        """Leave the lobby. A match under way is resigned, and closed to the caller."""
        verbs.leave(request.user, lobby_id)
        return Response(None, status=204)


class OneMember(PlayerView):
    @operation("removeMember", problems=(FORBIDDEN, MATCH_IN_PROGRESS))
    def delete(self, request: PlayerRequest, lobby_id: str, member_id: str) -> Response[None]:
        """Send a player or a bot away, between matches, for good. Host only."""
        verbs.remove(request.user, lobby_id, member_id)
        return Response(None, status=204)


class Ready(PlayerView):
    @operation("setReady", problems=_NOT_NOW)
    def post(self, request: PlayerRequest, lobby_id: str, body: Readiness) -> Response[AnyLobby]:
        """Agree to the next match, or take that back. The end of a match clears it."""
        return Response(show(verbs.set_ready(request.user, lobby_id, body.ready), self.site))


class Start(PlayerView):
    @operation(
        "startMatch", status=201, problems=(*_NOT_NOW, LOBBY_NOT_FULL, NOT_READY, DECK_UNPLAYABLE)
    )
    def post(self, request: PlayerRequest, lobby_id: str) -> Response[AnyFrame]:
        """Deal a match, or the rematch. Host only, with all seats filled and all others ready."""
        position = verbs.start(request.user, lobby_id)
        seat = position.info.seat_of(request.user.id)
        return Response(frame(position, seat, position.at), status=201)
