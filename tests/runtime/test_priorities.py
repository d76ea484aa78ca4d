"""Live play comes first: for threads, and for SQLite's lock."""

import asyncio
from threading import Event, Thread

import pytest

from api_schema.base import Problem
from games import verbs
from players import tokens
from players.models import Player
from runtime import lanes, pool
from runtime.handler import PooledHandler, Visit
from runtime.lanes import SharedPool
from runtime.limits import Rate
from runtime.node import node
from runtime.priorities import Priority, SteppedBack, is_live, step_back
from runtime.sqlite import turns
from tests.support.processes import until
from tests.support.stored import deal, play

pytestmark = pytest.mark.any_store

MATCH = "/api/v1/matches/" + "a" * 24


class Held:
    """Work that keeps its thread until the block ends."""

    def __init__(self):
        self._release = Event()

    def __call__(self):
        self._release.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._release.set()


def scope(method, path, **more):
    return {"path": path, "method": method, "headers": [], "client": None, **more}


@pytest.mark.parametrize(
    ("request_line", "body", "priority"),
    [
        (f"POST {MATCH}/moves", b"{}", Priority.LIVE),
        (f"POST {MATCH}/moves/", b"{}", Priority.LIVE),
        (f"HEAD {MATCH}", b"", Priority.LIVE),
        (f"GET {MATCH}/frames", b"", Priority.LIVE),
        ("GET /readyz", b"", Priority.LIVE),
        (f"GET {MATCH}/record", b"", Priority.ORDINARY),
        (f"BREW {MATCH}", b"", Priority.ORDINARY),
        ("POST /api/v1/matchmaking", b"{}", Priority.ORDINARY),
        ("POST /api/v1/auth/guest", b'{"name": "password"}', Priority.ORDINARY),
        ("GET /nowhere/", b"", Priority.ORDINARY),
        ("GET /admin/login/", b"", Priority.ORDINARY),
        ("POST /admin/login/", b"%70assword=x", Priority.PASSWORD),
        ("POST /account/delete", b"%70assword=x", Priority.PASSWORD),
        ("POST /account/reset/token", b"new_password=x", Priority.PASSWORD),
        ("POST /api/v1/auth/login", b"{}", Priority.PASSWORD),
        ("POST /api/v1/auth/register", b"{}", Priority.PASSWORD),
        ("POST /api/v1/auth/password", b"{}", Priority.PASSWORD),
        ("POST /api/v1/auth/password-reset/confirm", b"{}", Priority.PASSWORD),
        ("POST /api/v1/auth/oidc", b'{"id_token": ""}', Priority.ORDINARY),
        ("POST /api/v1/auth/oidc", b'{"password": ""}', Priority.PASSWORD),
        ("DELETE /api/v1/me/email", rb'{"\u0070assword": ""}', Priority.PASSWORD),
    ],
)
def test_a_request_has_the_priority_that_its_view_declares(request_line, body, priority):
    method, path = request_line.split()
    assert Visit(scope(method, path)).find_view(body) is priority
    assert Visit(scope(method, f"/play{path}", root_path="/play")).find_view(body) is priority


@pytest.mark.parametrize("size", [1, 4])
def test_other_work_never_holds_every_thread(size, monkeypatch):
    monkeypatch.setattr(lanes, "PACE", 0)

    async def run():
        threads = SharedPool(size, "test")
        with Held() as held:
            rush = [lane.run(held) for lane in (threads.requests, threads.tasks) for _ in range(9)]
            assert await asyncio.wait_for(threads.run_live(is_live.get), 30)
            assert threads.waiting == len(rush) - max(1, size - 1)
        await asyncio.gather(*rush)
        assert not await threads.tasks.run(is_live.get)

    asyncio.run(run())


def test_other_work_starts_once_the_moves_are_stored_or_are_stuck(monkeypatch):
    async def run():
        threads = SharedPool(4, "test")
        monkeypatch.setattr(lanes, "BETWEEN_MOVES", 10**6)
        monkeypatch.setattr(lanes, "PACE", 600)
        await threads.tasks.run(str)
        with threads.move():
            held_back = threads.tasks.run(str)
            assert threads.waiting == 1
        await asyncio.wait_for(held_back, 30)
        monkeypatch.setattr(lanes, "PACE", 0)
        with threads.move():
            await asyncio.wait_for(threads.tasks.run(str), 30)

    asyncio.run(run())


def test_other_work_starts_one_at_a_time_beside_live_play_unless_it_is_slow(monkeypatch):
    async def run():
        threads = SharedPool(4, "test")
        monkeypatch.setattr(lanes, "PACE", 600)
        await threads.run_live(str)
        with Held() as held:
            slow, quick = threads.requests.run(held), threads.requests.run(str)
            assert threads.waiting == 1
            monkeypatch.setattr(lanes, "PACE", 0)
            threads.make_way()
            await asyncio.wait_for(quick, 30)
        await slow

    asyncio.run(run())


