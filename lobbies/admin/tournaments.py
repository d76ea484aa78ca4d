from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header

from api_schema.links import site_of
from api_schema.wire import MAX_NAME
from games.admin.by_game import BY_GAME, PerGameAdmin, game_column, game_name
from games.rules.registry import GAMES
from lobbies import codes
from lobbies.admin.tournament_form import form_for
from lobbies.models import Entrant, Tournament
from lobbies.tournaments import loading, showing, spreadsheet, verbs
from lobbies.tournaments.wire import PairedSeat, PairingView, TournamentStanding
from players.admin.search import player_ids
from runtime.admin.actions import Answers, Confirm, Fields
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import (
    NOTHING,
    Facts,
    Table,
    badges,
    code,
    link,
    listed,
    name,
    page_url,
    span,
    time_column,
    when,
    words,
)
from runtime.admin.lists import choice, equal, id_in

Status = Tournament.Status

_STATUSES = equal("status", Status.values) | {
    "stuck": Q(status=Status.PLAYING, retry_at__isnull=False)
}
_STANDINGS = ["Rank", "Name", "Points", "Won–drawn–lost", "Byes", "Buchholz", "S.-Berger"]


def _playing(tournament: Tournament) -> bool:
    return tournament.status == Status.PLAYING


def _not_over(tournament: Tournament) -> bool:
    return tournament.status != Status.FINISHED


def _entrant_fields(tournament: Tournament) -> Fields:
    entrants = loading.entries().filter(tournament=tournament).exclude(player=None)
    names = entrants.order_by("player__name").values_list("player", "player__name")
    # In a class, two may well share a name.
    choices = [(id, f"{called} ({id[:6]})") for id, called in names]
    gone = {"invalid_choice": "This entrant has already left."}
    return {"entrant": forms.ChoiceField(choices=choices, error_messages=gone)}


def _person(request: HttpRequest, one: PairedSeat | TournamentStanding) -> str:
    return link(request, "players.player", one.player, one.name)


def _table_row(request: HttpRequest, one: PairingView) -> list[object]:
    first, second, *_ = *(_person(request, seat) for seat in one.seats), NOTHING
    points = " – ".join(f"{seat.points:g}" for seat in one.seats if one.result)
    standing = badges(one.result or ("playing" if one.match else "waiting"))
    match = link(request, "games.match", one.match, one.match and "Open")
    return [one.table, first, second, listed([standing, points], " "), match]


def _standing_row(request: HttpRequest, one: TournamentStanding) -> list[object]:
    gone = badges(one.status != Entrant.Status.ACTIVE and one.status)
    shown = [f"{one.points:g}", f"{one.wins}–{one.draws}–{one.losses}", one.byes]
    shown += (f"{figure:g}" for figure in (one.buchholz, one.sonneborn_berger))
    return [one.rank, listed([_person(request, one), gone], " "), *shown]


