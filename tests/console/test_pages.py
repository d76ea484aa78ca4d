"""What holds for every page of the console."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import verbs as accounts
from api_schema.wire import now
from console.models import AuditEntry
from games import verbs
from games.models import Board, Deck, Match, Move, Seat
from lobbies import verbs as lobbies
from lobbies.models import Lobby, Node, Presence
from players.admin import search
from players.models import App, Delivery, Player, Report
from runtime.admin import lists
from runtime.admin.display import list_url
from tests.console.staff import Staff, actions, hidden, logged, match, one_of_each, text, url
from tests.support import stored

MARKUP = '<i onclick="x()">Zoé'


def admin_of(subject):
    return admin.site.get_model_admin(type(subject))


def every_page(things):
    pages = ["/admin/"]
    for subject in vars(things).values():
        model_admin, listed = admin_of(subject), list_url(subject._meta.label_lower)
        pages += [listed, f"{listed}?q=zoe", url(subject)]
        pages += [
            url(subject, name) for name, one in actions(subject).items() if one.applies(subject)
        ]
        pages += [url(subject, "history"), f"{listed}?o=0.1.2.3.4.5.6"]
        for choice in model_admin.list_filter:
            values = choice.lookups(None, None, None)
            pages += [f"{listed}?{choice.parameter_name}={value}" for value, _ in values]
    for listed in map(list_url, ["lobbies.lobby", "games.deck"]):
        pages += [f"{listed}add/{query}" for query in ("", "?game=carrefour", "?game=chabyrinthe")]
    forms = ["players.app", "players.filteredword", "games.wordcorrection", "auth.user"]
    return pages + [f"{list_url(kind)}add/" for kind in [*forms, "auth.group"]]


def test_the_tests_know_every_admin(db):
    assert {type(one) for one in vars(one_of_each()).values()} == set(admin.site._registry)


def test_pages_open_with_text_as_text_and_no_secret_and_change_nothing(root):
    things = one_of_each(MARKUP)
    Player.objects.update(password="pbkdf2$players-hash")
    things.user.password = "pbkdf2_sha256$1$staffs-salt$staffs-hash"
    things.user.save()
    hidden = [things.match.seed, things.app.secret, "pbkdf2", things.player.tokens.get().digest]
    before = logged()
    for page in every_page(things):
        response = root.get(page)
        assert response.status_code == 200, page
        assert "<i onclick" not in response.text, page
        assert not [secret for secret in hidden if secret in response.text], page
    assert MARKUP in text(root.get(url(things.player)))
    assert logged() == before
    assert Board.objects.get().version == 0


def test_queries_do_not_grow_with_the_rows(root):
    def queries(page):
        # The first visit may fill a cache, such as that of content types.
        root.get(page)
        with CaptureQueriesContext(connection) as run:
            root.get(page)
        return len(run)

    things = one_of_each()
    verbs.pause(things.match.id)
    verbs.resume(things.match.id)
    few = {page: queries(page) for page in every_page(things)}
    position = verbs.resume(things.match.id)
    for _ in range(6):
        one_of_each()
        position = stored.play(position)
    assert {page: queries(page) for page in few} == few
    assert max(few.values()) <= 20


def test_no_page_opens_without_signing_in(db):
    for page in every_page(one_of_each()):
        for response in (Client().get(page), Client().post(page)):
            assert response.url.startswith("/admin/login/"), page


def test_not_even_a_superuser_has_a_form_for_a_match_or_the_log(root):
    things = one_of_each()
    before = logged()
    for subject in (things.match, things.lobby, things.player, things.report, things.entry):
        listed = list_url(subject._meta.label_lower)
        assert root.post(url(subject), {"status": "aborted", "why": "x"}).status_code == 403
        assert root.post(url(subject, "delete"), {"post": "yes"}).status_code == 403
        root.post(listed, {"action": "delete_selected", "_selected_action": subject.pk, "post": 1})
        assert type(subject).objects.filter(pk=subject.pk).exists()
    assert root.post("/admin/games/match/add/").status_code == 403
    assert root.post("/admin/console/auditentry/add/").status_code == 403
    assert not any(map(admin.site.is_registered, (Board, Move, Seat)))
    assert logged() == before


@pytest.mark.parametrize(
    "page",
    [
        "games/match/?seed__startswith=a",
        "games/match/?dealt_face_down__contains=a",
        "lobbies/lobby/?sandbox__seed=a",
        "players/app/?secret__startswith=w",
        "players/player/?password__startswith=p",
        "auth/user/?password__startswith=p",
    ],
)
def test_a_list_cannot_be_filtered_by_a_secret(root, page):
    assert root.get(f"/admin/{page}").status_code == 400


def test_odd_input_is_no_crash(root):
    things = one_of_each()
    for subject in vars(things).values():
        listed = list_url(subject._meta.label_lower)
        for typed in ("\0", "]^[*?\\%_'\"", "-", "\u200b", "9" * 30, "msg_x_²", "é" * 3000):
            query = (
                {"q": typed, "ask": typed}
                if hasattr(admin_of(subject), "look_up")
                else {"q": typed}
            )
            assert root.get(listed, query, follow=True).status_code == 200
        for id in ("%00", "9" * 30, "nothing"):
            assert root.get(f"{listed}{id}/change/").status_code in (302, 404)
    assert root.get("/admin/games/match/?status=%00").status_code == 302
    assert root.get(url(things.match), {"until": "²", "seen": "\0"}).status_code == 200


def test_the_front_page_counts_what_its_links_list(root):
    things = one_of_each()
    stored.open_lobby(stored.guest())
    lobbies.close(stored.open_lobby(stored.guest()).id)
    verbs.abort(match().id)
    Presence.objects.create(node=Node.objects.create(seen_at=now()), player=things.player.id)
    for error in ("", "HTTP 500"):
        Delivery.objects.create(app=things.app, player=things.player, version=1, error=error)
    tiles = root.get("/admin/").context["tiles"]
    assert {tile.label: tile.number for tile in tiles} == {
        "Players online": 1,
        "Open lobbies": 2,
        "Live matches": 1,
        "Stuck matches": 0,
        "Tournaments under way": 0,
        "Stuck tournaments": 0,
        "Failing webhooks and pushes": 2,
        "Open reports": 1,
    }
    for tile in tiles:
        assert root.get(tile.url).context["cl"].result_count == tile.number


def test_stuck_is_late_or_forgotten_and_not_merely_slow(root, time_machine):
    time_machine.move_to(now(), tick=False)
    late, slow, paused = match(turn_seconds=15), match(turn_seconds=0), match()
    verbs.pause(paused.id)
    bot = stored.deal(humans=1, bots=["easy"], turn_seconds=0)
    while not bot.bot_to_move:
        bot = stored.play(bot)
    assert root.find("games.match", status="stuck") == set()
    time_machine.shift(timedelta(minutes=1))
    assert root.find("games.match", status="stuck") == {late.id, bot.info.id}
    time_machine.shift(timedelta(hours=1))
    assert root.find("games.match", status="live") - root.find("games.match", status="stuck") == {
        slow.id
    }


def test_search_takes_what_people_type(root):
    things, other = one_of_each("Zoé d’Œuf"), match()
    code, id = things.lobby.code, things.match.id
    for typed in (
        *(f" {code[:3].lower()}-{code[3:]} ", f"https://tablee.test/invite/{code}?x=1"),
        *(id, id.upper(), id[:8], things.lobby.id, things.player.id),
        *("zoe", "ZOÉ", "Zoe\u0301  d'œuf"),
    ):
        assert root.find("games.match", q=typed) == {id}, typed
        assert root.find("lobbies.lobby", q=typed) == {things.lobby.id}, typed
    assert root.find("games.match", q="PLAYÉR 1") == {other.id}
    for typed in ("%", "_", "*", "?", ".", "[a-z]"):
        assert root.find("games.match", q=typed) == set(), typed
    assert root.find("games.match", game="carrefour", status="playing") == {other.id}
    assert root.find("lobbies.lobby", game="chabyrinthe", status="open") == set()


def test_a_list_says_when_it_leaves_rows_out(root, monkeypatch):
    monkeypatch.setattr(search, "MOST_PLAYERS", 1)
    monkeypatch.setattr(lists, "MOST_COUNTED", 2)
    match(), match(), match()
    assert "only 1 of them" in text(root.get(list_url("games.match", q="player")))
    assert "Counting stops there" in text(root.get(list_url("games.match")))


def test_a_long_match_is_shown_a_page_at_a_time(root, monkeypatch):
    monkeypatch.setattr("games.admin.matches.VERSIONS_A_PAGE", 3)
    position = stored.deal()
    for _ in range(4):
        position = stored.play(position)
    page = url(Match.objects.get())

    def versions(**query):
        return [frame["version"] for frame in root.get(page, query).context["frames"]]

    assert versions() == versions(until=99) == [2, 3, 4]
    assert versions(until=root.get(page).context["earlier"]) == [0, 1]
    assert root.get(page, {"seen": 4}).status_code == 204
    assert versions(seen=3) == [2, 3, 4]


def test_a_match_that_cannot_be_read_still_has_a_page(root):
    broken = match()
    Move.objects.update(state="{")
    assert "cannot be read" in text(root.get(url(broken)))
    for action in ("pause", "secrets"):
        assert "The server failed" in text(root.do(broken, action))
    assert logged() == []
    assert "Aborted the match." in text(
        root.do(broken, "abort", **hidden(root.get(url(broken, "abort"))))
    )
    assert Match.objects.get().status == "aborted"


def links(response):
    content = response.text.partition('id="content"')[2]
    return {unescape(href) for href in re.findall(r'<a[^>]* href="(/admin/[^"]*)"', content)}


@pytest.mark.parametrize("rights", ["Moderators", "view_match", "view_report", "view_delivery"])
def test_no_link_leads_to_a_refusal_or_to_nothing(root, rights):
    things, erased = one_of_each(), stored.guest()
    root.do(erased, "ban")
    accounts.report(things.player, erased.id, "other", None)
    accounts.delete(erased)
    staff = Staff("ada", rights if rights == "Moderators" else None)
    staff.user.user_permissions.set(Permission.objects.filter(codename=rights))
    seen, waiting = set(), {"/admin/"} | links(staff.get("/admin/"))
    while waiting:
        seen.add(page := waiting.pop())
        response = staff.get(page)
        assert response.status_code == 200, page
        waiting |= links(response) - seen
    assert len(seen) > 3


def test_a_refusal_is_a_page_of_the_console(moderator):
    response = moderator.get(url(Deck.objects.first()))
    assert response.status_code == 403
    assert "lacks the permission" in text(response)


def test_see_all_lists_one_rows_history_and_not_its_namesakes(root):
    things = one_of_each()
    for kind in ("games.wordcorrection", "players.delivery"):
        AuditEntry.objects.create(kind=kind, subject=things.word.pk, what=kind)
    more = root.get(url(things.word)).context["history"].more
    assert [entry.kind for entry in root.get(more).context["cl"].result_list] == [
        "games.wordcorrection"
    ]


def test_an_app_lists_its_webhooks_and_promises_nothing_while_disabled(operator):
    things, other = one_of_each(), one_of_each()
    assert url(things.delivery) in links(operator.get(url(things.app)))
    assert url(other.delivery) not in links(operator.get(url(things.app)))
    App.objects.update(enabled=False, gone_at=now())
    for subject in (things.app, things.delivery):
        assert "410 Gone. Nothing is sent until" in text(operator.get(url(subject)))
        assert "not possible" in text(operator.do(subject, "resend"))


def test_reports_about_a_deleted_player_are_shown_and_settled(moderator):
    things = one_of_each("Hortense")
    second = accounts.report(things.report.reporter, things.player.id, "other", None)
    moderator.do(things.player, "ban")
    accounts.delete(things.player)
    page = moderator.get(url(things.report))
    assert "A deleted player banned" in text(page)
    assert url(second) in links(page)
    assert "about a deleted player" in text(moderator.do(things.report, "uphold"))
    assert Report.objects.get(pk=things.report.pk).status == "upheld"


def test_last_seen_is_no_more_exact_than_what_is_stored(root):
    player = stored.guest()
    Player.objects.update(seen_at="2026-03-04 15:44:13Z")
    for page in (url(player), list_url("players.player")):
        assert "2026-03-04, about 15:00 UTC" in text(root.get(page))


def test_the_rows_of_a_game_that_is_no_longer_installed_still_open(root):
    things = one_of_each()
    for model in (Match, Lobby, Deck):
        model.objects.filter(game=things.match.game).update(game="gone")
    for subject in (things.match, things.lobby, things.deck):
        for page in (url(subject), list_url(subject._meta.label_lower)):
            assert "gone" in text(root.get(page))
