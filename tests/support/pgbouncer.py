"""The real PgBouncer, in transaction mode, in front of a test's PostgreSQL."""

import os
import shutil
import socket
from contextlib import suppress

import pytest

from tests.support.stores import Store

_SETTINGS = """
[databases]
* = host=127.0.0.1 port={postgres} user=tablee

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
; So that a client rarely gets the same session twice running.
server_round_robin = 1
server_login_retry = 1
"""


class PgBouncer(Store):
    def __init__(self, postgres, size, user=None):
        """`postgres` may be a relay to it. `user` is then the one to run as, in place of root."""
        super().__init__()
        self.postgres, self.size, self.user = postgres, size, user or postgres.user

    def before(self, url):
        """A database's address, through the pooler."""
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def prepare(self):
        program = shutil.which("pgbouncer", path=f"/usr/sbin{os.pathsep}{os.environ['PATH']}")
        self.folder.chmod(0o755)
        settings = self.folder / "pgbouncer.ini"
        settings.write_text(
            _SETTINGS.format(postgres=self.postgres.port, port=self.port, size=self.size)
        )
        return [program or pytest.skip("pgbouncer is not installed"), settings]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5):
            return True
        return False
