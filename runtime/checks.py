"""What `tablee check --deploy` asks of the stores. It tries what a node would, and keeps none."""

import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, cast

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning, register
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from runtime import counters
from runtime.lanes import FEWEST_THREADS
from runtime.layers.redis import PREFIX
from runtime.logs import describe
from runtime.models import Probe

if TYPE_CHECKING:
    from runtime.postgres.base import DatabaseWrapper

Found = Iterator[CheckMessage]

_PATIENCE = 3
# A move is in time until a second after its deadline.
_MOST_SKEW = 1.0
_LEAST_FREE = 200 * 2**20


@register("stores", deploy=True)
def check_database(**kwargs: Any) -> list[CheckMessage]:
    on_postgres, found = connection.vendor == "postgresql", []
    try:
        for message in _postgres() if on_postgres else _sqlite():
            found.append(message)
    except (DatabaseError, sqlite3.Error) as error:
        store = "PostgreSQL" if on_postgres else f"SQLite's file {settings.SQLITE_FILE}"
        hint = f"Check {'DATABASE_URL' if on_postgres else 'TABLEE_DATA_DIR'}, and who may use it."
        found.append(Error(f"{store} cannot be used: {describe(error)}", hint, id="runtime.E001"))
    return found


@register("stores", deploy=True)
def check_redis(**kwargs: Any) -> list[CheckMessage]:
    if not settings.REDIS_URL:
        return []
    options: dict[str, Any] = {"socket_timeout": _PATIENCE, "socket_connect_timeout": _PATIENCE}
    name, failing = f"check:{secrets.token_hex(6)}", "be reached"
    try:
        with Redis.from_url(settings.REDIS_URL, retry=Retry(NoBackoff(), 0), **options) as redis:
            redis.ping()
            failing = "carry pushes"
            _echo(redis, PREFIX + name)
        failing = "count for the limits"
        counters.SharedCounters().count([(name, 1)], seconds=1)
    except (RedisError, RedisClusterException, OSError, ValueError) as error:
        hint = "Check REDIS_URL, and that its user has the rights that docs/operating.md lists."
        return [Error(f"Redis cannot {failing}: {describe(error)}", hint, id="runtime.E002")]
    return []


def _echo(redis: Any, channel: str) -> None:
    with redis.pubsub() as listener:
        listener.subscribe(channel)
        listener.get_message(timeout=_PATIENCE)
        redis.publish(channel, b"")
        if not listener.get_message(timeout=_PATIENCE):
            raise TimeoutError("what is published does not come back")


def _sqlite() -> Found:
    with closing(sqlite3.connect(":memory:")) as memory:
        memory.execute("SELECT json('1')")
    if (free := shutil.disk_usage(settings.DATA_DIR).free) < _LEAST_FREE:
        fault = f"Only {free // 2**20} MiB are free for SQLite, in {settings.DATA_DIR}."
        yield Warning(fault, "Moves are refused once the disk is full.", id="runtime.W001")
    # Connecting would make the file, perhaps for another user than the service's.
    if settings.SQLITE_FILE.exists():
        yield from _tables()


def _postgres() -> Found:
    connection.ensure_connection()
    before = datetime.now(UTC)
    [clock] = _row("SELECT clock_timestamp()")
    skew = max(before - clock, clock - datetime.now(UTC)).total_seconds()
    if skew > _MOST_SKEW:
        fault = f"This machine's clock and PostgreSQL's differ by {skew:.0f} s."
        yield Warning(fault, "Nodes must agree on deadlines. Run NTP.", id="runtime.W002")

    if (encoding := _setting("server_encoding")) != "UTF8":
        fault = f"PostgreSQL's encoding is {encoding}, so some names cannot be stored."
        yield Error(fault, "docs/deploying.md says how to convert to UTF-8.", id="runtime.E003")
    for name in ("fsync", "full_page_writes", "synchronous_commit"):
        if _setting(name) == "off":
            fault = f"PostgreSQL has {name} = off, so a crash can lose acknowledged moves."
            yield Warning(fault, "Turn it on.", id="runtime.W003")
    if _setting("autovacuum") == "off":
        fault = "PostgreSQL has autovacuum = off, and every move leaves a dead row."
        yield Warning(fault, "Turn it on.", id="runtime.W004")
    [standbys] = _row("SELECT count(*) FROM pg_stat_replication")
    if standbys and not _setting("synchronous_standby_names"):
        fault = "PostgreSQL's replication is asynchronous, so a failover can lose the last moves."
        yield Warning(fault, "Set synchronous_standby_names.", id="runtime.W005")

    [level] = _row("SELECT reset_val FROM pg_settings WHERE name = 'default_transaction_isolation'")
    # With no pooler, a node sets its own for the whole session.
    if cast("DatabaseWrapper", connection).pooled and level != "read committed":
        fault = f"PostgreSQL's role defaults to {level}, so moves that race may get a 503."
        yield Warning(fault, "docs/deploying.md says how to set it.", id="runtime.W008")

    reserved = int(_setting("superuser_reserved_connections"))
    room = int(_setting("max_connections")) - reserved
    needed = max(FEWEST_THREADS, settings.THREADS) + 1
    if room < needed:
        fault = f"PostgreSQL's max_connections leaves {room}, and one process opens {needed}."
        yield Warning(fault, "Raise it, or lower TABLEE_THREADS.", id="runtime.W006")

    if _setting("transaction_read_only") == "on":
        fault = "PostgreSQL is read-only, so no move can be stored."
        yield Error(fault, "Look at default_transaction_read_only.", id="runtime.E004")
    elif _row("SELECT has_schema_privilege(current_schema(), 'CREATE')") != (True,):
        fault = "PostgreSQL's user may not create tables, so no migration can run."
        yield Error(fault, "Make that user the owner of the database.", id="runtime.E005")
    else:
        yield from _tables()


def _tables() -> Found:
    """Migrations still to run are no fault: `tablee serve` runs them."""
    loader = MigrationLoader(connection)
    later = sorted(
        f"{app}.{name}"
        for app, name in loader.applied_migrations.keys() - loader.disk_migrations.keys()
        if app in loader.migrated_apps
    )
    if later:
        fault = f"A later release has migrated the database: {', '.join(later)}."
        yield Warning(fault, "Install that release here too.", id="runtime.W007")
    if Probe._meta.db_table in connection.introspection.table_names():
        with transaction.atomic():
            Probe.objects.create(padding=b"")
            transaction.set_rollback(True)


def _setting(name: str) -> str:
    return str(_row("SELECT current_setting(%s)", name)[0])


def _row(query: str, *values: str) -> tuple[Any, ...]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return tuple(cursor.fetchone())
