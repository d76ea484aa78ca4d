"""Laying out the table: from a deck, or from a sandbox setup."""

from collections.abc import Sequence

from api_schema.base import Invalid, Text
from games.rules.base import Cards, Step
from games.rules.chabyrinthe.events import ChabyrintheDealt, ChabyrintheTurnBegan
from games.rules.chabyrinthe.gutters import SHAPES, turned, upright
from games.rules.chabyrinthe.roof import Roof
from games.rules.chabyrinthe.state import Piles, State
from games.rules.chabyrinthe.wire import ChabyrintheCat, ChabyrintheSetup, rows_of
from games.rules.lot import Lot

_CATS = {"3": 5, "4": 5, "5": 5}
# Stand-ins: the box's own counts are not published.
DECKS: dict[str, Cards] = {
    "default": {
        "gutter": {"elbow": 8, "straight": 6, "tee": 4, "double_elbow": 3, "bridge": 3, "cross": 2},
        "cat": _CATS,
    },
    "long": {"gutter": {"elbow": 12, "straight": 8, "tee": 6}, "cat": _CATS},
}

# Each home stands by a corner elbow, which is closed to it one time in two. So whatever the deck,
# at least one layout in four is good, and a hundred fail less than once in 10^12 deals.
MAX_LAYOUTS = 100
ELBOW = upright("elbow")


def deck_fault(roof: Roof, gutters: Sequence[str], cats: Sequence[str]) -> Text | None:
    size, elbows = roof.size, gutters.count("elbow")
    if len(gutters) <= roof.cells:
        return Text(
            f"A {size} by {size} grid and its pile need at least {roof.cells + 1} gutters; "
            f"the deck has {len(gutters)}.",
            f"Une grille de {size} sur {size} et sa pioche demandent au moins {roof.cells + 1} "
            f"gouttières ; le paquet en a {len(gutters)}.",
        )
    if elbows < 2:
        return Text(
            f"Two corners of the grid need an elbow each; the deck has {elbows}.",
            f"Deux coins de la grille demandent chacun un coude ; le paquet en a {elbows}.",
        )
    # A path that turns in every cell only ever joins an odd slot to an even one.
    if set(gutters) <= {"elbow", "double_elbow"}:
        return Text(
            "With elbows alone, some cats can never get home. "
            "Add a straight, a tee, a bridge or a cross.",
            "Avec des coudes seuls, certains chats ne peuvent jamais rentrer. "
            "Ajoutez une ligne droite, un té, un pont ou une croix.",
        )
    if len(cats) < 2:
        return Text(
            f"The game starts with 2 cats on the border; the deck has {len(cats)}.",
            f"La partie commence avec 2 chats au bord de la grille ; le paquet en a {len(cats)}.",
        )
    return None


def deal(
    roof: Roof, seats: int, gutters: Sequence[str], cats: Sequence[str], lot: Lot
) -> Step[State, Piles]:
    top_right, bottom_left = roof.size - 1, roof.cells - roof.size
    pack = [upright(shape) for shape in gutters]
    pack.remove(ELBOW)
    pack.remove(ELBOW)
    for _ in range(MAX_LAYOUTS):
        cards = lot.shuffled(pack)
        cards.insert(top_right, ELBOW)
        cards.insert(bottom_left, ELBOW)
        grid = [turned(card, lot.below(4)) for card in cards[: roof.cells]]
        if not _leads_home(roof, grid):
            break
    else:
        grid[top_right], grid[bottom_left] = turned(ELBOW, 2), ELBOW
    values = [int(cat) for cat in lot.shuffled(cats)]
    return _lay(roof, seats, grid, cards[roof.cells :], values)


def arrange(roof: Roof, seats: int, setup: ChabyrintheSetup) -> Step[State, Piles]:
    size = roof.size
    if len(setup.grid) != size or any(len(row) != size for row in setup.grid):
        raise Invalid(
            "grid",
            Text(
                f"the option size is {size}, so give {size} rows of {size} gutters.",
                f"l’option size vaut {size} : donnez {size} lignes de {size} gouttières.",
            ),
        )
    grid = [
        turned(_named(gutter.shape, f"grid.{row}.{col}.shape"), gutter.rotation // 90)
        for row, gutters in enumerate(setup.grid)
        for col, gutter in enumerate(gutters)
    ]
    pile = [_named(shape, f"gutters.{place}") for place, shape in enumerate(setup.gutters)]
    return _lay(roof, seats, grid, pile, setup.cats)


def _named(shape: str, field: str) -> int:
    if shape not in SHAPES:
        known = ", ".join(SHAPES)
        raise Invalid(
            field,
            Text(f"unknown shape. Use one of {known}.", f"forme inconnue. Au choix : {known}."),
        )
    return upright(shape)


def _starts(roof: Roof) -> tuple[tuple[int, int], tuple[int, int]]:
    """The first slots of the cats, and of the homes."""
    return (0, 2 * roof.size), (roof.size, 3 * roof.size)


def _leads_home(roof: Roof, grid: Sequence[int]) -> bool:
    cats, homes = _starts(roof)
    return any(roof.reach(grid, cat) >> home & 1 for cat in cats for home in homes)


def _lay(
    roof: Roof, seats: int, grid: Sequence[int], pile: Sequence[int], cats: Sequence[int]
) -> Step[State, Piles]:
    cat_slots, homes = _starts(roof)
    piles = Piles(tuple(pile), tuple(cats[2:]))
    state = State(
        grid=tuple(grid),
        homes=homes,
        cats=tuple(zip(cat_slots, cats, strict=False)),
        gutters_left=len(piles.gutters),
        cats_left=len(piles.cats),
        won=((),) * seats,
    )
    dealt = ChabyrintheDealt(
        rows_of(state.grid, roof.size), homes, tuple(ChabyrintheCat(*cat) for cat in state.cats)
    )
    return Step(state, piles, (dealt, ChabyrintheTurnBegan(state.turn, state.round)), True)
