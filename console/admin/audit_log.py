from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from console import tables
from console.desks import WatchDesk
from console.listing import choice
from console.markup import Facts, when
from console.models import AuditEntry

_TOPICS = {
    "matches": Q(kind="games.match"),
    "secrets_seen": Q(action="secrets"),
    "lobbies": Q(kind="lobbies.lobby"),
    "people": Q(kind__in=["players.player", "players.report", "players.filteredword"]),
    "decks_and_words": Q(kind__in=["games.deck", "games.wordcorrection"]),
    "push": Q(kind__in=["players.app", "players.delivery"]),
    "staff": Q(kind__in=["auth.user", "auth.group"]),
}


@admin.register(AuditEntry)
class AuditDesk(WatchDesk):
    heading = "Audit log"
    list_display = ["done_at", "who", "about", "what", "why"]
    list_filter = [choice("topic", _TOPICS)]
    ordering = ["-id"]
    search_fields = ["who"]
    search_help_text = "An admin's username, an id, or words of what was done or why."

    def found(self, request: HttpRequest, typed: str) -> Q:
        exact = Q(subject=typed) | Q(who=typed)
        # A deck's id is a small number, which would be found inside every other text.
        if typed.isdecimal():
            return exact
        return exact | Q(what__icontains=typed) | Q(why__icontains=typed)

    @admin.display(description="when")
    def done_at(self, entry: AuditEntry) -> str:
        return when(entry.at)

    @admin.display(description="subject")
    def about(self, entry: AuditEntry) -> str:
        return tables.subject(entry)

    def title_of(self, entry: AuditEntry) -> str:
        return f"Audit entry {entry.id}"

    def facts(self, request: HttpRequest, entry: AuditEntry) -> Facts:
        return {
            "When": when(entry.at),
            "Who": entry.who,
            "Subject": tables.subject(entry),
            "What": entry.what,
            "Why": entry.why,
        }
