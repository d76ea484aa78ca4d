"""One match of each game, written out, so that a change of rule or of event shows as a diff.

After a deliberate change, `REWRITE_TRANSCRIPTS=1 pytest` writes them again. If stored matches
would now replay differently, the game needs a new `rules_version` too.
"""

import os
from pathlib import Path

import msgspec
import pytest

from api_schema.base import Refusal, Text
from games.rules.lot import Lot
from games.rules.registry import GAMES

FOLDER = Path(__file__).parent / "transcripts"
WORDS = """
    maison maisons marine marines matines minerai minerais moraine moraines montres mitaine mitaines
    raison raisons ratines romaine romaines rationne rationnes retraite retraites ramener rosaires
"""


class WordList:
    """A lexicon that never changes. A word is of a family with its plural."""

    def _fitting(self, pattern):
        return [
            word
            for word in WORDS.split()
            if len(word) >= len(pattern)
            and all(sign in ("?", letter) for sign, letter in zip(pattern, word, strict=False))
        ]

    def readings(self, pattern):
        return [word for word in self._fitting(pattern) if len(word) == len(pattern)]

    def next_letters(self, pattern):
        return "".join(sorted({word[len(pattern) :][:1] for word in self._fitting(pattern)}))

    def kinship(self, word, other):
        return Text("plural", "pluriel") if word.rstrip("s") == other.rstrip("s") else None


# Options, and cards other than the default deck's.
TERMS = {
    "carrefour": (
        {"short": True},
        {"capital": {"M": 3, "R": 3}, "small": dict.fromkeys("aeinorst", 10) | {"m": 3, "?": 5}},
    ),
    "chabyrinthe": ({}, None),
}
# What the transcript's players do only for want of anything better.
DULL = ("scrap", "discard", "pass")


def pick(game, state, lot):
    """The most eventful action, by lot among equals. Bots would change as they improve."""

    def appeal(action):
        if action.__struct_config__.tag in DULL:
            return action.__struct_config__.tag == "discard"
        try:
            return 2 + len(game.preview(state, action))
        except Refusal:
            return 3

    legal = sorted(game.legal_actions(state), key=msgspec.json.encode)
    appeals = [appeal(action) for action in legal]
    best = [action for action, each in zip(legal, appeals, strict=True) if each == max(appeals)]
    kind = lot.shuffled(dict.fromkeys(map(type, best)))[0]
    return lot.shuffled(action for action in best if type(action) is kind)[0]


def transcript(rules):
    def text(value):
        return msgspec.json.encode(value).decode()

    options, cards = TERMS[rules.id]
    options = msgspec.convert(options, rules.types.options)
    game = rules(3, options, cards or rules.decks["default"], WordList())
    step, lot = game.deal(Lot("transcript")), Lot("players")
    yield f"{rules.id}, rules version {rules.rules_version}, 3 seats, {text(options)}"
    yield f"face down {text(step.face_down)}"
    yield f"state {text(step.state)}"
    for version in range(1, 1000):
        yield from (f"    {text(event)}" for event in step.events)
        state, face_down, seat = step.state, step.face_down, game.turn(step.state)
        if seat is None:
            break
        if version in (12, 21):
            yield f"{version}. seat {seat} runs out of time"
            step = game.time_out(state, face_down)
        elif version == 30:
            yield f"{version}. seat 1 leaves; it saw {text(game.view(state, 1))}"
            step = game.withdraw(state, face_down, 1)
        else:
            action = pick(game, state, lot)
            yield f"{version}. seat {seat}, of {len(game.legal_actions(state))}: {text(action)}"
            step = game.apply(state, face_down, action)
    yield f"state {text(step.state)}"
    yield f"outcome {text(game.outcome(step.state))}"


@pytest.mark.parametrize("name", GAMES)
def test_a_match_goes_as_its_transcript_says(name):
    lines, path = list(transcript(GAMES[name])), FOLDER / f"{name}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == path.read_text(encoding="utf-8").splitlines()
