"""The terms of a new tournament."""

from django import forms

from api_schema.base import Problem
from api_schema.reading import convert
from api_schema.wire import MAX_NAME
from games.rules.base import AnyGame
from lobbies.models import Tournament
from lobbies.models.lobbies import LONGEST_TURN, SHORTEST_TURN
from lobbies.tournaments import verbs
from lobbies.tournaments.wire import LONGEST_BREAK, MOST_ROUNDS, NewTournament
from runtime.admin.display import sentence, words


def form_for(game: type[AnyGame]) -> type["TournamentForm"]:
    presets = [(preset_id, preset.name.en) for preset_id, preset in game.presets.items()]
    most = verbs.MOST_ENTRANTS
    fields = {
        "name": forms.CharField(max_length=MAX_NAME),
        "format": forms.ChoiceField(
            choices=[(one, words(one)) for one in Tournament.Format.values],
            help_text=f"Swiss pairs equals, and takes {most['swiss']} entrants. In a round robin "
            f"all meet all, and it takes {most['round_robin']}.",
        ),
        "rounds": forms.IntegerField(
            required=False,
            min_value=1,
            max_value=MOST_ROUNDS,
            help_text="Leave it empty for as many as the entrants need.",
        ),
        "turn_seconds": forms.IntegerField(
            label="Seconds a turn",
            min_value=0,
            max_value=LONGEST_TURN,
            initial=game.turn_seconds,
            help_text=f"At least {SHORTEST_TURN}, or 0 for no clock.",
        ),
        "break_seconds": forms.IntegerField(
            label="Seconds between rounds", min_value=0, max_value=LONGEST_BREAK, initial=20
        ),
        "preset": forms.ChoiceField(choices=[("", "None"), *presets], required=False),
    }
    return type("TournamentForm", (TournamentForm,), {"game": game, **fields})


class TournamentForm(forms.ModelForm):  # type: ignore[type-arg]
    game: type[AnyGame]
    terms: NewTournament

    def clean(self) -> None:
        """As the API would judge the same terms."""
        if self.errors:
            return
        asked = {name: self.cleaned_data.get(name) for name in NewTournament.__struct_fields__}
        asked |= {"game": self.game.id, "preset": asked["preset"] or None}
        try:
            self.terms = convert(asked, NewTournament)
            verbs.draft(self.terms)
        except Problem as problem:
            field = getattr(problem, "field", "")
            if field in self.fields:
                self.add_error(field, sentence(problem))
            else:
                self.add_error(None, f"{words(field)}: {sentence(problem)}".removeprefix(": "))
