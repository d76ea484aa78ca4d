"""What holds for every route, against a real server."""

from base64 import urlsafe_b64encode
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.support.app import Table, expect

BAD_BODIES = [
    (b'{"name": ', 400, "body: is not valid JSON"),
    (b"name=Zoe", 400, "line 1, column 1"),
    (b'["Zoe"]', 400, "must be a JSON object"),
    (b'{"name": "\xe9"}', 400, "is not UTF-8"),
    (b'{"name": 7}', 400, "name: expected `str"),
    (b'{"name": "a\\u0000b"}', 400, "name: holds a NUL"),
    (b'{"name": "a\\ud83d"}', 400, "name: holds a lone surrogate"),
    (b'{"\\ud83d": 1}', 400, "holds a lone surrogate"),
    (b'{"name": "a\\u001b[2J"}', 400, "name: holds a control character"),
    (b'{"name": "a\\u202eb"}', 400, "name: holds a control character"),
    (b'{"name": " \\u200b "}', 400, "name: is blank"),
    (b'{"name": "' + b"z" * 41 + b'"}', 400, "longer than 40"),
    (b'{"name": 1e999}', 400, "name: holds a number that is out of range"),
    (b'{"name": NaN}', 400, "NaN"),
    (b'{"name": ' + b"9" * 30 + b"}", 400, "out of range"),
    (b'{"name": ' + b"9" * 5000 + b"}", 400, "out of range"),
    (b'{"x": ' + b"[" * 32 + b"]" * 32 + b"}", 400, "more than 32 levels"),
    (b"[" * 60_000, 400, "more than 32 levels"),
    (b'{"name": "Zoe"}' + b" " * 65_536, 413, "64 KiB"),
]


def chunks(body):
    return (body[at : at + 1000] for at in range(0, len(body), 1000))


@pytest.mark.parametrize("framing", [bytes, chunks])
@pytest.mark.parametrize(
    ("body", "status", "cause"), BAD_BODIES, ids=[cause for _, _, cause in BAD_BODIES]
)
def test_a_bad_body_names_its_cause_and_changes_nothing(zoe, framing, body, status, cause):
    answer = zoe.request("PATCH", "/me", content=framing(body))
    assert cause in expect(answer, status, {400: "invalid", 413: "too_large"}[status])["detail"]
    assert zoe.get("/me").json()["name"] == "Zoé"


@pytest.mark.parametrize(
    "body",
    [
        b'{"name": "L\xc3\xa9a"}',
        b'\xef\xbb\xbf{"name": "L\xc3\xa9a"}\r\n',
        b'{"name": "  Le\\u0301a ", "theme": "dark"}',
        b'{"x": ' + b"[" * 31 + b"]" * 31 + b', "name": "L\xc3\xa9a"}',
        b'{"name": "L\xc3\xa9a"}'.ljust(65_536),
    ],
    ids=["clean", "bom", "decomposed", "deepest", "largest"],
)
@pytest.mark.parametrize("framing", [bytes, chunks])
@pytest.mark.parametrize("kind", ["application/json", "application/x-www-form-urlencoded"])
def test_a_body_works_however_it_is_sent(server, body, framing, kind):
    url, headers = f"{server.url}/api/v1/auth/guest", {"Content-Type": kind}
    answer = httpx.post(url, content=framing(body), headers=headers)
    assert expect(answer, 201)["player"]["name"] == "Léa"


@pytest.mark.parametrize("name", ["<b>Zoé</b>", "=1+1", "Zoé 👩‍👩‍👧", "d'Artagnan; --", "é" * 40])
def test_a_name_stays_text(guest, name):
    assert guest(name).get("/me").json()["name"] == name


@pytest.mark.parametrize("version", [-1, 1.5, "0", True, 2**31, 10**40])
def test_a_version_is_a_small_whole_number(zoe, leo, version):
    table = Table([zoe, leo])
    refusal = expect(zoe.move({**table.latest, "version": version}), 400, "invalid")
    assert refusal["field"] == "version"


