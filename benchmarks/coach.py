"""The CPU time of an analysis, and whether it finds more mistakes in a weaker bot's play."""

from random import Random
from statistics import fmean
from time import process_time

from games.coach import review
from games.engine.terms import Terms
from games.lexicon import french
from games.lexicon.corrections import Corrections
from games.rules.base import Level, bot_action
from games.rules.lot import Lot
from games.rules.registry import BUILT_IN

MATCHES = 6
LEVELS: tuple[Level, ...] = ("easy", "hard")


def played(terms: Terms, number: int) -> list[review.Change]:
    game, luck = terms.referee(), Random(number)
    changes = [review.Change(0, game.deal(Lot(str(number))))]
    while (seat := game.turn((before := changes[-1].after).state)) is not None:
        action = bot_action(game, before.state, LEVELS[(seat + number) % 2], luck)
        after = game.apply(before.state, before.face_down, action)
        changes.append(review.Change(len(changes), after, action, before))
    return changes


def main() -> None:
    for game in BUILT_IN:
        terms = Terms(game.id, 2, {}, game.decks["default"], french.VERSION, Corrections())
        seconds, mistakes = [], dict.fromkeys(LEVELS, 0)
        for number in range(MATCHES):
            changes, started = played(terms, number), process_time()
            verdicts = review.judge_some(terms, changes, float("inf"))
            seconds.append(process_time() - started)
            for moment in (one.moment for one in verdicts if one.moment):
                mistakes[LEVELS[(moment.seat + number) % 2]] += 1
        print(f"{game.name}: {fmean(seconds):.1f} s of CPU an analysis, {max(seconds):.1f} at most")
        print(f"  mistakes found in {MATCHES} matches: {mistakes}")


if __name__ == "__main__":
    main()
