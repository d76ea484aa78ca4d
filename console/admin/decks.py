from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.http import content_disposition_header

from console import audit
from console.admin.deck_form import DeckForm, seat_faults, total
from console.deeds import deletion
from console.desks import Desk
from console.listing import BY_GAME
from console.markup import badge, code, game_name, listed
from games import deck_files
from games.models import Deck
from games.models.decks import DEFAULT_DECK
from games.rules.registry import GAMES


def _unused(deck: Deck) -> bool:
    return deck.slug != DEFAULT_DECK and not deck.lobbies.exists() and not deck.matches.exists()


@admin.register(Deck)
class DeckDesk(Desk):
    heading = "Decks"
    per_game = True
    deeds = [deletion(Deck, "No lobby has ever used this deck.", applies=_unused)]
    list_display = ["name", "played_at", "deck_id", "size", "standing"]
    list_filter = [BY_GAME]

    @admin.display(description="game")
    def played_at(self, deck: Deck) -> str:
        return game_name(deck.game)

    @admin.display(description="id")
    def deck_id(self, deck: Deck) -> str:
        return code(deck.slug)

    @admin.display(description="cards")
    def size(self, deck: Deck) -> int:
        return total(deck.cards)

    @admin.display(description="status")
    def standing(self, deck: Deck) -> str:
        marks = ["offered" if deck.offered else "withdrawn", *["stand-in"] * deck.stand_in]
        return listed(map(badge, marks), " ")

    def get_urls(self) -> list[URLPattern]:
        return [self.route("<object_id>/export/", self.export, "export"), *super().get_urls()]

    def export(self, request: HttpRequest, object_id: str) -> HttpResponse:
        deck = self.subject(request, object_id)
        disposition = content_disposition_header(True, f"{deck.game}-{deck.slug}.csv")
        return HttpResponse(
            deck_files.write_deck(GAMES[deck.game], deck.cards),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )

    def add_view(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if not (game := GAMES.get(request.GET.get("game", ""))):
            return self.choose_game(request)
        return self._edit(request, Deck(game=game.id, cards={}), f"New {game.name} deck", {})

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        deck = self.subject(request, object_id)
        read_only = not self.has_change_permission(request)
        if read_only and request.method == "POST":
            raise PermissionDenied
        context = self.around(request, deck) | {
            "read_only": read_only,
            "export_url": self.url("export", deck.pk),
            "seat_faults": seat_faults(GAMES[deck.game], deck.cards),
        }
        return self._edit(request, deck, f"{game_name(deck.game)} deck: {deck.name}", context)

    def _edit(
        self, request: HttpRequest, deck: Deck, title: str, context: dict[str, Any]
    ) -> HttpResponse:
        game = GAMES[deck.game]
        form = DeckForm(game, deck)
        if request.FILES or "read" in request.POST:
            # Whichever button was pressed: what a file holds is shown before it is saved.
            context |= self._preview(request, form)
        elif request.method == "POST":
            form = DeckForm(game, deck, request.POST)
            if form.is_valid():
                return self._save(request, form)
        return self.render(request, "deck", title, form=form, **context)

    def _preview(self, request: HttpRequest, form: DeckForm) -> dict[str, Any]:
        form.keep(request.POST)
        if not (file := request.FILES.get("file")):
            return {"file_fault": "Choose a file first."}
        try:
            cards = form.read(file)
        except forms.ValidationError as fault:
            return {"file_fault": fault.message}
        preview = {
            "name": file.name,
            "total": total(cards),
            "changes": form.changes(cards),
            "fault": form.fault(cards),
        }
        return {"preview": preview, "seat_faults": {}}

    def _save(self, request: HttpRequest, form: DeckForm) -> HttpResponse:
        added = not form.instance.pk
        with transaction.atomic():
            deck = form.save()
            edited = [one for one in form.details() if one.name in form.changed_data]
            details = [f"{one.name}: {one.value()}" for one in edited]
            what = f"{'Added' if added else 'Changed'} the deck “{deck}”: {total(deck.cards)} cards"
            changes = "" if added else ", ".join([*details, *form.changes(deck.cards)])
            logged = f"{what} ({changes})." if changes else f"{what}."
            audit.record(
                request, "add" if added else "change", deck, logged, form.cleaned_data["why"]
            )
        messages.success(request, f"{what}. Matches already dealt keep their cards.")
        return redirect(self.url("change", deck.pk))
