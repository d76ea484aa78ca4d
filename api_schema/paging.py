"""Lists, a page at a time. A cursor marks a place in the order, so depth costs nothing."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import DateTimeField, Model, Q, QuerySet
from msgspec import Meta

from api_schema.base import Invalid, Text, Wire
from api_schema.endpoints import Endpoint
from api_schema.reading import tidy
from api_schema.wire import Limit, Page, encode

Row = TypeVar("Row", bound=Model)
Shown = TypeVar("Shown")


class PageQuery(Wire, frozen=True):
    cursor: Annotated[str, Meta(max_length=200, description="From the page before.")] | None = None
    limit: Limit = 50


def page(
    endpoint: Endpoint,
    query: PageQuery,
    rows: QuerySet[Row],
    order: str,
    show: Callable[[Row], Shown],
) -> Page[Shown]:
    """`order` is a field that is never null, with `-` for descending. Ties go by primary key."""
    field = order.removeprefix("-")
    descending = order != field
    if query.cursor:
        rows = _past(rows, query.cursor, field, "lt" if descending else "gt")
    found = list(rows.order_by(order, "-pk" if descending else "pk")[: query.limit + 1])
    shown = found[: query.limit]
    rest = None
    if len(found) > len(shown):
        place = encode([getattr(shown[-1], field), shown[-1].pk])
        rest = next_url(endpoint, cursor=urlsafe_b64encode(place).decode().rstrip("="))
    return Page([show(row) for row in shown], rest)


def next_url(endpoint: Endpoint, **changed: str) -> str:
    query = endpoint.request.GET.copy()
    for key, value in changed.items():
        query[key] = value
    return f"{endpoint.site}{endpoint.request.path}?{query.urlencode()}"


def _past(rows: QuerySet[Row], cursor: str, field: str, beyond: str) -> QuerySet[Row]:
    try:
        place = urlsafe_b64decode(cursor + "==")
        value, key = tidy(msgspec.json.decode(place, type=list[Any]), "cursor")
        if isinstance(value, str) and isinstance(rows.model._meta.get_field(field), DateTimeField):
            # Here, so that a time that UTC cannot hold fails now and not in the query.
            value = datetime.fromisoformat(value).astimezone(UTC)
        return rows.filter(
            Q(**{f"{field}__{beyond}e": value}),
            Q(**{f"{field}__{beyond}": value}) | Q(**{f"pk__{beyond}": key}),
        )
    except (ValueError, TypeError, OverflowError, ValidationError, msgspec.DecodeError):
        raise Invalid(
            "cursor", Text("is not one that a page gave", "ne vient pas d’une page de cette liste")
        ) from None
