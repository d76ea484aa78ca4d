"""Signing in through an OpenID provider, and the identities that this links."""

from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from api_schema.base import Invalid, Text
from api_schema.generics import BaseView, PublicView
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Page
from players import limits, problems
from players.authentication import PlayerRequest, bearer
from players.client_apps.calling import app_id_of
from players.generics import PlayerView
from players.models import Provider, Token
from players.sign_in import id_tokens, identities, proof
from players.sign_in.wire import (
    LinkedIdentity,
    OidcSignIn,
    Reauthentication,
    SignInPage,
    SignInStatus,
)
from players.wire import Profile, Session
from runtime import priorities
from runtime.addresses import address_of

_NO_APP = Text(
    "is required, as providers belong to an app",
    "est obligatoire, car les fournisseurs appartiennent à une application",
)
_NO_PROVIDER = Text(
    "is not one of this app's providers", "n’est pas un des fournisseurs de cette application"
)


class Oidc(BaseView):
    permission_classes = (AllowAny,)

    @priorities.may_hash_a_password
    @operation(
        "signInWithOidc",
        other_statuses=(201,),
        problems=(problems.IDENTITY_TAKEN, *proof.REFUSALS),
    )
    def post(self, request: Request, body: OidcSignIn) -> Response[Session]:
        """Sign in with an ID token: 201 for a new player, and 200 otherwise. It needs `App-Id`.

        With a player's token, the identity is linked to that player, who keeps the token.
        """
        provider, address = _provider(request, body.provider), address_of(request)
        with limits.WRONG_ID_TOKENS.failures(address, 401):
            claim = id_tokens.verify(provider, body.id_token, body.nonce)
        if isinstance(session := request.auth, Token):
            if unowned := not identities.owner(claim):
                proof.require(session, body.password, address)
            player = identities.link(session, claim, proved=unowned)
            secret, new = bearer(request) or "", False
        else:
            label = body.label or ""
            player, secret, new = identities.sign_in(
                claim, body.name, self.language, label, address
            )
        if body.authorization_code:
            identities.keep_grant(claim, provider, body.authorization_code, body.redirect_uri)
        return Response(Session(secret, Profile.of(player)), status=201 if new else 200)


class ProviderPage(PublicView):
    @operation("getSignInPage", problems=(NOT_FOUND,))
    def get(self, request: Request, provider: str) -> Response[SignInPage]:
        """Learn where a browser signs in with one of the app's providers. It needs `App-Id`."""
        page = id_tokens.sign_in_page(_provider(request, provider))
        return Response(page, headers={"Vary": "App-Id"})


class Identities(PlayerView):
    @operation("listIdentities")
    def get(self, request: PlayerRequest, query: PageQuery) -> Response[Page[LinkedIdentity]]:
        """List the identities with which the caller can sign in, newest first."""
        held = request.user.identities.all()
        return self.page(held, lambda one: LinkedIdentity.of(one, request.auth))


class OneIdentity(PlayerView):
    @priorities.may_hash_a_password
    @operation("unlinkIdentity", problems=(problems.LAST_WAY_IN, *proof.REFUSALS))
    def delete(
        self, request: PlayerRequest, identity_id: str, body: Reauthentication
    ) -> Response[None]:
        """Unlink an identity. A password or another identity must remain."""
        # First, so that nobody is asked to sign in again only to be refused.
        identities.check_removable(request.user, identity_id)
        proof.require(request.auth, body.password, address_of(request))
        identities.unlink(request.auth, identity_id)
        return Response(None, status=204)


class Status(PlayerView):
    @operation("getSignInStatus")
    def get(self, request: PlayerRequest) -> Response[SignInStatus]:
        """Read whether the caller has a password, a recovery code and an email address."""
        return Response(SignInStatus.of(request.auth))


def _provider(request: Request, name: str) -> Provider:
    if not (app_id := app_id_of(request)):
        raise Invalid("App-Id", _NO_APP)
    named = Provider.objects.select_related("app").filter(app=app_id, name=name.strip().lower())
    if not (provider := named.first()):
        raise Invalid("provider", _NO_PROVIDER)
    return provider
