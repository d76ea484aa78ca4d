"""What a match's pages say of its lobby, which `games` does not know."""

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from games.admin import matches
from games.models import Match
from lobbies.admin.lobbies import lobby_ids
from lobbies.arranging import NO_CODE
from lobbies.models import Lobby
from runtime.admin.display import Facts, link

admin.site.unregister(Match)


@admin.register(Match)
class MatchAdmin(matches.MatchAdmin):
    search_help_text = "A lobby's code, a player's name, or the id of a match, lobby or player."

    def named(self, typed: str) -> Q:
        return super().named(typed) | Q(lobby__in=lobby_ids(typed))

    def facts(self, request: HttpRequest, match: Match) -> Facts:
        code = Lobby.objects.filter(id=match.lobby).values_list("code", flat=True).first()
        label = "Arranged by the service" if code == NO_CODE else code
        lobby = link(request, "lobbies.lobby", code and match.lobby, label)
        return {"Lobby": lobby} | super().facts(request, match)
