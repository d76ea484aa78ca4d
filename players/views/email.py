"""The caller's email address, and resetting a password."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from rest_framework.request import Request

from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.response import Response
from players import limits, problems
from players.authentication import PlayerRequest
from players.client_apps.calling import app_of
from players.generics import PlayerView
from players.sign_in import emails, proof
from players.sign_in.links import Purpose
from players.sign_in.wire import (
    EmailConfirmation,
    NewEmail,
    PasswordReset,
    PasswordResetRequest,
    Reauthentication,
)
from runtime import priorities
from runtime.addresses import address_of


class MyEmail(PlayerView):
    def perform(self, handle: Callable[[], Response[Any]], body: Any) -> Response[Any]:
        """A password is checked before a receipt's transaction, and is no part of the receipt."""
        if self.request.method == "POST":
            emails.check_enabled()
        proof.require(self.request.auth, body.password, address_of(self.request))
        return super().perform(handle, replace(body, password=None))

    @priorities.may_hash_a_password
    @operation("addEmail", problems=(problems.EMAIL_DISABLED, *proof.REFUSALS))
    def post(self, request: PlayerRequest, body: NewEmail) -> Response[None]:
        """Mail a link that confirms an address. It then takes the place of any earlier one."""
        asker = emails.Asker.of(request, self.language, app_of(request))
        emails.add(request.auth, body.email, asker)
        return Response(None, status=204)

    @priorities.may_hash_a_password
    @operation("removeEmail", problems=proof.REFUSALS)
    def delete(self, request: PlayerRequest, body: Reauthentication) -> Response[None]:
        """Forget the caller's address, confirmed or not."""
        emails.remove(request.auth)
        return Response(None, status=204)


class ConfirmEmail(PublicView):
    @operation("confirmEmail", problems=(problems.LINK_EXPIRED,))
    def post(self, request: Request, body: EmailConfirmation) -> Response[None]:
        """Confirm an address, as the mailed link's own page does."""
        with limits.link_attempt(address_of(request)):
            emails.confirm(body.token)
        return Response(None, status=204)


class AskForReset(PublicView):
    @operation("requestPasswordReset", problems=(problems.EMAIL_DISABLED,))
    def post(self, request: Request, body: PasswordResetRequest) -> Response[None]:
        """Mail a link that resets a password. The answer is the same for an unknown address."""
        asker = emails.Asker.of(request, self.language, app_of(request))
        emails.send_link(Purpose.RESET, body.email, asker)
        return Response(None, status=204)


class Reset(PublicView):
    @priorities.hashes_a_password
    @operation("resetPassword", problems=(problems.LINK_EXPIRED, problems.USERNAME_TAKEN))
    def post(self, request: Request, body: PasswordReset) -> Response[None]:
        """Set a new password and revoke every token, as the mailed link's own page does."""
        with limits.link_attempt(address_of(request)):
            emails.reset_password(body.token, body.new_password, body.username)
        return Response(None, status=204)
