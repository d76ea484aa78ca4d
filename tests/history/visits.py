"""Every route, console page and periodic task, found in the service's own tables of them."""

import asyncio
import json
from base64 import urlsafe_b64encode
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from importlib import import_module
from inspect import getclosurevars, isfunction
from queue import SimpleQueue
from unittest.mock import patch

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client, override_settings
from django.urls import reverse
from django.utils.module_loading import module_has_submodule
from msgspec import inspect

from accounts.home import marks
from api_schema.contract.routes import routes_of
from api_schema.wire import encode, now
from config.urls import urlpatterns
from games import verbs as matches
from games.engine import loading, recent
from games.models import Board, Match, Rating
from lobbies import loading as lobbies
from lobbies.tournaments import loading as tournaments
from players import tokens
from players.models import Player
from players.notices import RecentNotices
from realtime.presence import Roll
from runtime import pool
from runtime.node import Node
from tests.history.past import age, story
from tests.lobbies.tournaments.cups import Cup
from tests.support.app import expect
from tests.support.people import Caller, beat, seat
from tests.support.stored import open_lobby
from tests.test_permissions import OK, ROLES, ROUTES, belongings, filled, hold_tournament, lay_table

SETTINGS = {"PACK_MATCHES": True, "RETENTION_DAYS": 500, "EMAIL_URL": "smtp://127.0.0.1:9"}
_SEARCHES = ("invite", "nobody", "000100", "0123abcd", "zoe@example.org")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def everything():
    """Names, each with a function that makes the visit. Call each within `undone`."""
    with override_settings(**SETTINGS):
        with undone():
            yield from tasks()
        with undone():
            yield from routes()
            yield from pages()
        with undone():
            yield from feeds()