def test_a_trailing_slash_is_accepted_and_never_redirected(zoe):
    lobby = expect(zoe.post("/lobbies/", game="carrefour"), 201)
    assert expect(zoe.get(f"/lobbies/{lobby['id']}/"), 200) == lobby


@pytest.mark.parametrize(
    "path", ["/nothing", "/matches/%00", "/matches/%ff", "/matches/" + "a" * 99, "/invites/%00"]
)
def test_what_is_not_there_is_a_problem_document(zoe, path):
    answer = zoe.request("GET", path, headers={"Accept": "text/html"})
    assert expect(answer, 404, "not_found")["status"] == 404


def test_a_wrong_method_says_which_are_allowed(zoe):
    answer = zoe.request("PUT", "/games")
    expect(answer, 405, "method_not_allowed")
    assert "GET" in answer.headers["Allow"]


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Basic em9lOg==", b"Bearer \xe9"])
def test_a_missing_or_wrong_token_is_401(server, header):
    answer = httpx.get(f"{server.url}/api/v1/me", headers={"Authorization": header})
    expect(answer, 401, "unauthenticated")
    assert answer.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("accepted", "detail"),
    [
        ("fr-FR,fr;q=0.9,en;q=0.8", "game : est obligatoire"),
        ("de, en;q=0.3, fr;q=0.7", "game : est obligatoire"),
        ("fr;q=0, de", "game: is required"),
        ("en-GB", "game: is required"),
        (";;=", "game: is required"),
    ],
)
def test_a_detail_is_in_french_or_english(zoe, accepted, detail):
    answer = zoe.request("POST", "/lobbies", headers={"Accept-Language": accepted})
    assert expect(answer, 400, "invalid")["detail"] == detail


@pytest.mark.parametrize("path", ["/api/v1/games", "/api/v1/nothing", "/healthz", "/readyz"])
def test_every_answer_has_the_server_s_time_and_open_cors(server, path):
    headers = httpx.get(server.url + path, headers={"Origin": "capacitor://localhost"}).headers
    age = datetime.now(UTC) - datetime.fromisoformat(headers["Server-Time"])
    assert timedelta(0) <= age < timedelta(minutes=1)
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "Server-Time" in headers["Access-Control-Expose-Headers"]
    assert "Set-Cookie" not in headers


def test_a_preflight_needs_no_token(server):
    asked = {"Access-Control-Request-Headers": "authorization, idempotency-key"}
    answer = httpx.options(f"{server.url}/api/v1/lobbies", headers=asked)
    assert answer.status_code == 204
    assert answer.headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"


@pytest.mark.parametrize("cursor", ["x", "é", "W10", "WzEsMl0", "WyJcdTAwMDAiLCIiXQ", "W3t9LHt9XQ"])
def test_a_made_up_cursor_is_refused(zoe, cursor):
    assert expect(zoe.get("/matches", cursor=cursor), 400, "invalid")["field"].startswith("cursor")


def test_a_cursor_with_a_time_before_the_first_year_is_refused(zoe):
    cursor = urlsafe_b64encode(b'["0001-01-01T00:00:00+23:00", "a"]').decode()
    assert expect(zoe.get("/matches", cursor=cursor), 400, "invalid")["field"] == "cursor"


def test_an_overlong_idempotency_key_is_refused(zoe):
    answer = zoe.post("/lobbies", "k" * 256, game="carrefour")
    assert expect(answer, 400, "invalid")["field"] == "Idempotency-Key"


def test_a_misspelt_field_of_an_action_is_refused(zoe, leo):
    frame = Table([zoe, leo]).latest
    answer = zoe.move(frame, {"type": "place", "arm": 0, "clos": True})
    assert expect(answer, 400, "invalid")["field"] == "action.clos"
