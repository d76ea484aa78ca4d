"""The connection module, in the page that uses it, on a network that misbehaves."""

import json
import re
from datetime import UTC, datetime, timedelta

from tests.support.server import until
from tests.web.tables import crossroads, events, expect, is_online, move, press, rooftop, shows

NETWORK = ["net::ERR_"]


def keys_of(page):
    keys = []
    page.on(
        "request",
        lambda one: one.url.endswith("/moves") and keys.append(one.headers["idempotency-key"]),
    )
    return keys


def test_a_slow_press_says_so_until_it_is_answered(visit, zoe):
    held = []
    page = visit(
        zoe,
        "/",
        lambda page: page.route("**/lobbies/join", lambda route: held.append(route)),
        tolerate=["404"],
    )
    page.get_by_label("code").fill("K7M2QX")
    press(page, "Join")
    expect(page.get_by_text("One moment")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_text("One moment")).to_be_hidden()


def test_a_move_made_offline_in_mid_turn_lands_once(visit, zoe, leo):
    table = crossroads([zoe, leo])
    path = f"/match/{table.match}"
    page, rival = visit(zoe, path, tolerate=NETWORK), visit(leo, path)
    move(page, "Pile 1")
    is_online(page)
    keys = keys_of(page)

    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    with page.expect_event("requestfailed"):
        press(page, "Discard", "Discard")
    assert zoe.frame(table.match)["version"] == 3
    page.context.set_offline(False)

    move(rival, "Pile 2")
    shows(page, 5)
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert len(keys) > 1
    assert len(set(keys)) == 1
    assert events(zoe, table.match).count("letter_discarded") == 1


def test_a_move_whose_answer_is_lost_is_not_played_twice(visit, wiretap, zoe, leo):
    table = crossroads([zoe, leo])
    page = visit(zoe, f"/match/{table.match}", wiretap.attach, tolerate=NETWORK)
    is_online(page)
    wiretap.deaf.update(wiretap.sockets)
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/moves") as retry:
        press(page, "Pile 1")
    assert retry.value.headers["idempotent-replayed"] == "true"
    shows(page, 3)
    assert events(zoe, table.match).count("letter_drawn") == 1


def test_a_move_outlives_the_page_and_keeps_its_key(visit, zoe, leo):
    table = crossroads([zoe, leo])
    page = visit(zoe, f"/match/{table.match}", tolerate=NETWORK)
    keys = keys_of(page)
    page.route("**/moves", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        press(page, "Pile 1")
    page.goto("about:blank")
    page.unroute("**/moves")
    page.goto(f"{zoe.server.url}/match/{table.match}")
    shows(page, 3)
    assert len(keys) > 1
    assert len(set(keys)) == 1


def test_a_match_is_played_where_sockets_are_blocked(visit, zoe, leo):
    def block(page):
        page.route_web_socket("**/ws/v1", lambda socket: socket.close())

    table = crossroads([zoe, leo])
    page = visit(leo, f"/match/{table.match}", block)
    expect(page.locator("body")).to_have_attribute("data-connection", "polling")
    table.play(1, lambda frame: {"type": "draw", "pile": 0})
    table.play(1, lambda frame: {"type": "discard"})
    shows(page, 4)
    move(page, "Pile 2")
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_a_busy_server_is_asked_again_with_the_same_key(visit, zoe, leo):
    table = crossroads([zoe, leo])
    page = visit(zoe, f"/match/{table.match}", tolerate=["429", "503"])
    statuses = [429, 503]
    page.route(
        "**/moves",
        lambda route: route.fulfill(status=statuses.pop(), headers={"Retry-After": "1"}),
        times=2,
    )
    keys = keys_of(page)
    move(page, "Pile 1")
    assert keys == keys[:1] * 3


def test_a_silent_socket_is_replaced_and_every_missed_frame_comes(visit, wiretap, zoe, leo):
    table = crossroads([zoe, leo])
    page = visit(
        leo, f"/match/{table.match}", lambda page: (page.clock.install(), wiretap.attach(page))
    )
    is_online(page)
    expect(page.get_by_role("img", name="Connected")).to_be_visible()
    wiretap.deaf.update(wiretap.sockets)
    table.play(1, lambda frame: {"type": "draw", "pile": 0})
    table.play(1, lambda frame: {"type": "discard"})
    shows(page, 2)

    page.clock.fast_forward(46_000)
    shows(page, 4)
    assert [one for one in wiretap.sent if one.get("match")][-1]["after"] == 2
    told = ["Zoé discards “a”.", "Zoé draws “a”.", "Léo keeps “L”.", "Zoé keeps “M”."]
    expect(page.locator(".log li")).to_have_text([*told, "The cards are dealt."])


def test_only_a_dead_token_signs_the_player_out(visit, wiretap, zoe):
    page = visit(zoe, "/new/carrefour", wiretap.attach, tolerate=["401"])
    for code in (4000, 4401):
        is_online(page)
        closed = wiretap.sockets[-1]
        closed.close(code=code)
        # Playwright hears of new sockets only while it is being called.
        until(lambda closed=closed: page.title() and wiretap.sockets[-1] is not closed)
    is_online(page)
    assert {one["token"] for one in wiretap.sent if one["type"] == "auth"} == {zoe.token}

    with page.expect_response("**/auth/guest"):
        zoe.post("/auth/logout")
    is_online(page)
    expect(page.locator("#account")).not_to_contain_text("Zoé")


def test_a_tab_with_a_dead_token_keeps_the_one_that_another_tab_saved(visit, zoe, leo):
    page = visit(zoe, "/new/carrefour", tolerate=["401"])
    is_online(page)
    page.evaluate("token => localStorage.setItem('tablee.token', token)", leo.token)
    zoe.post("/auth/logout")
    expect(page.locator("#account")).to_contain_text("Léo")


def test_the_countdown_follows_the_server_not_the_device(visit, wiretap, zoe, leo):
    def prepare(page):
        page.clock.install(time=datetime.now(UTC) + timedelta(days=3))
        wiretap.attach(page)

    table = crossroads([zoe, leo], turn_seconds=5 * 3600)
    page = visit(zoe, f"/match/{table.match}", prepare)
    expect(page.get_by_role("timer")).to_have_text("5 h")
    is_online(page)

    later = datetime.fromisoformat(table.latest["deadline"]) + timedelta(hours=2)
    renewal = {"type": "deadline", "match": table.match, "version": 2}
    wiretap.sockets[-1].send(json.dumps({**renewal, "deadline": later.isoformat()}))
    expect(page.get_by_role("timer")).to_have_text(re.compile("7 h"))


def test_a_picture_that_was_lost_is_fetched_again(visit, zoe, leo):
    def lose_one(page):
        page.route("**/art/home.svg", lambda route: route.abort(), times=1)

    page = visit(zoe, "/no-such-page", lose_one, tolerate=[*NETWORK, "404"])
    with page.expect_response("**/art/home.svg") as second_try:
        page.goto(f"{zoe.server.url}/match/{rooftop([zoe, leo]).match}")
    assert second_try.value.ok
