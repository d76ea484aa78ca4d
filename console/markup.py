"""Pieces of pages. Whatever is not made here is a plain string, which templates escape."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode

from games.rules.registry import GAMES

NOTHING = "—"
_TONES = {
    "good": ("playing", "online", "delivered", "ready", "enabled"),
    "warn": ("paused", "retrying", "waiting"),
    "bad": ("stuck", "banned", "failed", "aborted", "upheld"),
    "info": ("open", "to move"),
}

Facts = dict[str, object]


class Table(NamedTuple):
    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[object]]
    # Where the whole list is.
    more: str = ""


class LookUp(NamedTuple):
    """A question asked above a list, and its answer."""

    label: str
    typed: str
    answer: str = ""
    # A label and a URL: where to go if the answer is wrong.
    remedy: tuple[str, str] | None = None


def page_url(kind: str, pk: object) -> str:
    """`kind` is a model's label, such as `games.match`."""
    return reverse(f"admin:{kind.replace('.', '_')}_change", args=[pk])


def list_url(kind: str, /, **query: str) -> str:
    url = reverse(f"admin:{kind.replace('.', '_')}_changelist")
    return f"{url}?{urlencode(query)}" if query else url


def anchor(url: str, text: object) -> str:
    return format_html('<a href="{}">{}</a>', url, name(text))


def link(kind: str, pk: object, text: object = None) -> str:
    return anchor(page_url(kind, pk), pk if text is None else text) if pk else name(text or NOTHING)


def name(text: object) -> str:
    """Isolated, so that a name written right to left cannot reorder its neighbours."""
    return format_html("<bdi>{}</bdi>", text)


def listed(parts: Iterable[object], separator: str = ", ") -> str:
    return format_html_join(separator, "{}", ((part,) for part in parts)) or NOTHING


def badge(word: str) -> str:
    tone = next((tone for tone, words in _TONES.items() if word in words), "plain")
    return format_html('<span class="badge {}">{}</span>', tone, word)


def code(text: object) -> str:
    return format_html("<code>{}</code>", text)


def when(at: datetime | None) -> str:
    if at is None:
        return NOTHING
    return format_html('<time datetime="{}">{} UTC</time>', at.isoformat(), f"{at:%Y-%m-%d %X}")


def span(seconds: float) -> str:
    parts, left = [], int(seconds)
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        count, left = divmod(left, size)
        parts += [f"{count} {unit}"] if count else []
    return " ".join(parts)


def game_name(game: str) -> str:
    return GAMES[game].name if game in GAMES else game
