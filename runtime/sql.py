"""The little SQL that the ORM cannot write cheaply, the same for SQLite and PostgreSQL."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence, Sized
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.models import BooleanField, F, Func, Lookup, Model, Q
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
        joined = _in_one(guard.sql, *(insert.sql for insert in inserts))
        values = [value for statement in (guard, *inserts) for value in statement.values]
        return bool(rows(Statement(joined, values)))
    with atomic(savepoint=False):
        if guard and not change(guard):
            return False
        for insert in inserts:
            change(Statement(insert.sql.format(guarded="true"), insert.values))
    return True


def write_each(writes: Sequence[tuple[Sequence[Statement], Statement]]) -> list[bool]:
    """As `write` for each, in one transaction. No guard may depend on another's inserts."""
    done, alike = [], defaultdict(list)
    with atomic(savepoint=False), connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        for inserts, guard in writes:
            cursor.execute(*guard)
            done.append(bool(cursor.rowcount))
            for insert in inserts if done[-1] else ():
                alike[insert.sql].append(insert.values)
        for text, values in alike.items():
            cursor.executemany(text.format(guarded="true"), values)
    return done


@lru_cache(maxsize=64)
def _in_one(guard: str, *inserts: str) -> str:
    steps = [f"guard AS ({guard} RETURNING 1)"]
    for number, insert in enumerate(inserts):
        steps.append(f"step{number} AS ({insert.format(guarded='EXISTS (TABLE guard)')})")
    return f"WITH {', '.join(steps)} TABLE guard"


def rows(statement: Statement) -> list[tuple[Any, ...]]:
    """Run one of a few fixed statements. Planning it anew would cost more than running it."""
    database = connections[DEFAULT_DB_ALIAS]
    if run_prepared := getattr(database, "run_prepared", None):
        return list(run_prepared(*statement).fetchall())
    with database.cursor() as cursor:
        cursor.execute(*statement)
        return list(cursor.fetchall())


def change(statement: Statement) -> int:
    """As `rows`, for a statement that gives none. How many it changed."""
    database = connections[DEFAULT_DB_ALIAS]
    if run_prepared := getattr(database, "run_prepared", None):
        return int(run_prepared(*statement).rowcount)
    with database.cursor() as cursor:
        cursor.execute(*statement)
        return int(cursor.rowcount)


def exists(table: str, condition: str, *moments: datetime) -> bool:
    """For a task that mostly finds nothing to do. The ORM's query would cost ten times as much."""
    query = f"SELECT 1 FROM {table} WHERE {condition} LIMIT 1"
    return bool(rows(Statement(query, [stamp(one) for one in moments])))


def json_pairs() -> str:
    """A table of `key` and `value`, made of one value: a JSON object."""
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        # The equality always holds. It has the planner expect one row and look each key up, where
        # for a hundred it would read a table of thousands whole.
        return "(SELECT * FROM json_each_text(%s::json) WHERE sign(length(key) + 1) = 1)"
    return "json_each(%s)"


def places(values: Sized) -> str:
    """For `IN (...)` with a handful of values. Each length makes another statement."""
    return ", ".join(["%s"] * len(values))


def among() -> str:
    """Follows a column, as `IN` does. Its one value is made by `texts`."""
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        return "= ANY(ARRAY(SELECT json_array_elements_text(%s::json)))"
    return "IN (SELECT value FROM json_each(%s))"


def texts(values: Collection[str]) -> str:
    return encode(list(values)).decode()


def columns(model: type[Model]) -> str:
    table = model._meta.db_table
    return ", ".join(f'{table}."{field.column}"' for field in model._meta.concrete_fields)


def instance(model: type[Row], values: Iterator[Any]) -> Row:
    """Take a row off values selected with `columns`. They must be texts, numbers, times or JSON."""
    names, readers = _layout(model)
    own = list(islice(values, len(names)))
    for place, read in readers:
        if own[place] is not None:
            own[place] = read(own[place])
    return model.from_db(DEFAULT_DB_ALIAS, names, own)


@cache
def _layout(model: type[Model]) -> tuple[list[str], list[tuple[int, Callable[[Any], Any]]]]:
    fields = model._meta.concrete_fields
    readers: dict[str, Callable[[Any], Any]] = {"DateTimeField": moment, "JSONField": json.loads}
    kinds = enumerate(field.get_internal_type() for field in fields)
    names = [field.attname for field in fields]
    return names, [(place, readers[kind]) for place, kind in kinds if kind in readers]


def moment(stored: datetime | None) -> datetime | None:
    """A time as the ORM would read it. SQLite keeps times in UTC, but does not say so."""
    return stored.replace(tzinfo=UTC) if stored and not stored.tzinfo else stored


# A move writes the same two or three times into several columns.
@lru_cache(maxsize=8)
def stamp(moment: datetime | None) -> Any:
    """A time as the ORM would write it."""
    return _operations().adapt_datetimefield_value(moment)


@cache
def _operations() -> BaseDatabaseOperations:
    # They are alike on every thread, and finding this thread's costs more than using them.
    return connections[DEFAULT_DB_ALIAS].ops


def differ(field: str, copy: str) -> Q:
    """For the partial index of the rows whose copy of a field is null or out of date.

    PostgreSQL takes `<>` to hold for nearly every row, and would leave that index aside.
    """
    template = "CASE WHEN %(expressions)s THEN 0 ELSE 1 END = 1"
    # In the order of a migration's keywords, or Django would see another index.
    return Q(Func(copy, field, arg_joiner=" = ", output_field=BooleanField(), template=template))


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


class Sifted(Among):
    """`Among`, to sift rows found some other way.

    A database takes the texts to be few, and would start from them. `IS TRUE` stops that.
    """

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        among, values = super().as_sqlite(compiler, connection)
        return f"({among}) IS TRUE", values

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        column, values = self.process_lhs(compiler, connection)
        texts = "SELECT json_array_elements_text(%s::json)"
        return f"({column} IN ({texts})) IS TRUE", (*values, self.rhs)
