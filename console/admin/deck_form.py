"""A deck as a form, with one count for each card that its game knows."""

from typing import IO, Any

from django import forms

from api_schema.base import Invalid
from console import audit
from games import deck_files
from games.models import Deck
from games.models.decks import DEFAULT_DECK
from games.rules.base import AnyGame, Cards


def seat_faults(game: type[AnyGame], cards: Cards) -> dict[int, str]:
    """Why the cards cannot be played, for each number of seats at which they cannot."""
    faults = {}
    for seats in range(game.min_seats, game.max_seats + 1):
        try:
            deck_files.check_cards(game, cards, seats)
        except Invalid as fault:
            faults[seats] = _sentence(fault)
    return faults


def total(cards: Cards) -> int:
    return sum(sum(counts.values()) for counts in cards.values())


def _sentence(fault: Invalid) -> str:
    return fault.cause.en[:1].upper() + fault.cause.en[1:]


class DeckForm(forms.ModelForm):  # type: ignore[type-arg]
    why = audit.why_field()

    class Meta:
        model = Deck
        fields = ["name", "slug", "offered", "stand_in"]
        labels = {"stand_in": "Stand-in"}
        help_texts = {"slug": "What apps call this deck. It cannot be changed once saved."}

    def __init__(self, game: type[AnyGame], deck: Deck, data: Any = None) -> None:
        super().__init__(data, instance=deck)
        self.game = game
        self.saved: Cards = deck.cards
        # Apps name a deck by its id.
        self.fields["slug"].disabled = bool(deck.pk)
        self.cards = {
            f"{kind}-{face}": (kind, face) for kind, faces in game.faces.items() for face in faces
        }
        for name, (kind, face) in self.cards.items():
            self.fields[name] = forms.IntegerField(
                label=face.replace("_", " "),
                required=False,
                min_value=0,
                max_value=deck_files.MAX_COPIES,
                initial=deck.cards.get(kind, {}).get(face, 0),
            )

    def kinds(self) -> dict[str, list[forms.BoundField]]:
        return {
            kind: [self[f"{kind}-{face}"] for face in faces]
            for kind, faces in self.game.faces.items()
        }

    def details(self) -> list[forms.BoundField]:
        return [self[name] for name in self.Meta.fields]

    def read(self, file: IO[bytes]) -> Cards:
        """Fill the counts of an unbound form from a file."""
        try:
            cards = deck_files.read_deck(self.game, file.read(deck_files.MAX_BYTES + 1))
        except Invalid as fault:
            raise forms.ValidationError(_sentence(fault)) from None
        for name, (kind, face) in self.cards.items():
            self.initial[name] = cards.get(kind, {}).get(face, 0)
        return cards

    def keep(self, typed: Any) -> None:
        """Show again what was typed in an unbound form, without judging it."""
        for name, field in self.fields.items():
            if not field.disabled:
                self.initial[name] = field.widget.value_from_datadict(typed, {}, name)

    def changes(self, cards: Cards) -> list[str]:
        counts = (
            (kind, face, self.saved.get(kind, {}).get(face, 0), cards.get(kind, {}).get(face, 0))
            for kind, face in self.cards.values()
        )
        return [f"{kind} {face}: {old} → {new}" for kind, face, old, new in counts if old != new]

    def fault(self, cards: Cards) -> str | None:
        """Matchmaking deals from the default deck, so that one must suit every table."""
        faults = seat_faults(self.game, cards)
        if self.game.min_seats in faults or (faults and self.instance.slug == DEFAULT_DECK):
            return f"This deck cannot be played. {faults[min(faults)]}"
        return None

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        others = Deck.objects.filter(game=self.game.id).exclude(pk=self.instance.pk)
        if others.filter(slug__iexact=slug).exists():
            raise forms.ValidationError(f"{self.game.name} already has a deck with this id.")
        return slug

    def clean(self) -> dict[str, Any]:
        super().clean()
        if not self.errors.keys() & self.cards:
            cards: Cards = {}
            for name, (kind, face) in self.cards.items():
                if count := self.cleaned_data[name]:
                    cards.setdefault(kind, {})[face] = count
            if fault := self.fault(cards):
                raise forms.ValidationError(fault)
            self.instance.cards = cards
        return self.cleaned_data