def routes():
    """Each as its row in the table of permissions has it, and with each choice of its query."""
    cast = {role: Caller(role) for role in ROLES[1:]}
    owned = belongings(cast["member"])
    cast["member"].player.refresh_from_db()
    beat(Caller(registered=True), cast["member"], rated=True)
    owned["player_id"] = Rating.objects.order_by("rating")[0].player_id
    served = {
        f"{route.method.upper()} {route.path.removeprefix('/api/v1/')}": route
        for route in routes_of(urlpatterns)
    }
    for stage in dict.fromkeys(rule.stage for rule in ROUTES.values()):
        with undone():
            ids = owned | lay_table(cast, stage, False)
            for name, rule in ROUTES.items():
                if rule.stage == stage:
                    yield from _requests(name, served[name], rule, cast, ids)
    for depth in ("halfway", "last"):
        board = Rating.objects.filter(game=owned["game"]).order_by("rating", "id")
        place = board.values_list("rating", "id")[board.count() // 2 if depth == "halfway" else 60]
        query = {"cursor": urlsafe_b64encode(encode(place)).decode()}
        page = partial(_open, cast["host"].client, f"/api/v1/leaderboards/{owned['game']}", query)
        yield f"GET leaderboards/{{game}}, {depth}", page


def _requests(name, route, rule, cast, ids):
    verdicts = dict(zip(ROLES, rule.verdicts, strict=True))
    role = next((one for one in ("member", "host", "spectator") if verdicts[one] == OK), "member")
    body = json.dumps(filled(rule.body, ids)) if rule.body else ""

    def ask(query):
        path = f"{route.path.format(**ids)}?{query}"
        answer = cast[role].client.generic(route.method, path, body, "application/json")
        assert answer.status_code < (500 if query or verdicts[role] != OK else 300), answer.content

    for query in ("", *_queries(route.operation.query, ids)):
        yield f"{name} {query}".strip(), partial(ask, query)


def _queries(kind, ids):
    for field in inspect.type_info(kind).fields if kind else ():
        for value in [ids["game"]] if field.name == "game" else _choices(field.type):
            yield f"{field.name}={value}"


def _choices(kind):
    if isinstance(kind, inspect.BoolType):
        return ["true"]
    if isinstance(kind, inspect.LiteralType):
        return kind.values
    inner = [getattr(kind, "type", None), getattr(kind, "item_type", None)]
    inner = filter(None, [*inner, *getattr(kind, "types", ())])
    return [value for one in inner for value in _choices(one)]


def feeds():
    """What sockets read, and the one page outside the API that shows a stored row."""
    cast = {role: Caller(role) for role in ROLES[1:]}
    ids = lay_table(cast, "playing", False) | hold_tournament(cast, "paired")
    players, match = [one.id for one in cast.values()], ids["match_id"]
    reads = [
        partial(marks.read, players),
        partial(loading.heads, {match: ""}),
        partial(loading.is_lost, match, 99, ""),
        partial(lobbies.revisions, [ids["lobby_id"]]),
        partial(tournaments.revisions, [ids["tournament_id"]]),
        partial(recent.notices_for, players[0], match, 0),
        partial(recent.RecentMoves().read, players),
        partial(recent._by_player, players, 0, now()),
        partial(RecentNotices().read, players),
        partial(tokens.refusals, [one.player.tokens.get().id for one in cast.values()]),
        partial(Roll().sight, players),
    ]
    for read in reads:
        yield f"socket {read.func.__module__}.{read.func.__name__}", read
    yield (
        "GET /invite/{code}",
        partial(_open, Client(), f"/invite/{lay_table(cast, 'open', False)['code']}"),
    )


def pages():
    """Each list, with each filter, order, link and kind of search, and its first object's page."""
    client = Client()
    client.force_login(User.objects.create(username="ada", is_staff=True, is_superuser=True))
    yield "console", partial(_open, client, reverse("admin:index"))
    some_id = Match.objects.values_list("id", flat=True)[0]
    for model in filter(admin.site.is_registered, apps.get_models()):
        kind, model_admin = model._meta.label_lower, admin.site.get_model_admin(model)
        url = reverse(f"admin:{kind.replace('.', '_')}_changelist")
        shown = _open(client, url).context_data["cl"]
        queries = ["", *(f"o={column}" for column in _sortable(shown))]
        queries += [
            one["query_string"][1:] for spec in shown.filter_specs for one in spec.choices(shown)
        ]
        queries += [f"q={typed}" for typed in _SEARCHES if model_admin.search_fields]
        for query in dict.fromkeys(queries):
            yield f"console {kind} {query}".strip(), partial(_open, client, f"{url}?{query}")
        for lookup in [*getattr(model_admin, "lookups", ()), "q"]:
            yield f"console {kind} {lookup}=ID", partial(_open, client, url, {lookup: some_id})
        for first in shown.result_list[:1]:
            yield f"console {kind} page", partial(_open, client, f"{url}{first.pk}/change/")


def _sortable(shown):
    return [
        column
        for column, name in enumerate(shown.list_display)
        if shown.get_ordering_field(name) and name in (shown.sortable_by or [name])
        if name != "action_checkbox"
    ]


def _open(client, url, query=None):
    answer = client.get(url, query)
    assert answer.status_code == 200, url
    return answer


def tasks():
    """With a little for them to do, so that they go further than their first query."""
    age(story(), timedelta(days=SETTINGS["RETENTION_DAYS"] + 1))
    match = beat(Caller(registered=True), Caller(registered=True), rated=True)
    age([Match.objects.get(id=match)], timedelta(hours=1))
    assert Player.objects.filter(indexed_name=None).exists()
    for _ in range(2):
        expect(Caller().post("/matchmaking", game="chabyrinthe"), 201)
    decided, loser, _ = Cup(2, rounds=1).table()
    matches.resign(loser.id, decided)
    age([open_lobby(Caller().player, "chabyrinthe")], timedelta(days=31))
    live = seat([Caller(), Caller()], turn_seconds=3600)
    Board.objects.filter(match=live).update(due_at=now(), deadline=now() + timedelta(minutes=10))
    Player.objects.filter(id=loser.id).update(leaving_at=now() - timedelta(hours=1))
    for app in apps.get_app_configs():
        # Those of `runtime` look after the process and the store, and read no table.
        if app.name != "runtime" and module_has_submodule(app.module, "tasks"):
            node, found = Node(), []
            with patch.object(node, "every", lambda _, task: found.append(task)):  # noqa: B023
                import_module(f"{app.name}.tasks").register(node)
            for task in found:
                yield f"task {_name(task)}", partial(_run, task)


def _name(task):
    while isfunction(task) and task.__module__.startswith("runtime."):
        task = next(filter(callable, getclosurevars(task).nonlocals.values()))
    return f"{task.__module__}.{task.__name__}"


def _run(task):
    """Whatever it gives to the database threads is done here, in the caller's transaction."""
    jobs = SimpleQueue()

    def hand_over(asked_at, work):
        jobs.put((work, done := Future()))
        return done.result()

    async def whole():
        await task()

    with patch.object(pool, "_guarded", hand_over), ThreadPoolExecutor(1) as loop:
        running = loop.submit(asyncio.run, whole())
        running.add_done_callback(lambda _: jobs.put(None))
        for work, done in iter(jobs.get, None):
            try:
                done.set_result(work())
            except BaseException as error:
                done.set_exception(error)
        running.result()
