"""Log lines: structured, tied to their request, free of secrets, and never a flood."""

import json
import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from threading import Lock

import psycopg
from django import db

request_id: ContextVar[str] = ContextVar("request_id", default="")

# Tokens, seeds and keys are long runs of these signs. Ids are shorter.
_SECRET = re.compile(r"[A-Za-z0-9_-]{40,}|(?<=://)[^/\s]+(?=@)")
_REPEATS, _REPEATS_WITHIN = 5, 60


class JsonLines(logging.Formatter):
    """Log with `extra={"fields": {...}}` to add fields."""

    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record))


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        failure = fields.pop("exception", None)
        head = [str(fields.pop(name)) for name in ("time", "level", "logger", "message")]
        line = " ".join([*head, *(f"{name}={value}" for name, value in fields.items())])
        # A user's text must not pass for a line of its own, nor steer the terminal.
        line = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line)
        return f"{line}\n{failure}" if failure else line


class FewRepeats(logging.Filter):
    """Lets a few of each warning or error through a minute. The next says how many were not."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: dict[object, tuple[float, int]] = {}
        self._lock = Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        kind = (record.pathname, record.lineno, record.exc_info and record.exc_info[0])
        with self._lock:
            since, count = self._seen.get(kind, (record.created, 0))
            if record.created - since >= _REPEATS_WITHIN:
                if count > _REPEATS:
                    record.left_out = count - _REPEATS
                since, count = record.created, 0
            self._seen[kind] = since, count + 1
        return count < _REPEATS


def describe(error: BaseException) -> str:
    """An error's own words, without the rows and statements that PostgreSQL quotes."""
    if isinstance(error, db.DataError | psycopg.DataError):
        return "a value does not fit its column"
    if isinstance(error, db.Error | psycopg.Error):
        return _hidden(str(error).partition("\n")[0])
    return _hidden(str(error))


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": _message(record),
        **getattr(record, "fields", {}),
    }
    if request := request_id.get():
        fields["request_id"] = request
    if left_out := getattr(record, "left_out", 0):
        fields["left_out"] = left_out
    if record.exc_info and record.exc_info[1]:
        fields["exception"] = _traceback(record.exc_info[1])
    return fields


def _message(record: logging.LogRecord) -> str:
    if not record.args or not isinstance(record.args, tuple):
        return _hidden(record.getMessage())
    if record.name == "django.request" and (request := getattr(record, "request", None)):
        # Django's last argument is the path, which may hold the code of a table or a friend.
        route = request.resolver_match.route if request.resolver_match else ""
        return _hidden(str(record.msg) % (*record.args[:-1], f"/{route}"))
    args = (describe(one) if isinstance(one, BaseException) else one for one in record.args)
    return _hidden(str(record.msg) % tuple(args))


def _traceback(error: BaseException) -> str:
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(one.__traceback__))
        + f"{type(one).__name__}: {describe(one)}"
        for one in reversed(chain)
    )


def _hidden(text: str) -> str:
    return _SECRET.sub("[hidden]", text)
