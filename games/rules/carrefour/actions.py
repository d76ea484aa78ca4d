"""What a player may do."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from games.rules.base import Action
from games.rules.carrefour.cards import ARMS, PILES

Arm = Annotated[int, Meta(ge=0, le=ARMS - 1, description="One of the player's own four arms.")]
Close = Annotated[
    bool,
    Meta(
        description="Close the word with this card, and play again. "
        "A word that cannot grow closes even when this is false."
    ),
]
Reading = Annotated[
    str,
    Meta(
        max_length=64,
        description="Which word the arm spells, should it close; accents and case are ignored. "
        "By default, the most frequent one that may be closed.",
    ),
]


class CarrefourKeepCapital(Action, frozen=True, tag="keep_capital"):
    """Keep the capital that was dealt."""


class CarrefourRefuseCapital(Action, frozen=True, tag="refuse_capital"):
    """Swap the capital that was dealt for the next one, which cannot be refused."""


class CarrefourDraw(Action, frozen=True, tag="draw"):
    """Turn over the top card of a pile and hold it. The turn goes on."""

    pile: Annotated[int, Meta(ge=0, le=PILES - 1)]


class CarrefourPlace(Action, frozen=True, tag="place"):
    """Lay the held card at the end of an open arm."""

    arm: Arm
    close: Close = False
    word: Reading | UnsetType | None = UNSET


class CarrefourDiscard(Action, frozen=True, tag="discard"):
    """Put the held card in one's own corner, where anyone may take it."""


class CarrefourTake(Action, frozen=True, tag="take"):
    """Instead of drawing, lengthen an open arm with a card from anyone's corner."""

    seat: Annotated[int, Meta(ge=0, le=3, description="Whose corner the card lies in.")]
    card: Annotated[
        str, Meta(pattern="^[a-z?]$", max_length=1, description="A letter, or `?` for a joker.")
    ]
    arm: Arm
    close: Close = False
    word: Reading | UnsetType | None = UNSET


class CarrefourScrap(Action, frozen=True, tag="scrap"):
    """Spend the turn emptying an arm into one's corner, along with any held card."""

    arm: Arm


class CarrefourPass(Action, frozen=True, tag="pass"):
    """End the turn without playing. Allowed only once all piles are empty."""


CarrefourAction = (
    CarrefourKeepCapital
    | CarrefourRefuseCapital
    | CarrefourDraw
    | CarrefourPlace
    | CarrefourDiscard
    | CarrefourTake
    | CarrefourScrap
    | CarrefourPass
)
