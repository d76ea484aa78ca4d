"""Live play comes first. A view says that it is part of it, or that it hashes a password.

class Moves(PlayerView):
    @priorities.live
    @operation("playMove")
    def post(self, request: PlayerRequest, match_id: str, body: MoveRequest) -> Response[AnyFrame]:

A view that says nothing gives way to live play, and may be refused in a rush.
"""

import re
from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum, auto
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])

# JSON could spell the key with escapes.
_PASSWORD = re.compile(rb"password|\\u00[67]")

# Whether this thread is working for live play.
is_live: ContextVar[bool] = ContextVar("is_live", default=False)


class Priority(Enum):
    LIVE = auto()
    ORDINARY = auto()
    PASSWORD = auto()


class SteppedBack(BaseException):
    """Like a cancellation it is no error, so neither Django nor DRF may answer it."""


def live(view: View) -> View:
    """For short work that a match under way waits for."""
    return _declare(view, lambda body: Priority.LIVE)


def hashes_a_password(view: View) -> View:
    return _declare(view, lambda body: Priority.PASSWORD if body else Priority.ORDINARY)


def may_hash_a_password(view: View) -> View:
    """For a view whose JSON body has an optional `password`."""
    return _declare(
        view, lambda body: Priority.PASSWORD if _PASSWORD.search(body) else Priority.ORDINARY
    )


def step_back() -> None:
    """A live view finds that no match waits for it: it runs again, as an ordinary request."""
    if is_live.get():
        raise SteppedBack


def of(view: Any, method: str, body: bytes) -> Priority:
    """What a function, or the method of a view's class, has declared."""
    if view_class := getattr(view, "view_class", None):
        view = getattr(view_class, "get" if method == "HEAD" else method.lower(), None)
    declared: Callable[[bytes], Priority] | None = getattr(view, "priority", None)
    return declared(body) if declared else Priority.ORDINARY


def _declare(view: View, priority: Callable[[bytes], Priority]) -> View:
    vars(view)["priority"] = priority
    return view
