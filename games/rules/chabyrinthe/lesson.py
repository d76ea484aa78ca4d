"""Chabyrinthe in three chapters, on the small roof: turning, sliding, and playing a rival."""

from api_schema.base import Text
from games.rules.chabyrinthe.wire import (
    ChabyrintheDrawGutter,
    ChabyrintheInsert,
    ChabyrintheOptions,
    ChabyrintheRotate,
    ChabyrintheSetup,
    ChabyrintheSetupGutter,
)
from games.rules.lessons import Chapter, Reply, Task

_OPTIONS = ChabyrintheOptions(size=3)
_GUTTERS = {
    "│": ChabyrintheSetupGutter("straight", 0),
    "─": ChabyrintheSetupGutter("straight", 90),
    "└": ChabyrintheSetupGutter("elbow", 0),
    "┌": ChabyrintheSetupGutter("elbow", 90),
    "┐": ChabyrintheSetupGutter("elbow", 180),
    "┘": ChabyrintheSetupGutter("elbow", 270),
}


def _roof(*rows: str, cats: tuple[int, ...]) -> ChabyrintheSetup:
    grid = tuple(tuple(_GUTTERS[gutter] for gutter in row) for row in rows)
    return ChabyrintheSetup(grid=grid, gutters=("straight", "elbow", "tee"), cats=cats)


def _across(row: int, col: int) -> tuple[ChabyrintheRotate, ...]:
    """A straight gutter lies the same after one quarter turn and after three."""
    return ChabyrintheRotate(row, col, 90), ChabyrintheRotate(row, col, 270)


_TURNING = Chapter(
    title=Text("Bring the cats home", "Ramenez les chats"),
    seats=1,
    options=_OPTIONS,
    setup=_roof("└│─", "┌─┘", "│┐│", cats=(3, 4)),
    steps=(
        Task(
            Text(
                "This cat wants to go home. Turn the gutter that blocks its way, then confirm.",
                "Ce chat veut rentrer. Tournez la gouttière qui lui barre la route, puis validez.",
            ),
            _across(0, 1),
            Text(
                "Not quite. Turn the middle gutter of the top row, just once.",
                "Pas tout à fait. Tournez une seule fois la gouttière du milieu, en haut.",
            ),
            ("/cats/0", "/homes/0"),
        ),
        Task(
            Text(
                "Well done! The house has moved. Now this cat: turn the bend twice, then confirm.",
                "Bravo ! La maison a bougé. Pour ce chat, tournez deux fois le coude et validez.",
            ),
            (ChabyrintheRotate(1, 2, 180),),
            Text(
                "Nearly. Turn the bend beside the house until it joins the cat’s path to the door.",
                "Presque. Tournez le coude près de la maison pour relier le chat à la porte.",
            ),
            ("/cats/0", "/homes/0"),
        ),
    ),
    ending=Text(
        "Both cats are home! On each turn you have two actions, like these two.",
        "Les deux chats sont rentrés ! À chaque tour, vous avez deux actions, comme ici.",
    ),
)

_SLIDING = Chapter(
    title=Text("Slide a gutter in", "Glissez une gouttière"),
    seats=1,
    options=_OPTIONS,
    setup=_roof("│┌┐", "└┐─", "┐─└", cats=(5,)),
    steps=(
        Task(
            Text(
                "This cat needs a straight gutter to go down. Draw a new one.",
                "Il faut à ce chat une gouttière droite pour descendre. Piochez-en une.",
            ),
            (ChabyrintheDrawGutter(),),
            Text(
                "Let’s try something new: draw a gutter.",
                "Essayons autre chose : piochez une gouttière.",
            ),
            ("/cats/0", "/homes/1"),
        ),
        Task(
            Text(
                "A straight one! Slide it in from the left of the middle row, then confirm.",
                "Elle est droite ! Glissez-la par la gauche de la ligne du milieu, puis validez.",
            ),
            (ChabyrintheInsert(10, 0), ChabyrintheInsert(10, 180)),
            Text(
                "Not quite. Slide it in upright, from the left of the middle row.",
                "Pas tout à fait. Glissez-la debout, par la gauche de la ligne du milieu.",
            ),
        ),
        Task(
            Text(
                "The whole row slid along. Now turn the last bend towards the house.",
                "Toute la ligne a glissé. Tournez maintenant le dernier coude vers la maison.",
            ),
            (ChabyrintheRotate(2, 0, 90),),
            Text(
                "Nearly. Turn the bottom left bend, just once.",
                "Presque. Tournez une seule fois le coude en bas à gauche.",
            ),
            ("/homes/1",),
        ),
    ),
    ending=Text(
        "Home! You may slide once in a turn. Your other action turns a gutter.",
        "Rentré ! On peut glisser une gouttière par tour. L’autre action en tourne une.",
    ),
)

_RIVAL = Chapter(
    title=Text("Beat the robot", "Battez le robot"),
    seats=2,
    options=_OPTIONS,
    setup=_roof("└│─", "┌┘└", "─│┌", cats=(3, 5)),
    steps=(
        Task(
            Text(
                "A cat’s medal shows its points. Go for the 5! Turn the bend above it.",
                "La médaille donne les points. Visez le 5 ! Tournez le coude au-dessus de lui.",
            ),
            (ChabyrintheRotate(2, 2, 90),),
            Text(
                "The 5 is the better cat. Turn the bottom right bend, just once.",
                "Le 5 rapporte plus. Tournez une seule fois le coude en bas à droite.",
            ),
            ("/cats/1", "/homes/1"),
        ),
        Task(
            Text(
                "One action left. Finish the path to the house!",
                "Il reste une action. Finissez le chemin jusqu’à la maison !",
            ),
            _across(2, 1),
            Text(
                "Nearly. Turn the middle gutter of the bottom row, just once.",
                "Presque. Tournez une seule fois la gouttière du milieu, en bas.",
            ),
            ("/cats/1", "/homes/1"),
        ),
        Reply(
            Text(
                "5 points for you! Now the robot plays.", "5 points pour vous ! Au robot de jouer."
            ),
            ChabyrintheRotate(0, 1, 90),
        ),
    ),
    ending=Text(
        "You win, 5 to 3! When the last cat is home, the most points win.",
        "Vous gagnez, 5 à 3 ! Quand le dernier chat est rentré, le plus de points l’emporte.",
    ),
)

LESSON = (_TURNING, _SLIDING, _RIVAL)
