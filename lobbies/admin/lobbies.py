from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from api_schema.links import site_of
from games.admin.by_game import BY_GAME, PerGameAdmin, game_column, game_name
from games.admin.match_actions import level_field
from games.admin.matches import sitter, terms, with_id
from games.engine.position import LIVE
from games.models import Match, Seat
from games.rules.registry import GAMES
from lobbies import codes, loading, verbs
from lobbies.admin.lobby_form import form_for, open_until_field
from lobbies.models import Lobby, Member, Presence
from players.admin.search import player_ids
from runtime.admin.actions import Answers, Confirm, Fields
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import (
    Facts,
    Table,
    badges,
    code,
    link,
    listed,
    page_url,
    time_column,
    when,
)
from runtime.admin.lists import choice, excerpt, id_in

_STATUSES = {
    "open": Q(closed_at=None) & ~Q(match__status__in=LIVE),
    "playing": Q(closed_at=None, match__status__in=LIVE),
    "closed": Q(closed_at__isnull=False),
}
_REFUSALS = {
    "deck_unplayable": "The deck cannot be played with these seats and options.",
    "forbidden": "One member has blocked another.",
}


def lobby_ids(typed: str) -> list[str]:
    """A code is given again once its lobby has closed, so there may be several."""
    found = Lobby.objects.filter(Q(code=codes.read_code(typed)) | Q(id=id_in(typed)))
    return list(found.values_list("id", flat=True))


def _takes_a_bot(lobby: Lobby) -> bool:
    # Bots do not play by themselves: until a person has joined, one seat is kept for them.
    free = lobby.free_seats - (not loading.players_of(lobby))
    return lobby.status == "open" and not lobby.rated and free > 0


def _member_fields(lobby: Lobby) -> Fields:
    members = [(member.id, member.name) for member in lobby.members.all()]
    gone = {"invalid_choice": "This member has already left."}
    return {
        "member": forms.ChoiceField(choices=members, widget=forms.RadioSelect, error_messages=gone)
    }


