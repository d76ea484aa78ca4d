"""The base of every route that needs a token."""

from collections.abc import Callable
from typing import ClassVar, cast

from django.http import HttpResponse
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api_schema.base import Invalid, Text
from api_schema.endpoints import Endpoint
from api_schema.problems import UNAUTHENTICATED
from api_schema.wire import MAX_KEY
from players import receipts, tokens
from players.models import Player, Token


class Bearer(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            raise UNAUTHENTICATED()
        token = tokens.authenticate(secret.strip())
        return token.player, token


class PlayerEndpoint(Endpoint):
    authentication_classes = (Bearer,)
    # False where the handler looks after the key itself, or where a key means nothing.
    keeps_receipts: ClassVar[bool] = True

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
        if self.keeps_receipts and self.request.method == "POST" and (key := self.key):
            return receipts.once(self.player, key, (self.request.path.rstrip("/"), body), answer)
        return answer()
