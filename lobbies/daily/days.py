"""When a day begins and ends. Always by its date: a day may have 23 or 25 hours."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings

from api_schema.base import Invalid, Text
from api_schema.wire import now
from games.engine.seals import today

ONE_DAY = timedelta(days=1)
# An attempt begun just before midnight can be finished. A forgotten one must not hold the seal.
OVERTIME = timedelta(hours=1)
_NO_DATE = Text("must be a date such as 2026-03-29", "doit être une date comme 2026-03-29")


def read(typed: str | None) -> date:
    try:
        return today() if typed is None else date.fromisoformat(typed)
    except ValueError:
        raise Invalid("day", _NO_DATE) from None


def end_of(day: date) -> datetime:
    return datetime.combine(day + ONE_DAY, time(), settings.DAILY_ZONE).astimezone(UTC)


def close_of(day: date) -> datetime:
    """When its unfinished attempts expire."""
    return end_of(day) + OVERTIME


def oldest_open() -> date:
    """The days before this one have closed."""
    return (now() - OVERTIME).astimezone(settings.DAILY_ZONE).date()
