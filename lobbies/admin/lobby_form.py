"""The terms of a new lobby. A game's options are read from its own struct."""

from datetime import datetime, timedelta
from typing import Any

import msgspec
from django import forms
from msgspec import inspect

from api_schema.base import Problem
from api_schema.reading import convert
from api_schema.wire import now
from games.models import Deck
from games.models.decks import DEFAULT_DECK
from games.rules.base import AnyGame
from lobbies import verbs
from lobbies.models.lobbies import LONGEST_TURN, SHORTEST_TURN
from lobbies.wire import AnyNewLobby, NewLobby
from runtime.admin.display import sentence, words

_OPTION = "option_"
_OPEN_FOR = timedelta(days=7)


def _check_future(at: datetime) -> None:
    if at <= now():
        raise forms.ValidationError("This date has passed.")


def open_until_field(initial: datetime) -> forms.Field:
    return forms.DateTimeField(
        label="Open until",
        initial=initial,
        validators=[_check_future],
        help_text="In UTC. The code works until then, whoever comes and goes.",
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )


def form_for(game: type[AnyGame]) -> type["LobbyForm"]:
    options = inspect.type_info(game.types.options)
    assert isinstance(options, inspect.StructType), "a game's options are a struct"
    defaults = msgspec.to_builtins(game.types.options())
    deck = forms.ModelChoiceField(
        Deck.objects.filter(game=game.id, offered=True), to_field_name="slug", initial=DEFAULT_DECK
    )
    fields = {
        "seats": forms.IntegerField(
            min_value=game.min_seats,
            max_value=game.max_seats,
            initial=min(max(2, game.min_seats), game.max_seats),
        ),
        "open_until": open_until_field(now() + _OPEN_FOR),
        "auto_start": forms.BooleanField(
            label="Start automatically",
            required=False,
            help_text="Deal as soon as every seat is taken and ready, rematches too. "
            "Otherwise you press Start: no player can.",
        ),
        "turn_seconds": forms.IntegerField(
            label="Seconds a turn",
            min_value=0,
            max_value=LONGEST_TURN,
            initial=game.turn_seconds,
            help_text=f"At least {SHORTEST_TURN}, or 0 for no clock.",
        ),
        "deck": deck,
        "public": forms.BooleanField(required=False, help_text="Listed, and open to spectators."),
        "rated": forms.BooleanField(
            required=False,
            help_text="For registered players, on the default deck, with the default options or "
            "a preset for competition.",
        ),
        "coach": forms.BooleanField(
            required=False, help_text="Players may take hints. Not in a rated lobby."
        ),
        **_preset_field(game),
        **{
            _OPTION + one.encode_name: _option_field(one, defaults.get(one.encode_name))
            for one in options.fields
        },
    }
    return type("LobbyForm", (LobbyForm,), {"game": game, **fields})


class LobbyForm(forms.ModelForm):  # type: ignore[type-arg]
    game: type[AnyGame]
    terms: NewLobby

    def clean(self) -> None:
        """As the API would judge the same terms."""
        if self.errors:
            return
        answers = self.cleaned_data
        asked = {
            name: answers[name]
            for name in ("seats", "turn_seconds", "public", "rated", "auto_start", "coach")
        }
        options = {
            name.removeprefix(_OPTION): answers[name]
            for name in answers
            if name.startswith(_OPTION)
        }
        asked |= {"game": self.game.id, "deck": answers["deck"].slug}
        asked |= {"preset": answers["preset"]} if answers.get("preset") else {"options": options}
        try:
            self.terms = convert(asked, AnyNewLobby)
            verbs.draft(None, self.terms)
        except Problem as problem:
            field = getattr(problem, "field", "").replace("options.", _OPTION)
            if field in self.fields:
                self.add_error(field, sentence(problem))
            else:
                self.add_error(None, f"{words(field)}: {sentence(problem)}".removeprefix(": "))


def _preset_field(game: type[AnyGame]) -> dict[str, forms.Field]:
    named = [(preset_id, preset.name.en) for preset_id, preset in game.presets.items()]
    field = forms.ChoiceField(
        choices=[("", "None"), *named], required=False, help_text="Replaces the options below."
    )
    return {"preset": field} if named else {}


def _option_field(option: inspect.Field, default: object) -> forms.Field:
    shape, description = option.type, ""
    if isinstance(shape, inspect.Metadata):
        description = (shape.extra_json_schema or {}).get("description", "")
        shape = shape.type
    shared: dict[str, Any] = {
        "label": words(option.name),
        "initial": default,
        "help_text": description.replace("`", ""),
    }
    match shape:
        case inspect.BoolType():
            return forms.BooleanField(required=False, **shared)
        case inspect.IntType():
            return forms.IntegerField(min_value=shape.ge, max_value=shape.le, **shared)
        case inspect.LiteralType():
            values = {str(value): value for value in shape.values}
            return forms.TypedChoiceField(
                choices=[(text, text) for text in values],
                coerce=lambda text: values[text],
                **shared,
            )
        case _:
            return forms.JSONField(required=False, **shared)