@admin.register(Lobby)
class LobbyAdmin(PerGameAdmin, ActionsOnlyAdmin):
    actions = ["add_bot", "start", "keep_open", "remove", "close"]
    list_display = [
        "code",
        game_column,
        "sitters",
        "taken",
        "standing",
        time_column("created_at", "created"),
    ]
    list_filter = [choice("status", _STATUSES), BY_GAME]
    ordering = ["-created_at"]
    search_fields = ["code"]
    search_help_text = "A code or invite link, a player's name, or a lobby, match or player's id."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lobby]:
        # Fetched apart: joined, they would be read for every row that is sorted or skipped.
        return loading.lobbies().select_related(None).prefetch_related("match")

    def search(self, request: HttpRequest, typed: str) -> Q:
        players = player_ids(request, typed)
        lobbies = Lobby.objects.filter(id__in=lobby_ids(typed)).values("id")
        return Q(
            id__in=lobbies.union(
                Match.objects.filter(with_id(typed)).values("lobby"),
                Member.objects.filter(player__in=players).order_by().values("lobby"),
                # Those who have left are no longer members.
                Seat.objects.filter(player__in=players).order_by().values("match__lobby"),
            )
        )

    @admin.display(description="members")
    def sitters(self, lobby: Lobby) -> str:
        return listed(map(sitter, lobby.members.all()))

    @admin.display(description="seats")
    def taken(self, lobby: Lobby) -> str:
        return f"{len(lobby.members.all())} of {lobby.seats}"

    @admin.display(description="status")
    def standing(self, lobby: Lobby) -> str:
        return badges(lobby.status)

    def title(self, lobby: Lobby) -> str:
        return f"Lobby {lobby.code}"

    def summary(self, lobby: Lobby) -> str:
        return listed([self.standing(lobby), f"{self.taken(lobby)}:", self.sitters(lobby)], " ")

    def state(self, lobby: Lobby) -> object:
        members = [member.id for member in lobby.members.all()]
        return lobby.status, lobby.match_id, lobby.open_until, members

    def facts(self, request: HttpRequest, lobby: Lobby) -> Facts:
        facts: Facts = {"Status": self.standing(lobby), "Game": game_name(lobby.game)}
        if lobby.closed_at:
            facts["Closed"] = when(lobby.closed_at)
        else:
            facts["Invite link"] = code(codes.invite_url(site_of(request), lobby.code))
            if lobby.open_until:
                facts["Open until"] = when(lobby.open_until)
            facts["Starts"] = "when full and ready" if lobby.auto_start else "by hand"
            if lobby.start_refused:
                facts["Did not start"] = _REFUSALS.get(
                    lobby.start_refused, "Press Start to see why."
                )
        return (
            facts
            | terms(request, lobby)
            | {"Created": when(lobby.created_at), "Id": code(lobby.id)}
        )

    def tables(self, request: HttpRequest, lobby: Lobby) -> list[Table | None]:
        here = Presence.current().filter(player__in=loading.players_of(lobby))
        online = set(here.values_list("player", flat=True))
        members = [
            [
                sitter(member, request),
                badges(
                    member.player_id and member.player_id == lobby.host_id and "host",
                    member.player_id in online and "online",
                    lobby.status == "open" and ("ready" if member.ready else "waiting"),
                ),
            ]
            for member in lobby.members.all()
        ]
        invited = [
            [
                link(request, "players.player", one.player_id, one.player),
                badges(one.status, one.silenced and "silenced"),
            ]
            for one in lobby.invited
        ]
        removed = [
            [
                link(request, "players.player", one.player_id, one.player),
                "no" if one.barred else "yes",
                when(one.at),
            ]
            for one in lobby.removals.select_related("player")
        ]
        return [
            Table(f"Members: {self.taken(lobby)}", ["Name", "Status"], members),
            Table("Invited", ["Name", "Status"], invited) if invited else None,
            Table("Removed", ["Name", "May come back", "When"], removed) if removed else None,
            excerpt(request, Match, "Matches", lobby=lobby.id),
        ]

    def page_context(self, request: HttpRequest, lobby: Lobby) -> dict[str, Any]:
        return super().page_context(request, lobby) | {"follow": not lobby.closed_at}

    @admin.action(description="Add a bot", permissions=["change"])
    @Confirm(
        "The bot takes a free seat, and is always ready.",
        _takes_a_bot,
        lambda lobby: {"level": level_field()},
    )
    def add_bot(self, lobby: Lobby, answers: Answers) -> str:
        verbs.add_bot(None, lobby.id, answers["level"])
        return f"Added a bot ({answers['level']})."

    @admin.action(description="Start", permissions=["change"])
    @Confirm(
        "Deals a match. Every seat must be taken, and everyone ready.",
        lambda lobby: lobby.status == "open",
    )
    def start(self, lobby: Lobby, answers: Answers) -> str:
        return f"Started match {verbs.start(None, lobby.id).info.id}."

    @admin.action(description="Change the closing date", permissions=["change"])
    @Confirm(
        "The code works until then, whoever comes and goes.",
        lambda lobby: lobby.open_until and not lobby.closed_at,
        lambda lobby: {"open_until": open_until_field(lobby.open_until)},
    )
    def keep_open(self, lobby: Lobby, answers: Answers) -> str:
        verbs.keep_open(lobby.id, answers["open_until"])
        return f"The lobby is now open until {answers['open_until']:%Y-%m-%d %H:%M} UTC."

    @admin.action(description="Remove a member", permissions=["change"])
    @Confirm(
        "During a match, the player resigns it. They can join again with the code, unless you ban "
        "them. A lobby that a player made closes when its last person goes.",
        lambda lobby: not lobby.closed_at and lobby.members.all(),
        _member_fields,
        final=True,
    )
    def remove(self, lobby: Lobby, answers: Answers) -> str:
        member = next(one for one in lobby.members.all() if one.id == answers["member"])
        verbs.remove(None, lobby.id, member.id)
        return f"Removed player {member.player_id}." if member.player_id else "Removed a bot."

    @admin.action(description="Close", permissions=["change"])
    @Confirm(
        "The lobby closes for good and its code stops working. A match under way is aborted.",
        lambda lobby: not lobby.closed_at,
        final=True,
    )
    def close(self, lobby: Lobby, answers: Answers) -> str:
        verbs.close(lobby.id)
        aborted = f", and aborted match {lobby.match_id}" if lobby.playing else ""
        return f"Closed the lobby{aborted}."

    # Adding: Django's view and form, with the verb in place of `save`

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobbies.add_lobby")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [] if obj else list(form_for(GAMES[request.GET["game"]]).base_fields)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        if not obj:
            options["form"] = form_for(GAMES[request.GET["game"]])
        return super().get_form(request, obj, change, **options)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Lobby:
        super().save_form(request, form, change)
        form.instance = verbs.create_for_admin(form.terms, form.cleaned_data["open_until"])
        return form.instance  # type: ignore[no-any-return]

    def save_model(self, request: HttpRequest, obj: Lobby, form: Any, change: bool) -> None:
        """The verb has saved it."""

    def response_add(self, request: HttpRequest, obj: Lobby, *_: Any, **__: Any) -> HttpResponse:
        self.message_user(
            request, f"Created lobby {obj.code}. Hand out its code.", messages.SUCCESS
        )
        return redirect(page_url("lobbies.lobby", obj.id))
