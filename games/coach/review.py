"""Judging a finished match: what each move cost, and what each card brought."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

from api_schema.base import Text, Wire
from games.coach.chances import expected, mean, samples
from games.engine.terms import Terms
from games.records.reading import open_record
from games.records.replay import replayed
from games.rules.base import Action, AnyGame, Step, best_action
from games.rules.coaching import Chances

# A mistake costs this much of a chance or, for a seat far behind or ahead, of its log-odds.
LEAST_COST, LEAST_SHIFT = 0.04, 0.4
LEAST_LUCK = 0.05
MOMENTS_A_PERSON, MOMENTS_A_BOT, STROKES = 3, 1, 3
# Of a match that dragged on, only so many of the last versions are judged.
MOST_JUDGED = 1000
_TINY = 1e-12


class Moment(Wire, frozen=True):
    version: int
    seat: int
    played: Any
    better: Any
    cost: float
    reason: Text


class Stroke(Wire, frozen=True):
    """Of luck."""

    version: int
    seat: int
    change: float
    reason: Text


class Review(Wire, frozen=True):
    """As it is stored, in both languages. Later releases must go on reading it."""

    goal: Text
    turns: list[tuple[int, Chances]]
    moments: list[Moment]
    strokes: list[Stroke]
    # By seat: what all the cards brought, and what all its mistakes cost.
    luck: list[float]
    cost: list[float]


class Change(NamedTuple):
    """One version, to be judged by itself."""

    version: int
    after: Step[Any, Any]
    # None for a version that is not to be judged, or that no action made.
    action: Action | None = None
    before: Step[Any, Any] | None = None


class Verdict(NamedTuple):
    version: int
    # None in the middle of a turn.
    chances: Chances | None
    luck: Chances = ()
    stroke: Stroke | None = None
    moment: Moment | None = None


def changes_in(record: bytes) -> list[Change]:
    opened = open_record(record)
    unjudged = len(opened.record.moves) - MOST_JUDGED
    changes: list[Change] = []
    for version, (action, step) in enumerate(replayed(opened)):
        if action and version > unjudged:
            changes.append(Change(version, step, action, changes[-1].after))
        else:
            changes.append(Change(version, step))
    return changes


def judge_some(terms: Terms, changes: Sequence[Change], seconds: float) -> list[Verdict]:
    """The first of the changes, and as many more as begin within this much CPU time."""
    game, until, verdicts = terms.referee(), process_time() + seconds, []
    for change in changes:
        verdicts.append(judge(game, change))
        if process_time() >= until:
            break
    return verdicts


def judge(game: AnyGame, change: Change) -> Verdict:
    version, after, action, before = change
    ends_a_turn = not version or after.fresh_clock or game.turn(after.state) is None
    if not action or not before:
        # A seat that leaves out of turn changes the chances too.
        said = ends_a_turn or "withdrawn" in game.statuses(after.state)
        return Verdict(version, expected(game, after) if said else None)
    seat, came = game.turn(before.state), expected(game, after)
    assert seat is not None
    # The move is worth its mean over the cards that might have come. The rest is luck.
    worth = samples(game, before, action)
    verdict = Verdict(version, came if ends_a_turn else None)
    if after.face_down != before.face_down:
        luck = tuple(real - hoped for real, hoped in zip(came, mean(worth), strict=True))
        why = game.fortune(before.state, after.state, luck[seat] > 0)
        verdict = verdict._replace(luck=luck, stroke=Stroke(version, seat, luck[seat], why))
    better = best_action(game, before.state)
    if better != action and (regret := game.regret(before.state, action, better)):
        pairs = zip(worth, samples(game, before, better), strict=False)
        if cost := _cost([(got[seat], missed[seat]) for got, missed in pairs]):
            return verdict._replace(moment=Moment(version, seat, action, better, cost, regret))
    return verdict


def _cost(pairs: list[tuple[float, float]]) -> float:
    """The chance that was lost, if it is enough to speak of and no accident of the shuffles."""
    losses = [missed - got for got, missed in pairs]
    got, missed = map(fmean, zip(*pairs, strict=True))
    is_sure = missed - got > 2 * stdev(losses) / sqrt(len(losses))
    matters = missed - got >= LEAST_COST or _log_odds(missed) - _log_odds(got) >= LEAST_SHIFT
    return missed - got if is_sure and matters else 0


def _log_odds(chance: float) -> float:
    return log((chance + _TINY) / (1 - chance + _TINY))


def sum_up(terms: Terms, dealt: Any, verdicts: list[Verdict], bots: Sequence[bool]) -> Review:
    mistakes = [one.moment for one in verdicts if one.moment]
    mistakes.sort(key=lambda moment: -moment.cost)
    by_seat = [[one for one in mistakes if one.seat == seat] for seat in range(terms.seats)]
    moments = [
        moment
        for its_own, is_bot in zip(by_seat, bots, strict=True)
        for moment in _unlike(its_own)[: MOMENTS_A_BOT if is_bot else MOMENTS_A_PERSON]
    ]
    strokes = [one.stroke for one in verdicts if one.stroke]
    strokes.sort(key=lambda stroke: -abs(stroke.change))
    strokes = [one for one in strokes[:STROKES] if abs(one.change) >= LEAST_LUCK]
    return Review(
        goal=terms.referee().goal(dealt),
        turns=[(one.version, _rounded(one.chances)) for one in verdicts if one.chances],
        moments=sorted(moments, key=lambda moment: moment.version),
        strokes=sorted(strokes, key=lambda stroke: stroke.version),
        luck=[sum(one.luck[seat] for one in verdicts if one.luck) for seat in range(terms.seats)],
        cost=[sum(one.cost for one in its_own) for its_own in by_seat],
    )


def _unlike(moments: list[Moment]) -> list[Moment]:
    """A word that was missed turn after turn is told once."""
    first: dict[Text, Moment] = {}
    for moment in moments:
        first.setdefault(moment.reason, moment)
    return list(first.values())


def _rounded(chances: Chances) -> Chances:
    return tuple(round(chance, 4) for chance in chances)


def advise(terms: Terms, state: Any) -> tuple[Action, Text]:
    """A hint. It is handed the state alone, as a bot is."""
    game = terms.referee()
    action = best_action(game, state)
    return action, game.advice(state, action)
