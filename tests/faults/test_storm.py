import sys
from pathlib import Path

import pytest

from tests.faults.checker import check
from tests.faults.faults import KINDS
from tests.faults.storm import Storm

pytestmark = pytest.mark.any_store
# Only root can make a disk to fill.
PORTABLE = tuple(kind for kind in KINDS if kind != "fill the disk")


def test_nothing_is_lost_while_every_part_fails(tmp_path):
    # A long clock: on a busy machine a client could lose a short turn by its own slowness.
    size = {"matches": 10, "tables": 5, "resign_by": 30, "whole_share": 0, "turn_seconds": 180}
    storm = Storm(seed=1, faults=len(PORTABLE), kinds=PORTABLE, pause=0.2, **size)
    assert storm.run(tmp_path) == []
    # A bot's worker may not be running when its turn to be killed comes.
    assert {*storm.struck, "kill a bot worker"} == set(PORTABLE)
    assert storm.held
    assert storm.packed > len(storm.played) / 2
    assert sum(phone.retries for one in storm.played for phone in one.phones.values()) > 15


def test_the_checker_catches_planted_bugs(tmp_path, monkeypatch):
    def check_after_tampering(matches, service):
        matches[0].record["outcome"]["ranks"].reverse()
        for change in (
            f"DELETE FROM games_move WHERE version = 4 AND match_id = '{matches[1].match}'",
            "UPDATE games_match SET packing = 'set_aside'",
            "UPDATE games_rating SET matches = matches + 1",
            "UPDATE games_ratingchange SET before = 1",
            "UPDATE games_seat SET name = 'Zoé' WHERE name = 'Anonyme'",
        ):
            service.postgres.query(change)
        calls = service.receiver.calls
        calls[:] = [call for call in calls if b"match_started" not in call.body]
        calls.append(calls[0]._replace(headers={**calls[0].headers, "webhook-id": "another"}))
        return check(matches, service)

    monkeypatch.setattr("tests.faults.storm.check", check_after_tampering)
    planted = (sys.executable, str(Path(__file__).with_name("planted.py")))
    size = {"matches": 5, "tables": 1, "resign_by": 8, "whole_share": 0}
    storm = Storm(1, faults=0, kinds=(), tournaments=0, pause=0, command=planted, **size)
    findings = "\n".join(storm.run(tmp_path))
    for planted_bug in (
        "the move acknowledged as version 2 is stored as []",
        " saw [0, 1, 2, 3, 3, 4",
        "the move acknowledged as version 4 is stored as []",
        "the stored versions have a gap",
        "the record does not verify",
        "was never told [('match_started', 0)",
        "under two ids",
        "could not be packed",
        "a rating went on from 1.0, and not from 0",
        "a rating is not the sum of its changes",
        "still shows its erased player",
    ):
        assert planted_bug in findings
