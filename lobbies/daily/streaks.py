"""Days in a row on which a player saw their ranked attempt through, whatever came of it."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from lobbies.daily.days import ONE_DAY
from lobbies.daily.results import has_expired
from lobbies.models import DailyAttempt
from lobbies.models.daily import Verdict


class Taken(NamedTuple):
    match: str | None
    live: bool
    counts: bool


# By day.
Calendar = dict[date, Taken]


def calendars(player_id: str) -> dict[str, Calendar]:
    """By game."""
    mine = DailyAttempt.objects.filter(player=player_id, ranked=True)
    rows = mine.values_list(
        "deal__game", "deal__day", "verdict", "match", "match__status", "match__ended_at"
    )
    found: dict[str, Calendar] = defaultdict(dict)
    for game, day, verdict, match, status, ended_at in rows:
        live = bool(match and not ended_at)
        expired = verdict == Verdict.EXPIRED if verdict else has_expired(day, status, ended_at)
        found[game][day] = Taken(match, live, not (live or expired))
    return found


def ending_on(calendar: Calendar, day: date) -> int:
    length = 0
    while (taken := calendar.get(day)) and taken.counts:
        length, day = length + 1, day - ONE_DAY
    return length


def current(calendar: Calendar, today: date) -> int:
    """A streak is not broken while there is still time to play today, or to finish last night's."""
    yesterday = today - ONE_DAY
    unfinished = yesterday in calendar and calendar[yesterday].live
    return ending_on(calendar, today) or ending_on(calendar, yesterday - unfinished * ONE_DAY)


def best(calendar: Calendar) -> int:
    lengths: dict[date, int] = {}
    for day in sorted(calendar):
        if calendar[day].counts:
            lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    return max(lengths.values(), default=0)
