"""Hints and analyses on the wire."""

from collections import Counter
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from api_schema.base import Text, Wire
from api_schema.wire import Version
from games.coach.review import Review
from games.models import Hint as StoredHint
from games.models import Match
from games.wire import AnyAction, Stamp

Reason = Annotated[
    str, Meta(description="One sentence, in the language of `Accept-Language`. It names nobody.")
]
Made = Annotated[
    int, Meta(description="The version that the move made. It was chosen on the one before.")
]


class HintRequest(Wire, frozen=True):
    """The frame that the player is looking at. Without it, the hint is for the latest."""

    version: Version | None = None
    stamp: Stamp | None = None


class Hint(Wire, frozen=True):
    """The strongest bot's choice, and why."""

    action: AnyAction
    reason: Reason
    version: Annotated[int, Meta(description="Play `action` on this version. A hint makes none.")]

    @classmethod
    def of(cls, hint: StoredHint, language: str) -> Self:
        action = msgspec.json.decode(hint.action, type=AnyAction)
        return cls(action, Text(hint.reason_en, hint.reason_fr).say(language), hint.version)


class AnalysisTurn(Wire, frozen=True):
    """How the seats stood at one version."""

    version: int
    chances: Annotated[
        tuple[float, ...],
        Meta(description="By seat, from 0 to 1. Seats that tie for first place share the win."),
    ]


class AnalysisMoment(Wire, frozen=True):
    """A move that lost chances, judged by what its player could know."""

    version: Made
    seat: int
    played: AnyAction
    better: AnyAction
    cost: Annotated[float, Meta(description="The chance that the seat lost by it, from 0 to 1.")]
    reason: Reason


class AnalysisLuck(Wire, frozen=True):
    """A card that mattered."""

    version: Made
    seat: Annotated[int, Meta(description="Who turned it over.")]
    change: Annotated[
        float, Meta(description="That seat's chance, less its mean over the cards that might come.")
    ]
    reason: Reason


class AnalysisSeat(Wire, frozen=True):
    """One seat's luck and skill, over the whole match."""

    luck: Annotated[float, Meta(description="The sum of what the cards did to its chance.")]
    cost: Annotated[float, Meta(description="The sum of what its mistakes cost, listed or not.")]
    hints: int


class Analysis(Wire, frozen=True):
    """The review of a finished match. Its lists are empty until it is `ready`."""

    match: str
    game: str
    status: Annotated[str, Meta(description="An open string: `pending` or `ready`.")]
    goal: Annotated[str, Meta(description="What the chances are of: a title for a chart.")] | None
    turns: Annotated[list[AnalysisTurn], Meta(description="The deal, then the end of each turn.")]
    moments: Annotated[list[AnalysisMoment], Meta(description="The costliest, in order of play.")]
    luck: Annotated[list[AnalysisLuck], Meta(description="The greatest, in order of play.")]
    seats: list[AnalysisSeat]

    @classmethod
    def pending(cls, match: Match) -> Self:
        return cls(match.id, match.game, "pending", None, [], [], [], [])

    @classmethod
    def of(cls, match: Match, stored: str, language: str) -> Self:
        review = msgspec.json.decode(stored, type=Review)
        hints = Counter(match.hints.values_list("seat", flat=True))
        return cls(
            match.id,
            match.game,
            "ready",
            review.goal.say(language),
            [AnalysisTurn(*turn) for turn in review.turns],
            [
                AnalysisMoment(
                    *(one.version, one.seat, one.played, one.better),
                    *(round(one.cost, 4), one.reason.say(language)),
                )
                for one in review.moments
            ],
            [
                AnalysisLuck(one.version, one.seat, round(one.change, 4), one.reason.say(language))
                for one in review.strokes
            ],
            [
                AnalysisSeat(round(luck, 4), round(cost, 4), hints[seat])
                for seat, (luck, cost) in enumerate(zip(review.luck, review.cost, strict=True))
            ],
        )
