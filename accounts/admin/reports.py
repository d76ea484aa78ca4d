from django.contrib import admin
from django.db.models import Q, QuerySet
from django.forms import ValidationError
from django.http import HttpRequest

from accounts import verbs
from lobbies.models import Tournament
from players.admin.search import player_ids
from players.models import Report
from players.models.safety import ERASED_REPORT_KEPT
from runtime.admin.actions import STALE, Answers, Confirm
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import Facts, Table, badges, link, listed, name, time_column, when
from runtime.admin.lists import choice, equal, excerpt, id_in, lately


def _open(report: Report) -> bool:
    return report.status == Report.Status.OPEN


def _settle(report: Report, upheld: bool) -> str:
    if not verbs.settle(report.id, upheld=upheld):
        raise ValidationError(STALE)
    about = f"player {report.player_id}" if report.player_id else "a deleted player"
    return f"{'Upheld' if upheld else 'Dismissed'} the report about {about}."


@admin.register(Report)
class ReportAdmin(ActionsOnlyAdmin):
    actions = ["uphold", "dismiss"]
    list_display = ["reason", "about", "by", "standing", time_column("created_at", "made")]
    list_filter = [
        choice("status", equal("status", Report.Status.values)),
        choice("reason", equal("reason", Report.Reason.values)),
    ]
    lookups = ["player", "subject"]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "The reported player's name, or the id of a player, match or report."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).prefetch_related("reporter")

    def search(self, request: HttpRequest, typed: str) -> Q:
        players, id = player_ids(request, typed), id_in(typed)
        named_then = lately(Report, "created_at", Q(name__icontains=typed))
        return Q(player__in=players) | Q(id=id) | Q(match=id) | named_then

    @admin.display(ordering="name")
    def about(self, report: Report) -> str:
        return name(report.name) if report.player_id else "A deleted player"

    def by(self, report: Report) -> str:
        return name(report.reporter or "A deleted player")

    @admin.display(description="status", ordering="status")
    def standing(self, report: Report) -> str:
        return badges(report.status)

    def title(self, report: Report) -> str:
        return f"Report: {report.get_reason_display().lower()}"

    def summary(self, report: Report) -> str:
        return listed(["About", self.about(report)], ": ")

    def facts(self, request: HttpRequest, report: Report) -> Facts:
        player, facts = report.player, dict[str, object](Status=self.standing(report))
        about = link(request, "players.player", report.player_id, player or self.about(report))
        banned = player.banned_at if player else report.banned
        facts["About"] = listed([about, badges(banned and "banned")], " ")
        if report.erased_at:
            facts["Account deleted"] = when(report.erased_at)
            facts["Report kept until"] = when(report.erased_at + ERASED_REPORT_KEPT)
        else:
            facts["Their name then"] = name(report.name)
        if report.tournament:
            tournament = Tournament.objects.filter(id=report.tournament).first()
            called = tournament and tournament.name
            facts["Their tournament"] = link(
                request, "lobbies.tournament", report.tournament, called
            )
        return facts | {
            "By": link(request, "players.player", report.reporter_id, self.by(report)),
            "Match": link(request, "games.match", report.match),
            "Made": when(report.created_at),
            "Settled": when(report.settled_at),
        }

    def tables(self, request: HttpRequest, report: Report) -> list[Table | None]:
        same = {"player": report.player_id} if report.player_id else {"subject": report.subject}
        return [excerpt(request, Report, "Reports about them", ["about"], **same)]

    @admin.action(description="Uphold", permissions=["change"])
    @Confirm(
        "The complaint is founded. This punishes nobody: ban or rename from the player's page.",
        _open,
    )
    def uphold(self, report: Report, answers: Answers) -> str:
        return _settle(report, True)

    @admin.action(description="Dismiss", permissions=["change"])
    @Confirm("The complaint is unfounded.", _open)
    def dismiss(self, report: Report, answers: Answers) -> str:
        return _settle(report, False)
