"""Private copies of PostgreSQL and Redis, on loopback ports and in folders of their own."""

import atexit
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import psycopg
import pytest

from tests.support.migrated import migrate
from tests.support.processes import children, until

# With TABLEE_TEST_STORE=postgres, the in-process tests and every server use PostgreSQL and Redis.
STORE = os.environ.get("TABLEE_TEST_STORE") or "sqlite"
if STORE not in ("sqlite", "postgres"):
    raise pytest.UsageError(f"TABLEE_TEST_STORE must be sqlite or postgres, not {STORE!r}.")


def program(name):
    """A store's program. Without it, the test is skipped."""
    # Debian keeps PostgreSQL's programs off the path.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([*map(str, debian), os.environ.get("PATH", "")])
    package = "redis-server" if name.startswith("redis") else "postgresql"
    return shutil.which(name, path=path) or pytest.skip(f"{package} is not installed")


def free_port():
    """Below the range of outgoing connections, one of which could take it during a restart."""
    for _ in range(100):
        port = 15000 + secrets.randbelow(17000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("No free port was found")


class Store:
    STOP = signal.SIGTERM
    CRASH = signal.SIGKILL

    def __init__(self, disk=None):
        self.port = free_port()
        self.disk = disk
        self.folder = None
        self.process = None
        self.user = {}
        self._frozen = []

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        """Start, or start again on the same port with the same data."""
        if self.running:
            return self
        self._make_folder()
        command = self.prepare()
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **self.user
            )

        def ready():
            assert self.running, self.log
            return self.answers()

        until(ready, 120, f"{type(self).__name__} to start")
        return self

    def stop(self):
        self._end(self.STOP)

    def crash(self):
        """End at once, with nothing saved and nobody told."""
        self._end(self.CRASH)

    def restart(self):
        self.stop()
        return self.start()

    def freeze(self):
        """Keep every connection open and answer none, as a hung machine does."""
        self.process.send_signal(signal.SIGSTOP)
        self._frozen = [self.process.pid, *children(self.process.pid)]
        self._signal_frozen(signal.SIGSTOP)

    def thaw(self):
        self._signal_frozen(signal.SIGCONT)
        self._frozen = []

    def remove(self):
        self.crash()
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)

    def _make_folder(self):
        if self.folder is None:
            self.folder = Path(tempfile.mkdtemp(prefix="tablee-store-", dir=self.disk))
            atexit.register(self.remove)
            if self.user:
                os.chown(self.folder, self.user["user"], self.user["group"])

    def _signal_frozen(self, number):
        for pid in self._frozen:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def _end(self, number):
        if self.running:
            self.process.send_signal(number)
            self.thaw()
            self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.remove()


class Postgres(Store):
    # Its "fast" and "immediate" shutdowns. After the second, it starts with crash recovery.
    STOP = signal.SIGINT
    CRASH = signal.SIGQUIT

    def __init__(self, disk=None, **settings):
        """`settings` are PostgreSQL's own, such as `fsync="on"`."""
        super().__init__(disk)
        self.settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "shared_buffers": "32MB",
            # What the system has been handed survives a crashed process.
            "fsync": "off",
            **settings,
        }
        self.url = self.url_of("postgres")
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.user = {"user": 65534, "group": 65534, "extra_groups": []}

    def url_of(self, database):
        return f"postgres://tablee@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template1"):
        """The address of a new database, by default an empty one."""
        name = f"tablee_{secrets.token_hex(4)}"
        self.query(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url_of(name)

    def query(self, sql, params=None, url=None):
        with psycopg.connect(url or self.url, autocommit=True, connect_timeout=10) as connection:
            cursor = connection.execute(sql, params)
            return cursor.fetchall() if cursor.description else None

    def base_backup(self, copy=None, *flags):
        """A copy of the data as it is now, such as a standby that then falls behind would hold."""
        copy = copy or self.folder / "copy"
        command = [program("pg_basebackup"), "--checkpoint=fast", "--no-sync", "-d", self.url]
        subprocess.run([*command, *flags, "-D", copy], cwd=self.folder, check=True, **self.user)
        return copy

    def stand_by(self, primary):
        """Start as its synchronous standby. On return, this holds all that it has acknowledged."""
        self._make_folder()
        primary.base_backup(self.folder / "data", "--write-recovery-conf")
        self.start()
        primary.query("ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.query("SELECT pg_reload_conf()")
        standbys = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
        until(lambda: primary.query(standbys), 60, "the standby to stream")
        [[written]] = primary.query("SELECT pg_current_wal_flush_lsn()")
        caught_up = f"{standbys} AND flush_lsn >= '{written}'"
        until(lambda: primary.query(caught_up), 60, "the standby to catch up")

    def fail_over_to(self, copy):
        self.crash()
        shutil.rmtree(self.folder / "data")
        copy.rename(self.folder / "data")
        self.start()

    def prepare(self):
        data = self.folder / "data"
        if not data.exists():
            options = ["--username=tablee", "--auth=trust", "--encoding=UTF8", "--no-locale"]
            made = subprocess.run(
                [program("initdb"), *options, "--no-sync", data],
                cwd=self.folder,
                capture_output=True,
                text=True,
                **self.user,
            )
            assert made.returncode == 0, made.stderr
        settings = [f"--{name}={value}" for name, value in self.settings.items()]
        return [program("postgres"), "-D", data, *settings]

    def answers(self):
        with suppress(psycopg.OperationalError):
            return self.query("SELECT 1")
        return False


class Redis(Store):
    def __init__(self, cluster=False):
        super().__init__()
        self.bus = free_port() if cluster else None

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def prepare(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        cluster = ["--cluster-enabled", "yes", "--cluster-port", str(self.bus)] if self.bus else []
        return [program("redis-server"), *address, *cluster, "--save", ""]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as wire:
            wire.sendall(b"PING\r\n")
            return wire.recv(16).startswith(b"+PONG")
        return False


@cache
def shared_postgres():
    """This process's PostgreSQL for tests that never stop it. Not started until it is needed."""
    return Postgres()


@cache
def _migrated_template():
    url = shared_postgres().start().new_database()
    with tempfile.TemporaryDirectory() as folder:
        migrate(folder, url)
    return url.rpartition("/")[2]


def new_stores(empty=False):
    """The variables for a service of its own: an unused database, and a Redis."""
    template = "template1" if empty else _migrated_template()
    database = shared_postgres().start().new_database(template)
    return {"DATABASE_URL": database, "REDIS_URL": Redis().start().url}


@cache
def stores_for(folder, empty):
    """As with SQLite, servers that share a data folder share their data."""
    return new_stores(empty) if STORE == "postgres" else {}
