"""The terms of a new lobby. A game's options are read from its own struct."""

from typing import Any

from django import forms
from msgspec import inspect

from api_schema.reading import convert
from console import audit
from games.models import Deck
from games.models.decks import DEFAULT_DECK
from games.rules.base import AnyGame
from lobbies.models.lobbies import LONGEST_TURN, SHORTEST_TURN
from lobbies.wire import AnyNewLobby, NewLobby

_OPTION = "option_"


class LobbyForm(forms.Form):
    def __init__(self, game: type[AnyGame], data: Any) -> None:
        super().__init__(data)
        self.game = game
        decks = Deck.objects.filter(game=game.id, offered=True).values_list("slug", "name")
        options = inspect.type_info(game.types.options)
        assert isinstance(options, inspect.StructType), "a game's options are a struct"
        self.fields.update(
            seats=forms.IntegerField(min_value=game.min_seats, max_value=game.max_seats, initial=2),
            turn_seconds=forms.IntegerField(
                label="Seconds a turn",
                min_value=0,
                max_value=LONGEST_TURN,
                initial=game.turn_seconds,
                help_text=f"At least {SHORTEST_TURN}, or 0 for no clock.",
            ),
            deck=forms.ChoiceField(choices=list(decks), initial=DEFAULT_DECK),
            public=forms.BooleanField(required=False, help_text="Listed, and open to spectators."),
            rated=forms.BooleanField(
                required=False, help_text="For registered players, on the default deck and options."
            ),
            **{_OPTION + option.name: _option_field(option) for option in options.fields},
            why=audit.why_field(),
        )

    def terms(self) -> NewLobby:
        terms: dict[str, Any] = {"game": self.game.id, "options": {}}
        for name, value in self.cleaned_data.items():
            if name.startswith(_OPTION):
                terms["options"][name.removeprefix(_OPTION)] = value
            elif name != "why":
                terms[name] = value
        lobby: NewLobby = convert(terms, AnyNewLobby)
        return lobby


def _option_field(option: inspect.Field) -> forms.Field:
    shape, description = option.type, ""
    if isinstance(shape, inspect.Metadata):
        description = (shape.extra_json_schema or {}).get("description", "")
        shape = shape.type
    shared: dict[str, Any] = {
        "label": option.name.replace("_", " ").capitalize(),
        "initial": option.default,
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
            return forms.JSONField(**shared)
