import json
import logging
import secrets
import sys

import psycopg
import pytest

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


def test_repeats_are_left_out_and_counted():
    few = FewRepeats()
    assert sum(few.filter(record("Again", at=second)) for second in range(60)) == 5
    later = record("Again", at=60)
    assert few.filter(later)
    assert json.loads(JsonLines().format(later))["left_out"] == 55
