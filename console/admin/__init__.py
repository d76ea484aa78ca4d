"""A desk for each kind of thing. Django imports this package, and each module registers itself."""

from console.admin import (  # noqa: F401
    audit_log,
    decks,
    lobbies,
    matches,
    name_filter,
    players,
    push,
    reports,
    staff,
    words,
)
