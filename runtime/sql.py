"""The little SQL that the ORM cannot write cheaply, the same for SQLite and PostgreSQL."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import F, Lookup, Model
from django.db.transaction import atomic

from api_schema.wire import encode

Row = TypeVar("Row", bound=Model)


class Statement(NamedTuple):
    sql: str
    values: Sequence[Any]


def write(inserts: Sequence[Statement], guard: Statement | None = None) -> bool:
    """Run an `UPDATE` and, if it changed a row, the inserts: all or nothing. False if it did not.

    Each insert is an `INSERT ... SELECT` with `{guarded}` as a condition of its `WHERE`.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if guard and database.vendor == "postgresql":
        # One statement is its own transaction: one round trip, where there would be four or five.
        steps = [f"guard AS ({guard.sql} RETURNING 1)"]
        values = list(guard.values)
        for number, insert in enumerate(inserts):
            steps.append(f"step{number} AS ({insert.sql.format(guarded='EXISTS (TABLE guard)')})")
            values += insert.values
        return bool(rows(Statement(f"WITH {', '.join(steps)} TABLE guard", values)))
    with atomic(savepoint=False), database.cursor() as cursor:
        if guard:
            cursor.execute(guard.sql, guard.values)
            if not cursor.rowcount:
                return False
        for insert in inserts:
            cursor.execute(insert.sql.format(guarded="true"), insert.values)
    return True


def rows(statement: Statement) -> list[tuple[Any, ...]]:
    """Run one of a few fixed statements. Planning it anew would cost more than running it."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # Django's own cursor writes the values into the text, so nothing can be prepared.
            cursor.cursor = psycopg.Cursor(database.connection)
        cursor.execute(*statement)
        return list(cursor.fetchall())


def columns(model: type[Model]) -> str:
    table = model._meta.db_table
    return ", ".join(f'{table}."{field.column}"' for field in model._meta.concrete_fields)


def instance(model: type[Row], values: Iterator[Any]) -> Row:
    """Take a row off values selected with `columns`. They must be texts, numbers or times."""
    names = [field.attname for field in model._meta.concrete_fields]
    # SQLite keeps times in UTC, but does not say so.
    own = [
        value.replace(tzinfo=value.tzinfo or UTC) if isinstance(value, datetime) else value
        for value in islice(values, len(names))
    ]
    return model.from_db(DEFAULT_DB_ALIAS, names, own)


def stamp(moment: datetime | None) -> Any:
    """A time as the ORM would write it."""
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(moment)


class Among(Lookup):
    """`field__in` for thousands of texts, sent as one value: the ORM prepares each by itself."""

    prepare_rhs = False

    def __init__(self, field: str, texts: Collection[str]) -> None:
        super().__init__(F(field), encode(list(texts)).decode())

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        column, values = self.process_lhs(compiler, connection)
        return f"{column} IN (SELECT value FROM json_each(%s))", (*values, self.rhs)

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        column, values = self.process_lhs(compiler, connection)
        texts = "ARRAY(SELECT json_array_elements_text(%s::json))"
        return f"{column} = ANY({texts})", (*values, self.rhs)
