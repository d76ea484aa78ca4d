import sys
from pathlib import Path

import pytest

from tests.faults.checker import check
from tests.faults.storm import FAULTS, Storm

pytestmark = pytest.mark.any_store


def test_fifty_matches_lose_nothing_while_every_part_fails(tmp_path):
    # A long clock: on a busy machine a client could lose a short turn by its own slowness.
    storm = Storm(seed=1, faults=12, resign_by=40, whole_share=0.04, pause=0.05, turn_seconds=120)
    assert storm.run(tmp_path) == []
    assert len(storm.played) >= 50
    assert set(storm.struck) == set(FAULTS)
    assert sum(phone.retries for played in storm.played for phone in played.phones) > 50


def test_the_checker_catches_planted_bugs(tmp_path, monkeypatch):
    def check_after_tampering(matches, postgres):
        matches[0].record["outcome"]["ranks"].reverse()
        postgres.query(
            "DELETE FROM games_move WHERE version = 4 AND match_id = %s", [matches[1].match]
        )
        return check(matches, postgres)

    monkeypatch.setattr("tests.faults.storm.check", check_after_tampering)
    planted = (sys.executable, str(Path(__file__).with_name("planted.py")))
    storm = Storm(1, faults=0, matches=2, resign_by=8, whole_share=0, pause=0, command=planted)
    findings = "\n".join(storm.run(tmp_path))
    assert "the move acknowledged as version 2 is stored as []" in findings
    assert " saw [0, 1, 2, 3, 3, 4" in findings
    assert "the move acknowledged as version 4 is stored as []" in findings
    assert "the stored versions have a gap" in findings
    assert "the record does not verify" in findings
