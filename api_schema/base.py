"""What every layer shares, the rules included. Nothing here may import Django."""

from typing import NamedTuple

import msgspec


class Wire(msgspec.Struct, frozen=True):
    """A value that is sent or stored as JSON. Its docstring is published in the contract."""


class Strict(Wire, frozen=True, forbid_unknown_fields=True):
    """A request that sets up or plays a game, where a misspelt field must not pass unseen."""


class Text(NamedTuple):
    """A sentence for a person, in both of the service's languages."""

    en: str
    fr: str

    def say(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


class Problem(Exception):
    """Why a request was turned down. `extra` holds further members of the problem document."""

    def __init__(self, status: int, code: str, detail: Text, **extra: object) -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.extra = extra

    def __str__(self) -> str:
        return f"{self.code}: {self.detail.en}"


class Invalid(Problem):
    """Input that cannot be read, or that is out of range. `field` is a dotted path."""

    def __init__(self, field: str, cause: Text) -> None:
        super().__init__(
            400, "invalid", Text(f"{field}: {cause.en}", f"{field} : {cause.fr}"), field=field
        )
        self.field = field
        self.cause = cause


class Refusal(Problem):
    """A readable action that the rules forbid."""

    def __init__(self, code: str, detail: Text, **extra: object) -> None:
        super().__init__(422, code, detail, **extra)
