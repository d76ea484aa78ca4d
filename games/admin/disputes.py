"""Players' objections to the lexicon's rulings. One click makes one a correction."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.html import format_html

from games.engine import words
from games.models import WordCorrection, WordDispute
from games.rules.words import fold
from games.verbs import disputes
from runtime.admin.actions import Answers, Confirm, Done
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import Facts, badges, link, list_url, listed, page_url, time_column, when
from runtime.admin.lists import MOST_READ, choice, equal, lately

Kind, Status = WordCorrection.Kind, WordDispute.Status

_KIND = "games.worddispute"
_CLAIMS: dict[str, str] = {
    Kind.ADD: "“{}” is a word",
    Kind.REMOVE: "“{}” is not a word",
    Kind.JOIN: "“{}” and “{}” are related",
    Kind.SPLIT: "“{}” and “{}” are unrelated",
}


def _open(dispute: WordDispute) -> bool:
    return dispute.status == Status.OPEN


def _uphold_button(dispute: WordDispute, form: str) -> str:
    """It sends what the action's own page would, so that page is skipped."""
    return format_html(
        '<button class="act main" form="{}" formaction="{}" name="why" value="{}">{}</button>',
        form,
        page_url(_KIND, dispute.pk, "uphold"),
        "A player disputed the ruling.",
        "Uphold and correct",
    )


@admin.register(WordDispute)
class WordDisputeAdmin(ActionsOnlyAdmin):
    actions = ["uphold", "dismiss"]
    list_display = ["claim", "players", "standing", time_column("created_at", "made")]
    list_filter = [
        choice("status", equal("status", Status.values)),
        choice("kind", equal("kind", Kind.values)),
    ]
    ordering = ["-created_at"]
    search_fields = ["word"]
    search_help_text = f"A word or, in the last {MOST_READ:,} disputes, part of one."

    # The rights are those over corrections, so that groups made before disputes existed have them.

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.get_model_admin(WordCorrection).has_view_permission(request)

    def has_settle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["games.add_wordcorrection", "games.delete_wordcorrection"])

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordDispute]:
        same = WordDispute.objects.filter(
            word=OuterRef("word"), other=OuterRef("other"), kind=OuterRef("kind"), status="open"
        )
        count = same.values("word").annotate(count=Count("id")).values("count")
        found: QuerySet[WordDispute] = super().get_queryset(request)
        return found.annotate(waiting=Subquery(count))

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, *["decision"] * self.has_settle_permission(request)]

    def search(self, request: HttpRequest, typed: str) -> Q:
        word = fold(typed)
        holding = Q(word__contains=word) | Q(other__contains=word)
        return Q(word=word) | Q(other=word) | lately(WordDispute, "created_at", holding)

    @admin.display(ordering="word")
    def claim(self, dispute: WordDispute) -> str:
        return _CLAIMS[dispute.kind].format(dispute.word, dispute.other)

    @admin.display(description="players waiting")
    def players(self, dispute: Any) -> int | None:
        return dispute.waiting if _open(dispute) else None

    @admin.display(description="status", ordering="status")
    def standing(self, dispute: WordDispute) -> str:
        return badges(dispute.status)

    def decision(self, dispute: WordDispute) -> str | None:
        return _uphold_button(dispute, "changelist-form") if _open(dispute) else None

    def title(self, dispute: WordDispute) -> str:
        return f"Dispute: {self.claim(dispute)}"

    def state(self, dispute: WordDispute) -> object:
        # Not its status: settling one of the selected rows settles those that claim the same.
        return str(dispute)

    def facts(self, request: HttpRequest, dispute: WordDispute) -> Facts:
        lexicon = words.current_lexicon()
        facts: dict[str, object] = {"Status": self.standing(dispute)}
        if _open(dispute) and self.has_settle_permission(request):
            facts["Decision"] = _uphold_button(dispute, "worddispute_form")
        for word in filter(None, (dispute.word, dispute.other)):
            senses = (definition.text for definition in lexicon.definitions(word))
            known = words.is_word(lexicon, word)
            facts[f"“{word}”"] = listed(senses, " ") if known else "Not in the lexicon."
        if dispute.other:
            kinship = lexicon.kinship(dispute.word, dispute.other)
            facts["Ruling now"] = f"Related: {kinship.en}." if kinship else "Unrelated."
        return facts | {
            "By": link(request, "players.player", dispute.player_id, dispute.player),
            "Made": when(dispute.created_at),
            "Settled": when(dispute.settled_at),
        }

    def page_context(self, request: HttpRequest, dispute: WordDispute) -> dict[str, Any]:
        context = super().page_context(request, dispute)
        return context | {"buttons": [one for one in context["buttons"] if one[0] != "Uphold"]}

    @admin.action(description="Uphold", permissions=["settle"])
    @Confirm("This corrects the lexicon, for matches dealt from now on.", _open)
    def uphold(self, dispute: WordDispute, answers: Answers) -> Done:
        disputes.uphold(dispute, answers["why"])
        said = f"Corrected the lexicon: {self.claim(dispute)}."
        return said, redirect(list_url(_KIND, status=Status.OPEN))

    @admin.action(description="Dismiss", permissions=["settle"])
    @Confirm("The ruling stands, for every player who claims the same.", _open)
    def dismiss(self, dispute: WordDispute, answers: Answers) -> Done:
        disputes.dismiss(dispute)
        return f"Dismissed the claim that {self.claim(dispute)}."
