import json
import logging
import secrets
import sys

import psycopg
import pytest
from django.http import HttpResponse
from django.urls import resolve
from django.utils.log import log_response

from runtime.logs import FewRepeats, JsonLines, PlainLines

pytestmark = pytest.mark.any_store


def record(message, *args, failure=None, at=0):
    made = logging.LogRecord("test", logging.ERROR, __file__, 1, message, args, failure)
    made.created = at
    return made


@pytest.mark.parametrize("lines", [JsonLines(), PlainLines()])
def test_tokens_seeds_and_passwords_in_addresses_are_hidden(lines):
    token, seed = secrets.token_urlsafe(32), secrets.token_hex(32)
    line = lines.format(record("%s %s redis://:hunter2@host", token, ValueError(seed)))
    assert "[hidden] [hidden] redis://[hidden]@host" in line


@pytest.mark.parametrize(
    "sql", ["INSERT INTO t VALUES ('{}', 0)", "SELECT '{}'::int", "SELECT '{}' x y"]
)
def test_the_rows_that_postgresql_quotes_are_left_out(postgres, sql):
    seed = secrets.token_hex(4)
    table = "CREATE TEMP TABLE t (seed text, n int CHECK (n > 0)); "
    with pytest.raises(psycopg.Error, match=seed) as raised:
        postgres.query(table + sql.format(seed))
    try:
        raise RuntimeError("wrapped") from raised.value
    except RuntimeError:
        line = JsonLines().format(record("Failed: %s", raised.value, failure=sys.exc_info()))
    assert seed not in line
    assert raised.typename in json.loads(line)["exception"]


@pytest.mark.parametrize("lines", [JsonLines(), PlainLines()])
def test_a_users_text_stays_on_its_line(lines):
    assert lines.format(record("Name: %s", "a\nERROR forged\x1b[0m")).isprintable()


def test_a_failed_request_is_named_by_its_route(rf, caplog):
    request = rf.get("/api/v1/invites/K7M2QX")
    request.resolver_match = resolve(request.path)
    log_response("%s: %s", "Oops", request.path, response=HttpResponse(status=503), request=request)
    said = json.loads(JsonLines().format(caplog.records[0]))["message"]
    assert said == "Oops: /api/v1/invites/<code>"


def test_repeats_are_left_out_and_counted():
    few = FewRepeats()
    assert sum(few.filter(record("Again", at=second)) for second in range(60)) == 5
    later = record("Again", at=60)
    assert few.filter(later)
    assert json.loads(JsonLines().format(later))["left_out"] == 55
