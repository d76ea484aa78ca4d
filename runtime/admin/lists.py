"""Lists that open as fast with a hundred thousand rows as with ten."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin import SimpleListFilter
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.utils import display_for_field, label_for_field, lookup_field
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Paginator
from django.db import connection
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst

from runtime.admin.display import NOTHING, Table, anchor, list_url, page_url, words

MOST_COUNTED = 2000
MOST_READ = 5000
EXCERPT = 8

# A condition that depends on the time is made at each request.
Conditions = Mapping[str, Q | Callable[[], Q]]


class CappedPaginator(Paginator):  # type: ignore[type-arg]
    """Stops counting after a while. Older rows are reached by a search or a filter."""

    object_list: Any

    @cached_property
    def count(self) -> int:
        return int(self.object_list.order_by().values("pk")[:MOST_COUNTED].count())

    @property
    def capped(self) -> bool:
        return self.count == MOST_COUNTED


class CappedChangeList(ChangeList):
    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request, exclude_parameters)
        order, usual = rows.query.order_by, self.model_admin.get_ordering(request)
        every_one = self.apply_select_related(self.root_queryset).order_by(*order)
        if usual and str(order[0]).lstrip("-") != str(usual[0]).lstrip("-"):
            # No index serves this column, so it sorts only the rows that the list would show.
            return every_one.filter(pk__in=_keys(rows.order_by(*usual)))
        if self.has_active_filters:
            # Asked for a rare kind in order, a database may walk the whole table in that order.
            few = _keys(rows.order_by())
            if len(few) < MOST_COUNTED:
                return every_one.filter(pk__in=few)
        if usual and order[-1] == "-pk" != usual[-1] and connection.vendor == "sqlite":
            # For Django's tie-break, it would sort a large table whole. An index breaks ties too.
            return rows.order_by(*order[:-1])
        return rows


def _keys(rows: QuerySet[Any]) -> list[Any]:
    """Read first: to join a subquery of this size, PostgreSQL would read the whole table."""
    return list(rows.values_list("pk", flat=True)[:MOST_COUNTED])


def lately(model: type[Model], time: str, condition: Q) -> Q:
    """Among the latest rows only, for a condition that no index serves, such as part of a text."""
    times = model._default_manager.order_by(f"-{time}").values_list(time, flat=True)
    latest = {f"{time}__gt": since for since in times[MOST_READ : MOST_READ + 1]}
    found = model._default_manager.filter(condition, **latest)
    return Q(pk__in=_keys(found.order_by(f"-{time}")))


def choice(name: str, conditions: Conditions) -> type[SimpleListFilter]:
    """A filter with fixed choices. Django's own would read the whole table to find them."""

    class Choice(SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(value, words(value)) for value in conditions]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if not (value := self.value()):
                return queryset
            if value not in conditions:
                raise IncorrectLookupParameters
            condition = conditions[value]
            return queryset.filter(condition if isinstance(condition, Q) else condition())

    return Choice


def equal(field: str, values: Any) -> dict[str, Q]:
    return {value: Q(**{field: value}) for value in values}


def id_in(typed: str) -> str:
    """The id that was typed, alone or at the end of a link."""
    return typed.partition("?")[0].rstrip("/").rpartition("/")[2].lower() or typed


def filtered(request: HttpRequest, model: type[Model], **query: Any) -> QuerySet[Any]:
    """The rows that a model's list has with this query in its URL."""
    model_admin = admin.site.get_model_admin(model)
    rows: Any = model_admin.get_queryset(request)
    rest = {name: [query[name]] for name in query}
    for one in model_admin.list_filter:
        if isinstance(one, type):
            # It takes its own parameter out of the rest.
            rows = one(request, rest, model, model_admin).queryset(request, rows)
    return rows.filter(**{name: query[name] for name in rest})  # type: ignore[no-any-return]


def excerpt(
    request: HttpRequest, model: type[Model], title: str, without: Sequence[str] = (), **query: Any
) -> Table | None:
    """The top of a model's list, to show on another page. None if this admin may not see it."""
    model_admin, kind = admin.site.get_model_admin(model), model._meta.label_lower
    if not model_admin.has_view_permission(request):
        return None
    columns: list[Any] = [one for one in model_admin.list_display if one not in without]
    rows = []
    for obj in filtered(request, model, **query)[:EXCERPT]:
        first, *rest = (
            display_for_field(value, field, NOTHING) if field else value
            for field, _, value in (lookup_field(one, obj, model_admin) for one in columns)
        )
        rows.append([anchor(page_url(kind, obj.pk), first), *rest])
    heads = [capfirst(str(label_for_field(one, model, model_admin))) for one in columns]
    return Table(title, heads, rows, list_url(kind, **query))
