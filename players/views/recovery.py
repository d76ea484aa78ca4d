"""Making and using a recovery code. No answer here is kept: each holds a secret."""

from rest_framework.request import Request

from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.problems import UNAUTHENTICATED
from api_schema.response import Response
from players import limits, problems
from players.authentication import PlayerRequest
from players.client_apps.calling import app_id_of
from players.generics import KeyedView, PlayerView
from players.receipts import REPLAYED
from players.sign_in import proof, recovery
from players.sign_in.wire import IssuedRecoveryCode, Reauthentication, Recovery
from players.wire import Profile, Session
from runtime import priorities
from runtime.addresses import address_of


class MyCode(PlayerView):
    keeps_receipts = False

    @priorities.may_hash_a_password
    @operation("createRecoveryCode", status=201, problems=proof.REFUSALS)
    def post(self, request: PlayerRequest, body: Reauthentication) -> Response[IssuedRecoveryCode]:
        """Make a recovery code, in place of any earlier one."""
        proof.require(request.auth, body.password, address_of(request))
        code, again = recovery.make(request.auth, self.idempotency_key)
        return Response(IssuedRecoveryCode(code), 201, headers={REPLAYED: "true"} if again else {})

    @priorities.may_hash_a_password
    @operation("removeRecoveryCode", problems=proof.REFUSALS)
    def delete(self, request: PlayerRequest, body: Reauthentication) -> Response[None]:
        """Void the recovery code, if there is one."""
        proof.require(request.auth, body.password, address_of(request))
        recovery.discard(request.auth)
        return Response(None, status=204)


class Recover(PublicView, KeyedView):
    @operation("recover", problems=(UNAUTHENTICATED, problems.BANNED))
    def post(self, request: Request, body: Recovery) -> Response[Session]:
        """Sign in with a recovery code, which works once.

        With the same `Idempotency-Key`, a retry gets a new token for ten minutes.
        """
        key, label = self.idempotency_key, body.label or ""
        with limits.WRONG_RECOVERY_CODES.failures(address_of(request), 401):
            player, secret = recovery.recover(body.code, key, label, app_id_of(request))
        return Response(Session(secret, Profile.of(player)))
