"""What a lobby may choose before the deal."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from api_schema.base import Strict, Text
from games.rules.base import Preset
from games.rules.carrefour.cards import ARMS, LONGEST_PILE, PILES


class CarrefourOptions(Strict, frozen=True):
    """The variant of Carrefour that a match is played in."""

    short: Annotated[
        bool,
        Meta(description="Lowers the quota for 2, 3 or 4 seats from 24, 20, 16 to 20, 16, 12."),
    ] = False
    play_on: Annotated[
        bool, Meta(description="With 3 or 4 seats, play goes on after a win to rank the others.")
    ] = False
    placement: Annotated[
        Literal["checked", "free"],
        Meta(
            description="`checked` refuses a card that leads to no word. "
            "`free` judges an arm only when it is closed."
        ),
    ] = "checked"
    hard_capitals: Annotated[
        bool, Meta(description="Whether K, Q, W, X, Y and Z may be dealt as capitals.")
    ] = False
    hints: Annotated[
        bool,
        Meta(
            description="Whether the match tells which cards lead to a word. If false, any card "
            "may be laid, whatever `placement` says, and a close that fails ends the turn."
        ),
    ] = True


PRESETS = {
    "beginner": Preset(
        Text("For beginners", "Pour débuter"),
        Text(
            "Shorter words, and the game shows where a card can go.",
            "Des mots plus courts, et le jeu montre où poser chaque carte.",
        ),
        CarrefourOptions(short=True),
    ),
    "printed": Preset(
        Text("As printed", "Règle d’origine"),
        Text(
            "No hints, and any capital may be dealt.",
            "Aucune aide, et toutes les majuscules peuvent sortir.",
        ),
        CarrefourOptions(placement="free", hard_capitals=True, hints=False),
    ),
    "competition": Preset(
        Text("For competition", "Compétition"),
        Text(
            "No hints, and nobody is dealt K, Q, W, X, Y or Z.",
            "Aucune aide, et personne ne reçoit K, Q, W, X, Y ou Z.",
        ),
        CarrefourOptions(hints=False),
        rated=True,
    ),
}


class CarrefourSetupArm(Strict, frozen=True):
    """Cards that are already laid."""

    cards: Annotated[
        str, Meta(max_length=40, description="`a` to `z`, from the capital outwards. No joker.")
    ]
    closed: Annotated[bool, Meta(description="With the capital, they must then be a word.")] = False


class CarrefourSetupTable(Strict, frozen=True):
    """What already lies in front of a seat."""

    arms: Annotated[
        tuple[CarrefourSetupArm, ...],
        Meta(min_length=ARMS, max_length=ARMS, description="All four. One at least is open."),
    ]


class CarrefourSetup(Strict, frozen=True):
    """A sandbox deal: any letters, whatever the deck and the options."""

    capitals: Annotated[
        str,
        Meta(
            max_length=100,
            description="`A` to `Z`, or `*` for the joker: one for each seat, "
            "then those that replace refused capitals.",
        ),
    ]
    piles: Annotated[
        tuple[Annotated[str, Meta(max_length=LONGEST_PILE)], ...],
        Meta(
            min_length=PILES,
            max_length=PILES,
            description="The four piles, top card first: `a` to `z`, or `?` for a joker. "
            "A pile may be empty.",
        ),
    ]
    tables: (
        Annotated[
            tuple[CarrefourSetupTable, ...],
            Meta(max_length=4, description="By seat. The match then begins at round 1."),
        ]
        | UnsetType
    ) = UNSET


def quota(seats: int, options: CarrefourOptions) -> int:
    """How many small cards a seat's four words must hold."""
    return {2: 24, 3: 20, 4: 16}[seats] - (4 if options.short else 0)
