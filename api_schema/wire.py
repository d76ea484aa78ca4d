"""Values that look the same all over the API: ids, times, names and lists."""

import re
import secrets
from datetime import UTC, datetime
from typing import Annotated, Generic, TypeVar

import msgspec
from django.utils.functional import Promise
from msgspec import Meta

from api_schema.base import Wire
from api_schema.clock import clock

T = TypeVar("T")

MAX_BODY = 64 * 1024
MAX_DEPTH = 32
MAX_NAME = 40
MAX_KEY = 255

# Wider than what we hand out: a made-up id is simply not found.
ID_PATTERN = "[A-Za-z0-9_-]{1,64}"
Id = Annotated[str, Meta(min_length=1, max_length=64, description="An opaque id.")]
Version = Annotated[int, Meta(ge=0, le=2**31 - 1, description="A frame's version.")]
After = Annotated[
    int, Meta(ge=-1, le=2**31 - 1, description="The last version seen; -1 for none at all.")
]
Limit = Annotated[int, Meta(ge=1, le=200, description="The most results to put in a page.")]

_MAYBE_A_WHOLE_SECOND = re.compile(rb"Z(?<=:\d\dZ)").search


class Page(Wire, Generic[T], frozen=True):
    """Part of a list. `next` is the URL of the rest, or null."""

    results: list[T]
    next: str | None


def encode(value: object) -> bytes:
    """JSON, with six decimals in every time: `2026-03-14T15:44:13.981000Z`.

    msgspec leaves out a fraction that is zero, and Apple's date parser then refuses the time.
    """
    written = _encode(value)
    # `rfind` skips the rest of a frame, which would take the pattern 3 µs.
    if not _MAYBE_A_WHOLE_SECOND(written, 0, written.rfind(b"Z") + 1):
        return written
    # One value in a thousand. It goes by types, since a user's text may look like a time.
    plain = msgspec.to_builtins(value, builtin_types=(datetime, msgspec.Raw), enc_hook=_as_text)
    return _encode(_with_times_written(plain))


def _with_times_written(value: object) -> object:
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
        case dict():
            return {key: _with_times_written(item) for key, item in value.items()}
        case list() | tuple():
            return [_with_times_written(item) for item in value]
    return value


def _as_text(value: object) -> str:
    """msgspec knows neither a lazy translation nor a subclass of `str`, and DRF makes both."""
    if isinstance(value, str | Promise):
        return str.__str__(str(value))
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


_encode = msgspec.json.Encoder(enc_hook=_as_text).encode


def new_id() -> str:
    return secrets.token_hex(12)


def now() -> datetime:
    """To the millisecond, which is as much as every client's date parser reads."""
    return datetime.fromtimestamp(round(clock.time() * 1_000_000) // 1000 / 1000, UTC)