@admin.register(Tournament)
class TournamentAdmin(PerGameAdmin, ActionsOnlyAdmin):
    actions = ["start", "end_round", "end_break", "rename", "remove", "finish", "cancel"]
    list_display = [
        "called",
        "code",
        game_column,
        "entered",
        "progress",
        "standing",
        time_column("created_at", "created"),
    ]
    list_filter = [choice("status", _STATUSES), BY_GAME]
    ordering = ["-created_at"]
    search_fields = ["code"]
    search_help_text = "A code or link, a player's name, or the id of a tournament or a player."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        its_own = loading.entries().filter(tournament=OuterRef("id")).values("tournament")
        count = Subquery(its_own.annotate(n=Count("id")).values("n"))
        tournaments: QuerySet[Tournament] = super().get_queryset(request)
        return tournaments.annotate(entries=count)

    def search(self, request: HttpRequest, typed: str) -> Q:
        players, every_one = player_ids(request, typed), Tournament.objects.values("id")
        return Q(
            id__in=every_one.filter(Q(code=codes.read_code(typed)) | Q(id=id_in(typed))).union(
                every_one.filter(organiser__in=players),
                Entrant.objects.filter(player__in=players).values("tournament"),
            )
        )

    @admin.display(description="name")
    def called(self, tournament: Tournament) -> str:
        return name(tournament.name)

    @admin.display(description="entrants")
    def entered(self, tournament: Any) -> int:
        return tournament.entries or 0

    @admin.display(description="round")
    def progress(self, tournament: Tournament) -> str:
        return f"{tournament.round} of {tournament.rounds}" if tournament.round else NOTHING

    @admin.display(description="status")
    def standing(self, tournament: Tournament) -> str:
        status = "cancelled" if tournament.cancelled else tournament.status
        return badges(status, tournament.retry_at and "stuck")

    def title(self, tournament: Tournament) -> str:
        return f"Tournament {tournament.code}"

    def summary(self, tournament: Tournament) -> str:
        round = f"round {self.progress(tournament)}" if tournament.round else "not started"
        entrants = f"{self.entered(tournament)} entered"
        return listed([self.called(tournament), self.standing(tournament), entrants, round])

    def state(self, tournament: Tournament) -> object:
        return tournament.status, tournament.round, tournament.name

    def facts(self, request: HttpRequest, tournament: Tournament) -> Facts:
        organiser = tournament.organiser
        facts: Facts = {"Name": self.called(tournament), "Status": self.standing(tournament)}
        if tournament.retry_at:
            facts["Stuck"] = "Its last step failed, and is tried each minute. The log says why."
        if verbs.takes_entries(tournament):
            facts["Link"] = code(showing.join_url(site_of(request), tournament.code))
        if tournament.next_round_at:
            facts["Next round"] = when(tournament.next_round_at)
        return facts | {
            "Round": self.progress(tournament),
            "Game": game_name(tournament.game),
            "Format": words(tournament.format),
            "Preset": tournament.preset or NOTHING,
            "A turn": span(tournament.turn_seconds) or "No clock",
            "Between rounds": span(tournament.break_seconds) or "No break",
            "Organiser": link(request, "players.player", tournament.organiser_id, organiser),
            "Created": when(tournament.created_at),
            "Started": when(tournament.started_at),
            "Ended": when(tournament.ended_at),
            "Id": code(tournament.id),
        }

    def tables(self, request: HttpRequest, tournament: Tournament) -> list[Table | None]:
        display = showing.Display(tournament)
        # Those that hold the round up come first.
        pairings = sorted(display.pairings, key=lambda one: bool(one.result))
        tables = [_table_row(request, one) for one in pairings]
        heads = ["Table", "First seat", "Second seat", "Result", "Match"]
        standings = [_standing_row(request, one) for one in display.standings]
        return [
            Table(f"Round {tournament.round}", heads, tables) if tables else None,
            Table(f"Standings: {len(standings)} entered", _STANDINGS, standings),
        ]

    def page_context(self, request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
        context = super().page_context(request, tournament)
        export = page_url("lobbies.tournament", tournament.id, "export")
        context["buttons"].insert(0, ("Export as CSV", export, False))
        return context | {"follow": _not_over(tournament)}

    @admin.action(description="Start", permissions=["change"])
    @Confirm(
        "Pairs and deals the first round. The others follow by themselves.",
        lambda tournament: tournament.status == Status.OPEN,
    )
    def start(self, tournament: Tournament, answers: Answers) -> str:
        return f"Started the tournament, for {verbs.start(None, tournament.id).rounds} rounds."

    @admin.action(description="End the round", permissions=["change"])
    @Confirm(
        "Aborts each match under way. In it, a player who never came loses. If both came, each "
        "gets half a point.",
        lambda tournament: _playing(tournament) and not tournament.next_round_at,
        final=True,
    )
    def end_round(self, tournament: Tournament, answers: Answers) -> str:
        verbs.end_round(None, tournament.id, tournament.round)
        return f"Ended round {tournament.round}."

    @admin.action(description="End the break", permissions=["change"])
    @Confirm("Pairs and deals the next round now.", lambda tournament: tournament.next_round_at)
    def end_break(self, tournament: Tournament, answers: Answers) -> str:
        verbs.end_break(None, tournament.id, tournament.round)
        return f"Ended the break after round {tournament.round}."

    @admin.action(description="Rename", permissions=["change"])
    @Confirm(
        "Everyone sees the new name at once. The organiser cannot change it back.",
        fields=lambda tournament: {"name": forms.CharField(max_length=MAX_NAME)},
    )
    def rename(self, tournament: Tournament, answers: Answers) -> str:
        verbs.rename(tournament.id, answers["name"])
        return "Renamed the tournament."

    @admin.action(description="Remove an entrant", permissions=["change"])
    @Confirm(
        "They lose a match under way, are ranked last, and cannot come back.",
        lambda tournament: _not_over(tournament) and tournament.entrants.exists(),
        _entrant_fields,
        final=True,
    )
    def remove(self, tournament: Tournament, answers: Answers) -> str:
        verbs.remove(None, tournament.id, answers["entrant"])
        return f"Removed player {answers['entrant']}."

    @admin.action(description="Finish", permissions=["change"])
    @Confirm(
        "Ends this round, and makes it the last. After the first, a round in which no match has "
        "finished does not count. The standings are final.",
        _playing,
        final=True,
    )
    def finish(self, tournament: Tournament, answers: Answers) -> str:
        return f"Finished the tournament after round {verbs.finish(None, tournament.id).rounds}."

    @admin.action(description="Cancel", permissions=["change"])
    @Confirm("Ends it with no winner. Matches under way are aborted.", _not_over, final=True)
    def cancel(self, tournament: Tournament, answers: Answers) -> str:
        verbs.cancel(None, tournament.id)
        return "Cancelled the tournament."

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.export_view)
        export = path("<object_id>/export/", view, name="lobbies_tournament_export")
        return [export, *super().get_urls()]

    def export_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (tournament := self.get_object(request, object_id)) is None:
            raise Http404
        disposition = content_disposition_header(True, f"standings-{tournament.code}.csv")
        return HttpResponse(
            spreadsheet.write(showing.Display(tournament).standings),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )

    # Adding: Django's view and form, with the verb in place of `save`

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobbies.add_tournament")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [] if obj else list(form_for(GAMES[request.GET["game"]]).base_fields)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        if not obj:
            options["form"] = form_for(GAMES[request.GET["game"]])
        return super().get_form(request, obj, change, **options)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Tournament:
        super().save_form(request, form, change)
        form.instance = made = verbs.create(None, form.terms)
        return made

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        """The verb has saved it."""

    def response_add(
        self, request: HttpRequest, obj: Tournament, *_: Any, **__: Any
    ) -> HttpResponse:
        said = f"Created tournament {obj.code}. Hand out its code, then press Start."
        self.message_user(request, said, messages.SUCCESS)
        return redirect(page_url("lobbies.tournament", obj.id))
