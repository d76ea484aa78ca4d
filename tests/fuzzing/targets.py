"""What the fuzzer feeds. A target takes any bytes, and raises only if it has found a fault."""

import json
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from unittest import mock

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.http import QueryDict

from api_schema.base import Invalid, Problem
from api_schema.contract import documents, files
from api_schema.parsers import read_query
from api_schema.reading import convert, message_id, read_json
from api_schema.wire import encode
from games import deck_files
from games.records.reading import Unreadable, open_record
from games.records.replay import Breach, verify
from games.rules.registry import GAMES
from players.client_apps import loading
from players.client_apps.files import text_of
from realtime.messages import ClientMessage
from tests.players.push.stand_ins import pem
from tests.support.migrated import ROOT


def say(problem):
    """A refusal that could not be encoded would be a 500."""
    encode([*problem.detail, problem.extra])


class Requests:
    """The first line names an operation, or `socket`. The rest is its body, and its query."""

    @staticmethod
    @cache
    def shapes():
        operations = (route.operation for route in documents.routes())
        found = {one.name: (one.body, one.query) for one in operations if one.body or one.query}
        return found | {"socket": (ClientMessage, None)}

    def seeds(self):
        values = [json.dumps(one["value"]) for one in files.read(files.SAMPLES)["values"]]
        for name, (body, query) in self.shapes().items():
            for value in values if body else ():
                with suppress(Problem):
                    convert(read_json(value), body)
                    yield f"{name}\n{value}".encode()
            if query:
                pairs = "&".join(f"{field}=1" for field in query.__struct_encode_fields__)
                yield f"{name}\n{pairs}".encode()

    def feed(self, data):
        name, _, raw = data.partition(b"\n")
        body, query = self.shapes().get(name.decode("latin-1"), (None, None))
        try:
            if body:
                encode(message_id(raw))
                encode(convert(read_json(raw), body))
            elif query:
                encode(read_query(QueryDict(raw), query))
        except Problem as problem:
            say(problem)


class Decks:
    def seeds(self):
        for game in GAMES.values():
            sheet = deck_files.write_deck(game, cards := game.decks["default"])
            yield from (sheet, sheet.replace(b",", b";"), json.dumps(cards).encode())
            yield sheet.decode("utf-8-sig").encode("utf-16")
        yield from (path.read_bytes() for path in (ROOT / "tests/games/decks").glob("gnumeric.*"))

    def feed(self, data):
        for game in GAMES.values():
            try:
                cards = deck_files.read_deck(game, data)
                deck_files.check_cards(game, cards)
            except Invalid as problem:
                say(problem)
            else:
                assert deck_files.read_deck(game, deck_files.write_deck(game, cards)) == cards


class Records:
    def seeds(self):
        for path in (ROOT / "tests/games/records/released").glob("*.json"):
            record = json.loads(path.read_bytes())
            # In a short record, more of the changes fall outside the moves.
            for moves in (record["moves"], record["moves"][:4]):
                yield encode(record | {"moves": moves})

    def feed(self, data):
        try:
            verify(open_record(data))
        except (Unreadable, Breach) as refusal:
            str(refusal).encode()


class Apps:
    """Needs a database, which it leaves as it was."""

    def seeds(self):
        for page in (ROOT / "docs").glob("*.md"):
            for example in re.findall(r"```toml\n(\[\[app.*?)```", page.read_text(), re.DOTALL):
                yield example.encode()
                yield re.sub(r"\[app.fcm\]\n.*\n", "", example).encode()

    def feed(self, data):
        with tempfile.TemporaryDirectory() as name, transaction.atomic():
            folder = Path(name)
            (folder / "apps.toml").write_bytes(data)
            (folder / "AuthKey_KEY1234567.p8").write_text(self.key())

            def confined(path, key):
                """The file may name any path, and the fuzzer must read only its own."""
                return text_of(folder / path.name, key)

            with (
                mock.patch("players.client_apps.files.text_of", confined),
                mock.patch("players.push.loading.text_of", confined),
            ):
                try:
                    encode(loading.load(folder / "apps.toml"))
                except Invalid as problem:
                    say(problem)
            transaction.set_rollback(True)

    @staticmethod
    @cache
    def key():
        return pem(ec.generate_private_key(ec.SECP256R1()))


TARGETS = {"requests": Requests(), "decks": Decks(), "records": Records(), "apps": Apps()}
