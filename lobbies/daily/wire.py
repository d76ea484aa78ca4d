"""The daily deal on the wire."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from api_schema.base import Strict, Wire
from games.wire import BotLevel

Day = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
        max_length=10,
        description="A date in the service's time zone, such as `2026-03-29`.",
    ),
]
Verdict = Annotated[
    str,
    Meta(description="An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`."),
]
Streak = Annotated[int, Meta(description="Days played in a row, up to today or yesterday.")]


class DailyChoice(Strict, frozen=True):
    """Which deal to play: today's, unless `day` names a past one, which is unranked."""

    day: Day | None = None


class DailyScore(Wire, frozen=True):
    """How a play of the deal ended."""

    verdict: Verdict
    score: int
    rounds: int


class DailyResult(DailyScore, frozen=True):
    """The caller's own result."""

    rank: Annotated[int, Meta(description="Null for a result that this list leaves out.")] | None
    share: Annotated[str, Meta(description="A few lines to paste anywhere. They spoil nothing.")]


class DailyBot(DailyScore, frozen=True):
    """What a bot made of the same deal, from the players' seat."""

    level: BotLevel
    rank: Annotated[int, Meta(description="Where it would stand. It takes nobody's place.")]


class DailyStanding(DailyScore, frozen=True):
    """A line of a day's leaderboard."""

    rank: Annotated[int, Meta(description="Equal results share a rank: 1, 1, 3.")]
    player: str
    name: str


class DailyPractice(Wire, frozen=True):
    """The caller's latest unranked play of a past deal."""

    match: str
    result: DailyResult | None


class Daily(Wire, frozen=True):
    """One game's deal for one day, and what the caller has made of it."""

    game: str
    day: Day
    today: Annotated[bool, Meta(description="False for a past day, which is played unranked.")]
    ends_at: Annotated[datetime, Meta(description="When the next deal comes.")]
    closes_at: Annotated[datetime, Meta(description="When unfinished attempts expire.")]
    sealed: Annotated[bool, Meta(description="Records, analyses and practice must still wait.")]
    commitment: Annotated[str, Meta(description="SHA-256 of the day's seed, as in its frames.")]
    goal: Annotated[str, Meta(description="How results are ranked, in a sentence.")]
    opponent: Annotated[BotLevel, Meta(description="Null for a game played alone.")] | None
    match: Annotated[str, Meta(description="The caller's ranked attempt.")] | None
    result: Annotated[DailyResult, Meta(description="Null until that attempt has ended.")] | None
    practice: DailyPractice | None
    streak: Streak
    best_streak: int
    players: Annotated[int, Meta(description="How many the public list ranks so far.")]
    bot: Annotated[DailyBot, Meta(description="Null for the first seconds of a deal.")] | None


class DailyLeaderboard(Wire, frozen=True):
    """A day's results, best first."""

    game: str
    day: Day
    final: Annotated[bool, Meta(description="The day and its last attempt are over.")]
    players: Annotated[int, Meta(description="How many are ranked, on all pages.")]
    bot: DailyBot | None
    mine: Annotated[DailyStanding, Meta(description="The caller's line, on any page.")] | None
    results: list[DailyStanding]
    next: Annotated[str, Meta(description="The URL of the next page.")] | None


class HomeDaily(Wire, frozen=True):
    """Today's deal of one game, on the home screen."""

    game: str
    day: Day
    status: Annotated[str, Meta(description="An open string: `new`, `playing` or `done`.")]
    match: str | None
    streak: Streak


class ExportedDaily(Wire, frozen=True):
    """A ranked attempt at a daily deal, or the latest practice on one."""

    game: str
    day: Day
    ranked: bool
    match: str | None
    started_at: datetime
    result: DailyScore | None
