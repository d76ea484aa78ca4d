"""A first match that teaches: fixed deals, and a script for each. The learner is seat 0."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from api_schema.base import Strict, Text

if TYPE_CHECKING:
    from games.rules.base import Action


@dataclass(frozen=True, slots=True)
class Task:
    """One action that the learner is asked for."""

    say: Text
    # Any of them goes on. The first is the one to show.
    actions: tuple["Action", ...]
    # Said when the learner tries something else.
    nudge: Text
    # What `say` speaks of, as JSON Pointers into the view: "/cats/0".
    point_at: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Reply:
    """One action that the server plays for a rival."""

    say: Text
    action: "Action"


@dataclass(frozen=True, slots=True)
class Chapter:
    """One deal. Step number `n` is played at version `n`; the match need not end with the last."""

    title: Text
    seats: int
    options: Strict
    setup: Strict
    steps: tuple[Task | Reply, ...]
    # Said after the last step.
    ending: Text
