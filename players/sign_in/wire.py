"""Identities, the recovery code and email, on the wire."""

from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta

from api_schema.base import Wire
from players import passwords
from players.models import Identity, RecoveryCode, Token
from players.models.sign_in import MAX_ADDRESS
from players.sign_in import links, proof, recovery
from players.wire import Label, Name, Password, Username

LONGEST_ID_TOKEN = 16_384

CurrentPassword = Annotated[
    str,
    Meta(
        max_length=passwords.LONGEST,
        description="The account's password. It takes the place of a recent sign-in.",
    ),
]
Address = Annotated[str, Meta(max_length=MAX_ADDRESS, description="An email address.")]
LinkToken = Annotated[
    str,
    Meta(max_length=links.LONGEST_TOKEN, description="The last part of the mailed link's path."),
]


class Reauthentication(Wire, frozen=True):
    """What a registered player adds to a change of their ways in, unless they just signed in."""

    password: CurrentPassword | None = None


class SignInPage(Wire, frozen=True):
    """Where a web page sends its browser for an ID token. These are OpenID Connect's own names."""

    authorization_endpoint: str
    client_id: str
    response_type: Annotated[str, Meta(description="`id_token`, or `code id_token`.")]


class OidcSignIn(Wire, frozen=True):
    """An ID token from one of the app's providers."""

    provider: Annotated[str, Meta(max_length=64, description="Its name in `GET /config`.")]
    id_token: Annotated[str, Meta(max_length=LONGEST_ID_TOKEN)]
    nonce: (
        Annotated[
            str,
            Meta(
                max_length=512,
                description="Needed if the token has one. For Apple, send it before hashing.",
            ),
        ]
        | None
    ) = None
    name: Name | None = None
    label: Label | None = None
    authorization_code: (
        Annotated[
            str,
            Meta(max_length=2048, description="Apple's, so that a deletion can revoke the grant."),
        ]
        | None
    ) = None
    redirect_uri: (
        Annotated[
            str, Meta(max_length=2048, description="Where Apple sent that code, in a web flow.")
        ]
        | None
    ) = None
    password: CurrentPassword | None = None


class LinkedIdentity(Wire, frozen=True):
    """Who the player is at a provider, or among a maker's own accounts."""

    id: str
    provider: Annotated[str, Meta(description="As its app names it. A maker's id is `server`.")]
    issuer: str
    subject: Annotated[str, Meta(description="Empty for a token of another app.")]
    app: Annotated[str, Meta(description="The id of the app in which it was linked.")] | None
    created_at: datetime

    @classmethod
    def of(cls, one: Identity, reader: Token) -> Self:
        # A maker's id may be an email address, and is no other maker's business.
        subject = one.subject if reader.app_id in (None, one.app_id) else ""
        return cls(one.id, one.provider, one.issuer, subject, one.app_id, one.created_at)


class IssuedRecoveryCode(Wire, frozen=True):
    """A code to write down. It cannot be shown again."""

    code: str


class Recovery(Wire, frozen=True):
    """A recovery code, as the player typed it."""

    code: Annotated[str, Meta(max_length=recovery.LONGEST_TYPED)]
    label: Label | None = None


class NewEmail(Wire, frozen=True):
    """An address to confirm."""

    email: Address
    password: CurrentPassword | None = None


class EmailConfirmation(Wire, frozen=True):
    """The token of the link that confirms an address."""

    token: LinkToken


class PasswordResetRequest(Wire, frozen=True):
    """The confirmed address of an account whose password is forgotten."""

    email: Address


class PasswordReset(Wire, frozen=True):
    """A new password, with the token of its link. `username` is for an account that has none."""

    token: LinkToken
    new_password: Password
    username: Username | None = None


class SignInStatus(Wire, frozen=True):
    """How the player can get back into their account, apart from their identities."""

    registered: Annotated[bool, Meta(description="Whether they have a password or an identity.")]
    has_password: bool
    recovery_code_created_at: (
        Annotated[datetime, Meta(description="Null if they hold no code that still works.")] | None
    )
    email: Annotated[str, Meta(description="The confirmed address.")] | None
    pending_email: Annotated[str, Meta(description="An address that awaits its link.")] | None
    reauthentication_required: Annotated[
        bool, Meta(description="Whether changing a way in now needs the password or a new sign-in.")
    ]

    @classmethod
    def of(cls, token: Token) -> Self:
        player = token.player
        codes = RecoveryCode.objects.filter(player=player, used_at=None)
        addresses = dict(player.emails.values_list("confirmed", "address"))
        return cls(
            registered=player.registered,
            has_password=player.username is not None,
            recovery_code_created_at=codes.values_list("created_at", flat=True).first(),
            email=addresses.get(True),
            pending_email=addresses.get(False),
            reauthentication_required=not proof.suffices(token),
        )
