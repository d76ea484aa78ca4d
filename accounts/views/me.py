"""The caller's account, from registration to deletion."""

from rest_framework.request import Request

from accounts import verbs
from accounts.export import export
from accounts.wire import Export
from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.problems import UNAUTHENTICATED
from api_schema.response import Response
from players import problems, tokens
from players.authentication import PlayerRequest, bearer
from players.client_apps.calling import admit_token, app_id_of, named
from players.friends import verbs as friends
from players.friends.privacy import SWITCHES
from players.generics import PlayerView
from players.sign_in import proof
from players.throttling import ExportThrottle, SignUpThrottle
from players.verbs import register
from players.wire import Naming, Profile, Registration, Session
from runtime import priorities
from runtime.addresses import address_of


class Register(PublicView):
    @priorities.hashes_a_password
    @operation(
        "register",
        status=201,
        problems=(
            UNAUTHENTICATED,
            problems.BANNED,
            problems.REAUTHENTICATION_REQUIRED,
            problems.USERNAME_TAKEN,
            problems.ALREADY_REGISTERED,
        ),
        throttle_classes=(SignUpThrottle,),
    )
    def post(self, request: Request, body: Registration) -> Response[Session]:
        """Make an account. A guest who sends their token keeps it, their id and their matches."""
        if secret := bearer(request):
            session = tokens.authenticate(secret)
            admit_token(session, *named(request))
            if session.player.username is None:
                proof.require(session, None, address_of(request))
            player = verbs.upgrade(session.player, body.username, body.password, body.name)
            proof.renew(session)
        else:
            label = body.label or ""
            player, secret = register(
                body.username, body.password, body.name, label, app_id_of(request)
            )
        return Response(Session(secret, Profile.of(player)), status=201)


class Me(PlayerView):
    open_to_banned = ("DELETE",)

    @operation("getMe")
    def get(self, request: PlayerRequest) -> Response[Profile]:
        """Read the caller's profile."""
        if not request.user.friend_code:
            friends.renew_code(request.user)
        return Response(Profile.of(request.user))

    @operation("updateMe")
    def patch(self, request: PlayerRequest, body: Naming) -> Response[Profile]:
        """Change name or privacy. A match keeps the names with which it was dealt."""
        if body.name is not None:
            verbs.rename(request.user, body.name)
        for switch in SWITCHES:
            if (on := getattr(body, switch)) is not None:
                friends.set_privacy(request.user, switch, on)
        return Response(Profile.of(request.user))

    @operation("deleteMe")
    def delete(self, request: PlayerRequest) -> Response[None]:
        """Delete the account for good: resign its matches, and take its name off past ones."""
        verbs.delete(request.user)
        return Response(None, status=204)


class MyExport(PlayerView):
    @operation("exportMe", throttle_classes=(ExportThrottle,))
    def get(self, request: PlayerRequest) -> Response[Export]:
        """Download the caller's data as one JSON file."""
        headers = {"Content-Disposition": 'attachment; filename="tablee.json"'}
        return Response(export(request.auth), headers=headers)
