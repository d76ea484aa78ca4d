"""What can be played. It needs no token."""

from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta
from rest_framework.request import Request

from api_schema.base import Wire
from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.response import Response
from api_schema.wire import Page
from games.decks.wire import DeckCard, deck_cards
from games.models import Deck
from games.rules.base import AnyGame, may_be_rated
from games.rules.registry import GAMES
from games.wire import BotLevel, list_of, per_game, union


class DeckListing(Wire, frozen=True):
    """A deck that a lobby may choose, by its `id`."""

    id: str
    name: str
    stand_in: Annotated[bool, Meta(description="The counts are not the published game's.")]
    cards: list[DeckCard]


class PresetListing(Wire, frozen=True, kw_only=True):
    """A named choice of options, which a lobby or a ticket may ask for by its `id`."""

    id: Annotated[
        str, Meta(description="An open string, such as `beginner`, `printed` or `competition`.")
    ]
    name: Annotated[str, Meta(description="By `Accept-Language`, as is `description`.")]
    description: str
    rated: Annotated[bool, Meta(description="Whether a rated match may use it.")]
    options: Any


PRESET_LISTINGS = per_game(
    PresetListing, "{}Preset", lambda game: [("options", game.types.options)], tagged=False
)


class Listing(Wire, frozen=True, kw_only=True, tag_field="game"):
    """A game that the service referees. `options` and `turn_seconds` hold its defaults."""

    id: str
    name: str
    min_seats: int
    max_seats: int
    turn_seconds: int
    options: Any
    decks: list[DeckListing]
    presets: Any
    bot_levels: Annotated[
        list[BotLevel], Meta(description="Weakest first. Any other level plays as `hard`.")
    ]
    lesson_chapters: Annotated[int, Meta(description="0 for a game that has no lesson.")]


LISTINGS = per_game(
    Listing,
    "{}Listing",
    lambda game: [
        ("options", game.types.options),
        ("presets", list_of(PRESET_LISTINGS[game.id], "In the order in which to offer them.")),
    ],
)
if TYPE_CHECKING:
    AnyListing = Listing
else:
    AnyListing = union(LISTINGS.values())


class Games(PublicView):
    @operation("listGames")
    def get(self, request: Request) -> Response[Page[AnyListing]]:
        """List the games, with their seats, default options, presets and decks."""
        decks = list(Deck.objects.filter(offered=True))
        listings = [
            LISTINGS[game.id](
                id=game.id,
                name=game.name,
                min_seats=game.min_seats,
                max_seats=game.max_seats,
                turn_seconds=game.turn_seconds,
                options=game.types.options(),
                decks=[_listed(deck) for deck in decks if deck.game == game.id],
                presets=_presets(game, self.language),
                bot_levels=list(game.bot_levels),
                lesson_chapters=len(game.lesson),
            )
            for game in GAMES.values()
        ]
        return Response(Page(listings, None))


def _presets(game: type[AnyGame], language: str) -> list[PresetListing]:
    return [
        PRESET_LISTINGS[game.id](
            id=preset_id,
            name=preset.name.say(language),
            description=preset.description.say(language),
            rated=may_be_rated(game, preset.options),
            options=preset.options,
        )
        for preset_id, preset in game.presets.items()
    ]


def _listed(deck: Deck) -> DeckListing:
    return DeckListing(deck.slug, deck.name, deck.stand_in, deck_cards(deck.game, deck.cards))
