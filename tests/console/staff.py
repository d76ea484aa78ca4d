"""An admin at the console, and things for them to look at."""

import re
from html import unescape
from types import SimpleNamespace

from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.test import Client

from accounts import verbs as accounts
from console.models import AuditEntry
from games.engine.seals import today
from games.models import Deck, Match, WordCorrection, WordDispute
from lobbies.daily import deals
from lobbies.models import Lobby, Tournament
from lobbies.tournaments import verbs as tournaments
from lobbies.tournaments.wire import NewTournament
from players.models import App, Delivery, FilteredWord, Player
from runtime.admin.actions import slug
from runtime.admin.display import list_url, page_url
from tests.support import stored


def url(subject, action=None):
    page = page_url(subject._meta.label_lower, subject.pk)
    return page.replace("/change/", f"/{action}/") if action else page


def actions(subject):
    """Each action of a row's admin, by its name in URLs."""
    model_admin = admin.site.get_model_admin(type(subject))
    found = map(model_admin.get_action, model_admin.actions or ())
    return {slug(name): action.confirm for action, name, _ in found}


def hidden(response):
    """What a page's own form sends back unseen: its CSRF token, its rows and their versions."""
    inputs = re.findall(r'<input type="hidden" name="(.*?)" value="(.*?)"', response.text)
    return {name: unescape(value) for name, value in inputs}


def text(response):
    """What a person reads on the page."""
    html = re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def logged():
    return list(AuditEntry.objects.order_by("id").values_list("who", "action", "subject", "why"))


class Staff(Client):
    def __init__(self, username, group=None, **flags):
        super().__init__()
        self.user = User.objects.create(username=username, is_staff=True, **flags)
        if group:
            self.user.groups.add(Group.objects.get(name=group))
        self.force_login(self.user)

    def send(self, url, **answers):
        return self.post(url, {"why": "Asked for", **answers}, follow=True)

    def do(self, subject, action, /, **answers):
        return self.send(url(subject, action), **{"sure": "on", **answers})

    def find(self, kind, **query):
        """The ids in a list."""
        response = self.get(list_url(kind, **query))
        assert response.status_code == 200
        return {row.pk for row in response.context["cl"].result_list}


def match(*args, **terms):
    return Match.objects.get(id=stored.deal(*args, **terms).info.id)


def one_of_each(name="Zoé"):
    """A row for every admin, with this text wherever a person's text goes."""
    live = match("chabyrinthe", sandbox=None)
    live.seats.update(name=name)
    Player.objects.filter(seats__match=live).update(name=name)
    player, rival = Player.objects.filter(seats__match=live)
    app = App.objects.create(name=name, webhook_url="http://127.0.0.1:9/")
    unique = live.id[:8]
    cup = tournaments.create(player, NewTournament(name="Cup", game=live.game, format="swiss"))
    for entrant in (player, rival):
        tournaments.join(entrant, cup.code)
    Tournament.objects.filter(id=cup.id).update(name=name)
    return SimpleNamespace(
        tournament=Tournament.objects.get(id=cup.id),
        match=live,
        lobby=Lobby.objects.get(id=live.lobby),
        daily=deals.deal_of(live.game, today()),
        player=player,
        report=accounts.report(rival, player.id, "cheating", live.id),
        app=app,
        delivery=Delivery.objects.create(
            app=app,
            player=player,
            type="your_turn",
            match=live.id,
            version=0,
            status="failed",
            due_at=None,
            error=name,
        ),
        deck=Deck.objects.create(game=live.game, slug=unique, name=name, cards=live.cards),
        word=WordCorrection.objects.create(kind="add", word=unique, reason=name),
        dispute=WordDispute.objects.create(player=player, kind="add", word="zoegle"),
        filtered=FilteredWord.objects.create(word=unique + name),
        entry=AuditEntry.objects.create(
            who=name, action="pause", kind="games.match", subject=live.id, what=name, why=name
        ),
        user=User.objects.create(username=unique + name),
        group=Group.objects.create(name=unique + name),
    )
