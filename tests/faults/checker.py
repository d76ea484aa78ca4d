"""What must hold after a storm. Clients' notes are compared with the database's own rows."""

import json
import tempfile
from collections import defaultdict
from io import StringIO
from typing import NamedTuple

from django.core.management import CommandError, call_command


class Played(NamedTuple):
    match: str
    phones: list
    record: dict


def check(matches, postgres):
    stored = defaultdict(list)
    for match, *move in postgres.query(
        "SELECT match_id, version, seat, key, action, events FROM games_move ORDER BY version"
    ):
        stored[match].append(move)
    findings = [
        f"{one.match}: {fault}" for one in matches for fault in _faults(one, stored[one.match])
    ]
    if extra := set(stored) - {one.match for one in matches}:
        findings.append(f"a retried start dealt again: {sorted(extra)}")
    if postgres.query("SELECT count(*) FROM lobbies_lobby") != [(len(matches),)]:
        findings.append("a retried request opened a second lobby")
    return findings


def _faults(played, moves):
    versions = [(version, json.loads(events)) for version, *_, events in moves]
    if [version for version, _ in versions] != list(range(len(moves))):
        yield "the stored versions have a gap or a double"
    for seat, phone in enumerate(played.phones):
        for key, version, action in phone.acknowledged:
            found = [
                (at, json.loads(what))
                for at, by, used, what, _ in moves
                if (by, used) == (seat, key)
            ]
            if found != [(version, action)]:
                yield f"the move acknowledged as version {version} is stored as {found}"
        if phone.seen != versions:
            yield f"seat {seat} saw {[at for at, _ in phone.seen]} of {len(moves)} versions"
        for surprise in phone.surprises:
            yield f"seat {seat} was refused: {surprise}"
    if fault := _replay(played.record):
        yield f"the record does not verify: {fault}"


def _replay(record):
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(record, file)
        file.flush()
        try:
            call_command("verify", file.name, stdout=(said := StringIO()), stderr=said)
        except (CommandError, SystemExit) as error:
            return f"{said.getvalue()}{error}"
    return None
