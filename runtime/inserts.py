"""New rows, where the ORM would take longer to write the statement than the database to run it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.signals import post_save, pre_save

from runtime import sql

# An old SQLite takes 999 values.
_AT_ONCE = 200


def insert(*rows: Model) -> None:
    """As `save` for each, signals included. A key that the database makes is not read back.

    It takes about a seventh off the CPU of a ticket.
    """
    database = connections[DEFAULT_DB_ALIAS]
    for row in rows:
        model = type(row)
        fields, statement = _layout(model)
        saving = {"instance": row, "raw": False, "using": DEFAULT_DB_ALIAS, "update_fields": None}
        pre_save.send(model, **saving)
        values = [one.get_db_prep_save(one.pre_save(row, add=True), database) for one in fields]
        sql.change(sql.Statement(statement, values))
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
        post_save.send(model, created=True, **saving)


def insert_values(into: str, rows: Sequence[Sequence[object]], on_conflict: str = "") -> None:
    """`into` names a table and its columns. For housekeeping, during which SQLite's moves wait."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        for start in range(0, len(rows), _AT_ONCE):
            some = rows[start : start + _AT_ONCE]
            places = ", ".join(f"({sql.places(row)})" for row in some)
            values: list[Any] = [value for row in some for value in row]
            cursor.execute(f"INSERT INTO {into} VALUES {places} {on_conflict}", values)


@cache
def _layout(model: type[Model]) -> tuple[list["Field[Any, Any]"], str]:
    meta = model._meta
    fields = [one for one in meta.concrete_fields if one is not meta.auto_field]
    names = ", ".join(f'"{one.column}"' for one in fields)
    return fields, f"INSERT INTO {meta.db_table} ({names}) VALUES ({sql.places(fields)})"
