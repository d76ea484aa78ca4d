"""The base of every route that needs a token."""

from collections.abc import Callable
from typing import ClassVar, cast

from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api_schema.base import Invalid, Problem, Text
from api_schema.endpoints import Endpoint
from api_schema.problems import UNAUTHENTICATED
from api_schema.wire import MAX_KEY
from players import limits, receipts, tokens
from players.models import Player, Token


def bearer(request: Request) -> str | None:
    """The token sent, if any. A header of another kind is refused."""
    scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    if scheme and scheme.lower() != "bearer":
        raise UNAUTHENTICATED()
    return secret.strip() or None


class Bearer(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token]:
        if not (secret := bearer(request)):
            raise UNAUTHENTICATED()
        endpoint = cast(dict[str, PlayerEndpoint], request.parser_context)["view"]
        token = tokens.authenticate(secret, even_banned=request.method in endpoint.open_to_banned)
        limits.REQUESTS.spend(token.player_id)
        return token.player, token


class PlayerEndpoint(Endpoint):
    authentication_classes = (Bearer,)
    # False where the handler looks after the key itself, or where a key means nothing.
    keeps_receipts: ClassVar[bool] = True
    # The methods that a banned player may still use.
    open_to_banned: ClassVar[tuple[str, ...]] = ()

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    @property
    def player(self) -> Player:
        return self.token.player

    @property
    def key(self) -> str | None:
        # The IETF draft puts the key in quotes, and most clients do not.
        key: str = self.request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip(' "')
        if len(key) > MAX_KEY or not key.isprintable():
            raise Invalid(
                "Idempotency-Key",
                Text(
                    f"must be at most {MAX_KEY} printable characters",
                    f"doit compter au plus {MAX_KEY} caractères imprimables",
                ),
            )
        return key or None

    def act(self, body: object, answer: Callable[[], HttpResponse]) -> HttpResponse:
        try:
            if self.keeps_receipts and self.request.method == "POST" and (key := self.key):
                asked = self.request.path.rstrip("/"), body
                return receipts.once(self.player, key, asked, answer)
            return answer()
        except (Problem, OperationalError, InterfaceError):
            raise
        except Exception:
            # The account may have been deleted under this request. Foreign keys are checked only
            # at the commit, so it may trip over the missing player in any way before that.
            if Player.objects.contains(self.player):
                raise
            raise UNAUTHENTICATED() from None
