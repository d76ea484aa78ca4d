"""Playwright drives only its own build of Firefox, so Puppeteer drives the stock one."""

import json
import os
import secrets
import shutil

import pytest

from tests.contract.tools import run
from tests.web.tables import befriend, crossroads, events, rooftop
from tests.web.tools import HERE, node_modules


def test_the_main_flows(server, zoe, leo):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if not firefox:
        pytest.skip("There is no Firefox on PATH")
    node_modules()
    words, roof = crossroads([zoe, leo], turn_seconds=0), rooftop([zoe, leo], turn_seconds=0)
    login = {"username": f"u{secrets.token_hex(4)}", "password": "trois chats gris"}
    cup = zoe.post("/tournaments", name="Cup", game="carrefour", format="swiss").json()
    befriend(zoe, leo)
    given = {
        "executablePath": firefox,
        "url": server.url,
        "token": zoe.token,
        "login": login,
        "crossroads": words.match,
        "rooftop": roof.match,
        "pages": {
            f"/replay/{roof.match}#1": "brings a cat home",
            "/account/devices": "Firefox",
            "/friends": "Léo",
            f"/projector/{cup['id']}": cup["code"],
        },
        "shots": os.environ.get("TABLEE_SHOTS"),
    }
    run("node", HERE / "firefox.js", json.dumps(given))
    assert events(leo, words.match).count("letter_discarded") == 1
    assert leo.frame(roof.match)["version"] == 1
    assert zoe.get("/me").status_code == 401
    assert leo.post("/auth/login", **login).json()["player"]["id"] == zoe.id