def test_a_stream_of_live_work_starves_nothing():
    async def run():
        threads, over = SharedPool(2, "test"), asyncio.Event()

        async def play():
            while not over.is_set():
                await threads.run_live(str)

        players = [asyncio.create_task(play()) for _ in range(20)]
        await asyncio.sleep(0)
        done = await asyncio.gather(*(threads.requests.run(int, n) for n in range(20)))
        over.set()
        await asyncio.gather(*players)
        return done

    assert asyncio.run(run()) == list(range(20))


def test_a_rush_of_requests_holds_up_neither_tasks_nor_sockets():
    done = []

    async def run():
        threads = SharedPool(2, "test")
        with Held() as held:
            asked = [threads.requests.run(held)]
            asked += [threads.requests.run(done.append, "request") for _ in range(50)]
            asked += [threads.tasks.run(done.append, "task")]
            asked += [threads.joining.run(done.append, "socket")]
        await asyncio.gather(*asked)

    asyncio.run(run())
    assert set(done[:3]) == {"request", "task", "socket"}


def test_what_must_be_shed_is_refused_without_a_thread(monkeypatch):
    monkeypatch.setattr(lanes, "MOST_REQUESTS", 2)
    at = [0.0]
    monkeypatch.setattr(lanes, "monotonic", lambda: at[0])
    monkeypatch.setattr(pool, "monotonic", lambda: at[0])

    async def refused(result):
        with pytest.raises(Problem) as problem:
            await asyncio.wait_for(result, 30)
        return problem.value.status == 503 and problem.value.extra["retry_after"] in (1, 2, 3)

    async def run():
        threads, started = SharedPool(2, "test"), Event()
        with Held() as held:
            inside = threads.requests.run(lambda: started.set() or held())
            started.wait(30)
            first, second, third = (threads.requests.run(str) for _ in range(3))
            task = threads.tasks.run(str)
            assert await refused(third)
            at[0] = 6
            threads.make_way()
            assert await refused(threads.tasks.run(str))
            assert not task.done()
            at[0] = 11
            threads.make_way()
            assert all([await refused(one) for one in (first, second, task)])
        await inside

    asyncio.run(run())


def test_the_handler_answers_a_move_in_a_rush_and_a_view_may_step_back(monkeypatch):
    monkeypatch.setattr(lanes, "PACE", 0)
    handler, answered = PooledHandler(Rate("test", 1000, 1)), []

    def answer(visit, body):
        if (path := visit.scope["path"]).endswith("frames"):
            step_back()
        answered.append((path.removeprefix(MATCH), is_live.get()))
        return 200, [], b""

    async def ask(method, path):
        async def receive():
            return {"type": "http.request"}

        await handler(scope(method, MATCH + path), receive, asyncio.Queue().put)

    async def run():
        with Held() as held:
            rush = [node.threads.requests.run(held) for _ in range(9)]
            rush += [asyncio.create_task(ask("GET", path)) for path in ("/record", "/frames")]
            await asyncio.wait_for(ask("POST", "/moves"), 30)
            assert answered == [("/moves", True)]
        await asyncio.gather(*rush)

    handler._answer = answer
    asyncio.run(run())
    assert sorted(answered[1:]) == [("/frames", False), ("/record", False)]


@pytest.mark.django_db
def test_only_the_replay_of_a_finished_match_steps_back(client, monkeypatch):
    monkeypatch.setattr("games.views.matches._LAST_FRAMES", 1)
    info = play(deal()).info
    token = tokens.issue(Player.objects.get(id=info.sitters[0].player))

    def frames(after):
        url = f"/api/v1/matches/{info.id}/frames?after={after}"
        outside = is_live.set(True)
        try:
            return client.get(url, headers={"Authorization": f"Bearer {token}"}).status_code
        finally:
            is_live.reset(outside)

    assert frames(-1) == 200
    verbs.abort(info.id)
    assert frames(1) == 200
    with pytest.raises(SteppedBack):
        frames(-1)


@pytest.mark.parametrize(("gap", "order"), [(0.01, [True, False]), (1, [False, True])])
def test_live_play_writes_before_work_that_has_not_waited_long(gap, order, monkeypatch):
    monkeypatch.setattr(turns, "monotonic", iter([0, gap, gap]).__next__)
    turn, wrote = turns.Turn(), []

    def write(live):
        is_live.set(live)
        turn.acquire(timeout=60)
        wrote.append(live)
        turn.release()

    assert turn.acquire(timeout=0)
    writers = [Thread(target=write, args=[live]) for live in (False, True)]
    for waiting, writer in enumerate(writers, 1):
        writer.start()
        until(lambda: turn.waiting == waiting, 30, "the writer to queue")  # noqa: B023
    assert not turn.acquire(timeout=0)
    turn.release()
    for writer in writers:
        writer.join()
    assert (wrote, turn.locked()) == (order, False)
