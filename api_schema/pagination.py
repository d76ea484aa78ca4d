"""Lists, a page at a time. A cursor marks a place in the order, so depth costs nothing."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import DateTimeField, Q, QuerySet
from msgspec import Meta
from rest_framework.pagination import BasePagination
from rest_framework.request import Request

from api_schema.base import Invalid, Text, Wire
from api_schema.links import next_url
from api_schema.parsers import read_query
from api_schema.reading import tidy
from api_schema.response import Response
from api_schema.wire import Limit, Page, encode


class PageQuery(Wire, frozen=True):
    cursor: Annotated[str, Meta(max_length=200, description="From the page before.")] | None = None
    limit: Limit = 50


class KeysetPagination(BasePagination):
    """Unlike DRF's `CursorPagination`, it breaks ties by primary key, and never by an offset.

    A view's `ordering` is one field or annotation, never null, with `-` for descending. If
    thousands of rows may be equal in it, the view says `long_ties = True`: the rest of a tie is
    then a query of its own, since one query would walk the tie from its start.
    """

    ordering = "-created_at"
    next: str | None = None

    def paginate_queryset(self, queryset: Any, request: Request, view: object = None) -> list[Any]:
        query: PageQuery = read_query(request.query_params, PageQuery)
        order = getattr(view, "ordering", self.ordering)
        field = order.removeprefix("-")
        descending = order != field
        stretches = [queryset]
        if query.cursor:
            apart = getattr(view, "long_ties", False)
            stretches = _past(queryset, query.cursor, field, "lt" if descending else "gt", apart)
        rows: list[Any] = []
        for stretch in stretches:
            ordered = stretch.order_by(order, "-pk" if descending else "pk")
            rows += ordered[: query.limit + 1 - len(rows)]
        if len(rows) > query.limit:
            rows.pop()
            place = encode([getattr(rows[-1], field), rows[-1].pk])
            self.next = next_url(request, cursor=urlsafe_b64encode(place).decode().rstrip("="))
        return rows

    def get_paginated_response(self, data: list[Any]) -> Response[Page[Any]]:
        return Response(Page(data, self.next))


def _past(
    rows: QuerySet[Any], cursor: str, field: str, beyond: str, apart: bool
) -> list[QuerySet[Any]]:
    try:
        place = urlsafe_b64decode(cursor + "==")
        value, key = tidy(msgspec.json.decode(place, type=list[Any]), "cursor")
        annotation = rows.query.annotations.get(field)
        kind = annotation.output_field if annotation else rows.model._meta.get_field(field)
        if isinstance(value, str) and isinstance(kind, DateTimeField):
            # Here, so that a time that UTC cannot hold fails now and not in the query.
            value = datetime.fromisoformat(value).astimezone(UTC)
        further, later = Q(**{f"{field}__{beyond}": value}), Q(**{f"pk__{beyond}": key})
        if apart:
            return [rows.filter(later, **{field: value}), rows.filter(further)]
        return [rows.filter(Q(**{f"{field}__{beyond}e": value}), further | later)]
    except (ValueError, TypeError, OverflowError, ValidationError, msgspec.DecodeError):
        raise Invalid(
            "cursor", Text("is not one that a page gave", "ne vient pas d’une page de cette liste")
        ) from None
