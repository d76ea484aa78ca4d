import psycopg
import pytest
from django.db import connections

from runtime.node import node
from runtime.postgres.base import DatabaseWrapper
from runtime.postgres.watchdog import Watchdog


def test_no_thread_reaches_postgresql_before_the_node_has_its_time(postgres, monkeypatch):
    params, watchdog = {"conninfo": postgres.url}, Watchdog()
    monkeypatch.setattr(node, "watchdog", watchdog)
    monkeypatch.setattr("runtime.postgres.watchdog.clock.follow", lambda *reading: None)
    database = DatabaseWrapper({**connections["default"].settings_dict, "OPTIONS": {}})
    watchdog.on_duty = True
    with pytest.raises(psycopg.OperationalError):
        database.get_new_connection(params)
    with psycopg.connect(postgres.url) as asking:
        watchdog._ask_time(asking)
    database.get_new_connection(params).close()
    database.wire.release()
