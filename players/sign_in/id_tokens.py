"""Checking an OpenID Connect ID token against one of an app's providers."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from typing import Annotated, Any

import httpx
import jwt
import msgspec
from msgspec import Meta

from api_schema.base import Problem, Text
from api_schema.problems import NOT_FOUND, UNAUTHENTICATED
from api_schema.wire import now
from players.models import Provider
from players.models.sign_in import MAX_SUBJECT
from players.sign_in.identities import Claim
from players.sign_in.issuers import Published, issuers
from players.sign_in.wire import SignInPage

# No shared secret, and no `none`: the issuer's public key must not be able to sign.
ALGORITHMS = (
    "EdDSA",
    *(f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)),
)
APPLE, GOOGLE = "https://appleid.apple.com", "https://accounts.google.com"
# Seconds by which an issuer's clock may be ahead of ours.
_SKEW = 60
_SHA256 = re.compile("[0-9a-f]{64}")

_MALFORMED = Text("it is not a signed JWT", "ce n’est pas un JWT signé")
_ALGORITHM = Text("its algorithm is not allowed", "son algorithme n’est pas permis")
_SIGNATURE = Text("it is not signed by the provider", "il n’est pas signé par le fournisseur")
_ISSUER = Text("its issuer is not the provider's", "son émetteur n’est pas celui du fournisseur")
_AUDIENCE = Text("its audience is not this app", "il n’est pas destiné à cette application")
_EXPIRY = Text("it has expired, or is not valid yet", "il a expiré, ou n’est pas encore valide")
_NONCE = Text("its nonce is not the one sent", "son nonce n’est pas celui qui est envoyé")
_NO_BROWSER = Text(
    "This provider has no sign-in page.", "Ce fournisseur n’a pas de page de connexion."
)

_Time = Annotated[float, Meta(ge=0, le=2**36)]


class _Payload(msgspec.Struct):
    iss: str
    sub: Annotated[str, Meta(max_length=MAX_SUBJECT, pattern=r"^[^\x00]+\Z")]
    aud: str | list[str]
    exp: _Time
    iat: _Time | None = None
    nbf: _Time | None = None
    auth_time: _Time | None = None
    azp: str | None = None
    nonce: str | None = None


def verify(provider: Provider, id_token: str, nonce: str | None) -> Claim:
    """Raises `unauthenticated` with the cause, or `unavailable` if the issuer is down."""
    published, signed = _open(provider, id_token.strip())
    try:
        said = msgspec.json.decode(signed, type=_Payload)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        cause = str(fault)[:200]
        raise _refusal(
            Text(f"a claim is wrong ({cause})", f"un champ est faux ({cause})")
        ) from None
    # The issuer's own spelling, so that an admin's trailing slash never makes a second identity.
    issuer = published.discovery.issuer
    if said.iss != issuer and (issuer, f"https://{said.iss}") != (GOOGLE, GOOGLE):
        raise _refusal(_ISSUER)
    at = now().timestamp()
    if said.exp <= at or max(said.nbf or 0, said.iat or 0) > at + _SKEW:
        raise _refusal(_EXPIRY)
    if not _nonce_fits(said.nonce, nonce, provider):
        raise _refusal(_NONCE)
    # Firebase renews a token with nobody asking, and says here when the person last signed in.
    proved_at = datetime.fromtimestamp(min(at, said.auth_time or said.iat or at), UTC)
    return Claim(issuer, said.sub, provider.name, provider.app, proved_at, _client(said, provider))


def sign_in_page(provider: Provider) -> SignInPage:
    if not provider.web_client_id:
        raise NOT_FOUND(_NO_BROWSER)
    discovery = issuers[provider.issuer].published().discovery
    if not discovery.authorization_endpoint:
        raise NOT_FOUND(_NO_BROWSER)
    # Apple gives an ID token only along with a code.
    wanted = "id_token" if "id_token" in discovery.response_types_supported else "code id_token"
    return SignInPage(discovery.authorization_endpoint, provider.web_client_id, wanted)


def authorization_url(provider: Provider, callback: str, state: str) -> str:
    """Where a browser signs in. It posts `state` to the callback, with a token of that nonce."""
    page = sign_in_page(provider)
    query = {
        "client_id": page.client_id,
        "redirect_uri": callback,
        "response_type": page.response_type,
        "response_mode": "form_post",
        "scope": "openid",
        "state": state,
        "nonce": _hashed(state),
    }
    return str(httpx.URL(page.authorization_endpoint).copy_merge_params(query))


def _open(provider: Provider, id_token: str) -> tuple[Published, bytes]:
    """The token's payload, if its signature is the issuer's."""
    try:
        header = jwt.get_unverified_header(id_token)
    except (jwt.PyJWTError, RecursionError):
        raise _refusal(_MALFORMED) from None
    if (algorithm := header.get("alg")) not in ALGORITHMS:
        raise _refusal(_ALGORITHM)
    issuer, key_id = issuers[provider.issuer], header.get("kid")
    # An issuer with a single key need not name it, so only a failure shows that it has changed.
    for again in (False,) if key_id else (False, True):
        published = issuer.published(key_id, again=again)
        for key in published.keys_named(key_id):
            if payload := _signed_by(key, algorithm, id_token):
                return published, payload
    raise _refusal(_SIGNATURE)


def _signed_by(key: dict[str, Any], algorithm: str, id_token: str) -> bytes | None:
    if key.get("use", "sig") == "sig" and key.get("alg", algorithm) == algorithm:
        with suppress(jwt.PyJWTError, ValueError, TypeError):
            return bytes(jwt.PyJWS().decode(id_token, jwt.PyJWK(key, algorithm).key, [algorithm]))
    return None


def _client(said: _Payload, provider: Provider) -> str:
    """The app's client id for which the token was made."""
    ours = {*provider.audiences, provider.web_client_id} - {""}
    audiences = [said.aud] if isinstance(said.aud, str) else said.aud
    # With one audience `azp` is not ours to judge: on Android, Google puts another client there.
    if len(audiences) == 1 or said.azp is None or said.azp in ours:
        for audience in audiences:
            if audience in ours:
                return audience
    raise _refusal(_AUDIENCE)


def _nonce_fits(in_token: str | None, sent: str | None, provider: Provider) -> bool:
    if not in_token or not sent:
        return not in_token and not sent
    if in_token.lower() == _hashed(sent):
        return True
    # Apps give Apple a hash, so that a stolen token is useless without what was hashed.
    apple = provider.issuer.rstrip("/") == APPLE or provider.name == "apple"
    return in_token == sent and not (apple and _SHA256.fullmatch(sent.lower()))


def _hashed(nonce: str) -> str:
    return sha256(nonce.encode()).hexdigest()


def _refusal(cause: Text) -> Problem:
    return UNAUTHENTICATED(
        Text(
            f"The ID token is refused: {cause.en}.", f"Le jeton d’identité est refusé : {cause.fr}."
        )
    )
