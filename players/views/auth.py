"""Signing up, in and out. No answer here is kept for a retry: it would hold a token."""

from rest_framework.request import Request

from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.problems import UNAUTHENTICATED
from api_schema.response import Response
from players import limits, problems, tokens, verbs
from players.authentication import PlayerRequest
from players.client_apps.calling import app_id_of
from players.generics import PlayerView
from players.throttling import SignUpThrottle
from players.wire import Credentials, NewGuest, PasswordChange, Profile, Session
from runtime import priorities
from runtime.addresses import address_of


class Guest(PublicView):
    @operation("createGuest", status=201, throttle_classes=(SignUpThrottle,))
    def post(self, request: Request, body: NewGuest) -> Response[Session]:
        """Sign in as a new guest."""
        player, secret = verbs.welcome_guest(
            body.name, self.language, body.label or "", app_id_of(request)
        )
        return Response(Session(secret, Profile.of(player)), status=201)


class Login(PublicView):
    @priorities.hashes_a_password
    @operation("logIn", problems=(UNAUTHENTICATED, problems.BANNED))
    def post(self, request: Request, body: Credentials) -> Response[Session]:
        """Get a new token. Those of other devices stay good."""
        with limits.password_attempt(address_of(request), body.username):
            player, secret = verbs.log_in(
                body.username, body.password, body.label or "", app_id_of(request)
            )
        return Response(Session(secret, Profile.of(player)))


class Logout(PlayerView):
    keeps_receipts = False

    @operation("logOut")
    def post(self, request: PlayerRequest) -> Response[None]:
        """Revoke this token, and close the sockets that it opened."""
        tokens.revoke(request.auth)
        return Response(None, status=204)


class ChangePassword(PlayerView):
    keeps_receipts = False

    @priorities.hashes_a_password
    @operation("changePassword", problems=(problems.WRONG_PASSWORD, problems.NOT_REGISTERED))
    def post(self, request: PlayerRequest, body: PasswordChange) -> Response[None]:
        """Change password, and revoke every token but this one."""
        address, username = address_of(request), request.user.username or ""
        with limits.password_attempt(address, username, problems.WRONG_PASSWORD.status):
            verbs.change_password(request.auth, body.password, body.new_password)
        return Response(None, status=204)
