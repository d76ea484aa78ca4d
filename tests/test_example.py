import subprocess
import sys

import pytest

from tests.support.server import ROOT


def play_example(server, game):
    played = subprocess.run(
        [sys.executable, ROOT / "examples/play.py", game, "--server", server.url, "--pause", "0"],
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert played.returncode == 0, played.stderr
    return played.stdout


@pytest.mark.parametrize(("game", "drawn"), [("carrefour", "corner:"), ("chabyrinthe", "⌂")])
def test_the_example_plays_a_whole_match(server, game, drawn):
    output = play_example(server, game)
    assert drawn in output
    assert "Match over (" in output
    assert "1. " in output.splitlines()[-2]
