"""Schemathesis, seeded, against a real server. Each operation gets a table of its own."""

import re

import pytest
import schemathesis
from schemathesis.specs.openapi.checks import negative_data_rejection

from api_schema.contract import files
from tests.contract.playing import in_shell
from tests.contract.tour import new_app
from tests.players.receiver import Receiver
from tests.support.app import Table, expect
from tests.support.server import Server

CONFIG = {
    "seed": 1,
    "suppress-health-check": ["all"],
    "generation": {"max-examples": 10, "database": "none", "mode": "all"},
    "phases": {"coverage": {"unexpected-methods": []}},
    "checks": {
        # A well-formed request may still be refused: a move against the rules, a blank name.
        "positive_data_acceptance": {"enabled": False},
    },
}
schema = schemathesis.openapi.from_path(files.OPENAPI, config=schemathesis.Config.from_dict(CONFIG))


class Scene:
    """A player with a match under way and a lobby that is still open."""

    def __init__(self, zoe, leo, app):
        self.zoe, self.statuses = zoe, set()
        self.match = Table([zoe, leo]).match
        lobby = zoe.host(seats=4)
        ticket = expect(zoe.post("/matchmaking", game="chabyrinthe", turn_seconds=86_399), 201)
        terms = {"name": "Coupe", "game": "chabyrinthe", "format": "swiss"}
        self.tournament = expect(zoe.post("/tournaments", **terms), 201)
        expect(leo.post("/tournaments/join", code=self.tournament["code"]), 200)
        self.real = {
            "tournament_id": self.tournament["id"],
            "match_id": self.match,
            "match": self.match,
            "lobby_id": lobby["id"],
            "member_id": leo.join(lobby)["members"][1]["id"],
            "code": lobby["code"],
            "player_id": leo.id,
            "player": leo.id,
            "ticket_id": ticket["id"],
            "token_id": zoe.all("/me/tokens")[0]["id"],
            "game": "carrefour",
            "app": app,
            "device_id": expect(zoe.post("/me/devices", app=app, token=zoe.id), 201)["id"],
        }

    def ground(self, case):
        """Swap made-up ids for real ones. What is malformed on purpose stays so."""
        body = case.body if isinstance(case.body, dict) else {}
        if "tournament" in case.operation.path:
            self.real["code"] = self.tournament["code"]
        for values in (case.path_parameters or {}, body):
            for name in values.keys() & self.real.keys():
                made_up = values[name]
                tag = name == "game" and case.operation.path.endswith("/lobbies")
                if (
                    isinstance(made_up, str)
                    and re.fullmatch(r"[\w-]{1,32}", made_up, re.ASCII)
                    and not tag
                ):
                    values[name] = self.real[name]
        if type(body.get("version")) is int and 0 <= body["version"] < 2**31:
            body["version"] = self.zoe.frame(self.match)["version"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, where made-up tickets would meet those of other tests."""
    with Server(tmp_path_factory.mktemp("fuzzed")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module")
def app(server):
    with Receiver() as receiver:
        yield new_app(server, receiver)


@pytest.fixture(scope="module")
def server_key(server, app):
    imports = "from players.client_apps.server_keys import App, rotate"
    return in_shell(server, f"{imports}; print(rotate(App.objects.get(id={app!r})))")


@pytest.fixture
def scene(zoe, leo, app):
    scene = Scene(zoe, leo, app)
    yield scene
    assert scene.statuses - {401, 404}, "Nothing got as far as the handler: give it a real id"


@schema.parametrize()
def test_no_request_gets_an_answer_outside_the_contract(case, scene, server_key):
    scene.ground(case)
    from_server = case.operation.definition.raw["security"] == [{"serverKey": []}]
    headers = {"Authorization": f"Bearer {server_key if from_server else scene.zoe.token}"}
    response = case.call(base_url=scene.zoe.server.url, headers=headers)
    scene.statuses.add(response.status_code)
    # Null means absent, for a whole body or a query's value too, as does an empty value.
    # No schema can say so.
    absent = case.body is None or bool(re.search("=null|=(&|$)", response.request.url))
    case.validate_response(response, excluded_checks=[negative_data_rejection] * absent)
