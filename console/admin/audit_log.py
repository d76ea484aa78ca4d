from django.apps import apps
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from console.models import AuditEntry
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import Facts, link, time_column, when
from runtime.admin.lists import MOST_READ, choice, lately

_TOPICS = {
    "matches": Q(kind="games.match"),
    "secrets_seen": Q(action="secrets"),
    "lobbies": Q(kind="lobbies.lobby"),
    "people": Q(kind__in=["players.player", "players.report", "players.filteredword"]),
    "decks_and_words": Q(kind__in=["games.deck", "games.wordcorrection", "games.worddispute"]),
    "push": Q(kind__in=["players.app", "players.delivery"]),
    "staff": Q(kind__in=["auth.user", "auth.group"]),
}
_KINDS = {
    "delivery": "webhook",
    "filteredword": "filtered word",
    "wordcorrection": "correction",
    "worddispute": "dispute",
}


@admin.register(AuditEntry)
class AuditEntryAdmin(ActionsOnlyAdmin):
    heading = "Audit log"
    list_display = ["what", "about", "who", "why", time_column("at", "when")]
    list_filter = [choice("topic", _TOPICS)]
    lookups = ["kind", "subject"]
    ordering = ["-id"]
    search_fields = ["who"]
    search_help_text = (
        f"An admin's username, an id, or, in the last {MOST_READ:,} entries, "
        "words of what was done or why."
    )

    def search(self, request: HttpRequest, typed: str) -> Q:
        exact = Q(subject=typed) | Q(who=typed)
        # A deck's id is a small number, which would be found inside every other text.
        if typed.isdecimal():
            return exact
        return exact | lately(AuditEntry, "id", Q(what__icontains=typed) | Q(why__icontains=typed))

    @admin.display(description="subject", ordering="subject")
    def about(self, entry: AuditEntry) -> str:
        kind = entry.kind.partition(".")[2]
        return f"{_KINDS.get(kind, kind)} {entry.subject}"

    def title(self, entry: AuditEntry) -> str:
        return f"Audit entry {entry.id}"

    def facts(self, request: HttpRequest, entry: AuditEntry) -> Facts:
        model = {one._meta.label_lower: one for one in apps.get_models()}.get(entry.kind)
        subject = f"{self.about(entry)} (deleted)"
        if model and model._default_manager.filter(pk=entry.subject).exists():
            subject = link(request, entry.kind, entry.subject, self.about(entry))
        return {
            "When": when(entry.at),
            "Who": entry.who,
            "Subject": subject,
            "What": entry.what,
            "Why": entry.why,
        }
