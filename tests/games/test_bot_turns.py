"""Bots' turns, with their real processes."""

import asyncio
import multiprocessing
from dataclasses import replace

import msgspec
import pytest

from games.engine import bot_turns, loading
from games.rules.carrefour.actions import CarrefourDiscard
from tests.support.stored import deal, latest, play

pytestmark = pytest.mark.django_db


@pytest.fixture
def bot(monkeypatch):
    """A match that waits for its bot, and a way to have the bot play."""
    played, turns = [], bot_turns.BotTurns()

    async def later(work, *arguments):
        played.append((work, arguments))

    def take_turn(live):
        # Written from the test's own thread, which alone sees the test's transaction.
        asyncio.run(turns.take_turn(live))
        work, arguments = played.pop()
        work(*arguments)
        return latest(live.position)

    monkeypatch.setattr(bot_turns, "in_live_thread", later)
    yield loading.load(play(deal(humans=1, bots=["hard"])).info.id), take_turn
    turns.stop()


def test_a_bot_thinks_in_another_process_and_plays_once(bot, caplog):
    waiting, take_turn = bot
    assert [take_turn(waiting).version for _ in range(2)] == [2, 2]
    assert multiprocessing.active_children()
    assert not caplog.records


def test_a_bot_that_fails_plays_a_legal_move_and_is_logged(bot, caplog):
    waiting, take_turn = bot
    info = waiting.position.info
    lost = replace(info, terms=msgspec.structs.replace(info.terms, lexicon_version="lost"))
    assert take_turn(waiting._replace(position=replace(waiting.position, info=lost))).version == 2
    assert f"The bot of match {info.id} failed" in caplog.text


def test_bots_go_on_when_their_process_is_killed(bot, caplog):
    waiting, take_turn = bot
    others = set(multiprocessing.active_children())
    take_turn(waiting)
    for process in set(multiprocessing.active_children()) - others:
        process.kill()
        process.join()
    take_turn(waiting)
    assert "failed" in caplog.text
    caplog.clear()
    take_turn(waiting)
    assert not caplog.records


def test_a_bot_s_illegal_choice_is_replaced_and_logged(bot, caplog):
    waiting, _ = bot
    bot_turns._play(waiting, CarrefourDiscard())
    assert latest(waiting.position).version == 2
    assert "illegal move" in caplog.text
