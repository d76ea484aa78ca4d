"""Carrefour in two chapters: a first word, then the end of a match."""

from api_schema.base import Text
from games.rules.carrefour import actions
from games.rules.carrefour.terms import (
    CarrefourOptions,
    CarrefourSetup,
    CarrefourSetupArm,
    CarrefourSetupTable,
)
from games.rules.lessons import Chapter, Reply, Task

_OPTIONS = CarrefourOptions(short=True)
_RIGHT, _DOWN = 0, 1
# Under the cards that the script turns over, so that the piles look like piles.
_REST = "esartinuloesar"

_ROBOT_DRAWS = Text("The robot draws a letter.", "Le robot pioche une lettre.")


def _draw(say: Text) -> Task:
    nudge = Text(
        "Not this time. Draw from the first pile.", "Pas cette fois. Piochez dans le premier tas."
    )
    return Task(say, (actions.CarrefourDraw(0),), nudge)


def _table(*arms: str) -> CarrefourSetupTable:
    """A full stop closes a word."""
    return CarrefourSetupTable(
        tuple(CarrefourSetupArm(arm.rstrip("."), arm.endswith(".")) for arm in arms)
    )


_FIRST_WORD = Chapter(
    title=Text("Your first word", "Votre premier mot"),
    seats=2,
    options=_OPTIONS,
    setup=CarrefourSetup("CL", ("hxt" + _REST, _REST, _REST, "aui" + _REST)),
    steps=(
        Task(
            Text(
                "This C is your capital. All your words will start with it. Keep it!",
                "Ce C est votre majuscule. Tous vos mots commenceront par elle. Gardez-la !",
            ),
            (actions.CarrefourKeepCapital(),),
            Text("C is a good letter. Keep it.", "Le C est une bonne lettre. Gardez-le."),
            ("/tables/0/capital",),
        ),
        Reply(
            Text("The robot keeps its L.", "Le robot garde son L."), actions.CarrefourKeepCapital()
        ),
        _draw(
            Text(
                "Let’s write CHAT, the French for “cat”. Draw a letter from the first pile.",
                "Écrivons le mot CHAT. Piochez une lettre dans le premier tas.",
            )
        ),
        Task(
            Text(
                "An h! Lay it on the road to the right of your C.",
                "Un h ! Posez-le sur la route, à droite de votre C.",
            ),
            (actions.CarrefourPlace(_RIGHT),),
            Text(
                "We need this h for CHAT. Lay it to the right of the C.",
                "Il nous faut ce h pour CHAT. Posez-le à droite du C.",
            ),
        ),
        Reply(_ROBOT_DRAWS, actions.CarrefourDraw(3)),
        Reply(
            Text("It does not want this a…", "Il ne veut pas de ce a…"), actions.CarrefourDiscard()
        ),
        Task(
            Text(
                "The robot threw away an a. You may take it! Pick it, then lay it after “Ch”.",
                "Le robot a rejeté un a. Vous pouvez le prendre ! Posez-le après « Ch ».",
            ),
            (actions.CarrefourTake(1, "a", _RIGHT),),
            Text(
                "Pick the a that lies on the grass, then lay it after “Ch”.",
                "Prenez le a qui est sur l’herbe, puis posez-le après « Ch ».",
            ),
        ),
        Reply(_ROBOT_DRAWS, actions.CarrefourDraw(3)),
        Reply(Text("It starts a word.", "Il commence un mot."), actions.CarrefourPlace(_RIGHT)),
        _draw(Text("Only the t is missing. Draw again.", "Il ne manque que le t. Piochez encore.")),
        Task(
            Text("An x is no use to us. Discard it.", "Un x ne nous sert à rien. Rejetez-le."),
            (actions.CarrefourDiscard(),),
            Text("There is no x in CHAT. Discard it.", "Il n’y a pas de x dans CHAT. Rejetez-le."),
        ),
        Reply(_ROBOT_DRAWS, actions.CarrefourDraw(3)),
        Reply(
            Text("It starts another word.", "Il commence un autre mot."),
            actions.CarrefourPlace(_DOWN),
        ),
        _draw(Text("Try again: draw a letter.", "Essayez encore : piochez une lettre.")),
        Task(
            Text(
                "The t! Lay it after “Cha”. The word is finished, so close it.",
                "Le t ! Posez-le après « Cha ». Le mot est fini : il faut le clore.",
            ),
            (actions.CarrefourPlace(_RIGHT, close=True),),
            Text(
                "Lay the t after “Cha”, and choose to close the word.",
                "Posez le t après « Cha », et choisissez de clore le mot.",
            ),
        ),
    ),
    ending=Text(
        "CHAT is your first word! Each time you close a word, you play again.",
        "CHAT est votre premier mot ! Quand on clôt un mot, on rejoue.",
    ),
)

_FOUR_WORDS = Chapter(
    title=Text("Four words win", "Quatre mots pour gagner"),
    seats=2,
    options=_OPTIONS,
    setup=CarrefourSetup(
        "CL",
        ("?" + _REST, _REST, _REST, "e" + _REST),
        (_table("itro", "heval.", "anard.", "amion."), _table("apin.", "un", "ivre.", "o")),
    ),
    steps=(
        Task(
            Text(
                "To win, close four words, with 20 cards in all. Three are done! Draw.",
                "Il faut quatre mots, et 20 cartes en tout. Vous avez déjà trois mots ! Piochez.",
            ),
            (actions.CarrefourDraw(0),),
            Text(
                "Not this time. Draw from the first pile.",
                "Pas cette fois. Piochez dans le premier tas.",
            ),
            ("/tables/0/arms/1", "/tables/0/arms/2", "/tables/0/arms/3"),
        ),
        Task(
            Text(
                "A joker can be any letter. Lay it to the right to close CITRON, a lemon.",
                "Un joker remplace n’importe quelle lettre. Posez-le à droite pour clore CITRON.",
            ),
            (actions.CarrefourPlace(_RIGHT, close=True),),
            Text(
                "Lay the joker after “Citro”, and choose to close the word.",
                "Posez le joker après « Citro », et choisissez de clore le mot.",
            ),
        ),
        Reply(
            Text(
                "Four words! The robot has one last turn.",
                "Quatre mots ! Le robot joue un dernier tour.",
            ),
            actions.CarrefourDraw(3),
        ),
        Reply(
            Text("It is too late for the robot…", "Trop tard pour le robot…"),
            actions.CarrefourPlace(_DOWN),
        ),
    ),
    ending=Text(
        "You win! Remember: long words reach the goal, short ones do not.",
        "Vous gagnez ! Retenez bien : il faut des mots assez longs pour atteindre le but.",
    ),
)

LESSON = (_FIRST_WORD, _FOUR_WORDS)
