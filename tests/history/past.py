"""A service with a long past: one small story, played for real and then copied in SQL.

Every row that the story leaves is copied, whatever its table, under new keys and at earlier times.
"""

from datetime import date, timedelta
from random import Random

from django.apps import apps
from django.db import connection, transaction
from django.db.models import CharField, DateField, DateTimeField, F

from accounts import verbs as accounts
from api_schema.wire import new_id, now
from console.models import AuditEntry
from games import ranks
from games.history import packing
from games.models import Match, Rating, WordDispute
from games.rules.registry import GAMES
from lobbies import verbs as lobbies
from lobbies.models import DailyAttempt, DailyDeal, Entrant, Pairing, Tournament
from players import name_index
from players.models import App, Player
from runtime.sqlite import statistics
from tests.support.people import Caller, beat, befriend

MATCHES_A_STORY = 4
# Tables that do not grow with a service's history, and why.
BOUNDED = {
    "an operator writes them": "auth_group auth_group_permissions auth_permission auth_user "
    "auth_user_groups auth_user_user_permissions django_content_type django_session games_deck "
    "games_errata games_wordcorrection otp_totp_totpdevice players_app players_filteredword "
    "players_provider players_pushcredentials",
    "a row or two a day": "games_seal lobbies_dailydeal",
    "one row for each rating that there can be": "games_rung",
    "who is connected now": "games_pulse lobbies_following lobbies_node lobbies_presence "
    "runtime_probe",
    "a task deletes the old rows": "console_submission lobbies_ticket players_delivery "
    "players_mention players_notice players_receipt",
}
_A_DAY = date(2020, 1, 1)
_LATEST = timedelta(days=40)
_APART = timedelta(minutes=5)


def growing():
    bounded = " ".join(BOUNDED.values()).split()
    models = apps.get_models(include_auto_created=True)
    return [one for one in models if not one._meta.proxy and one._meta.db_table not in bounded]


def story():
    """Two friends play and fall out, and a guest comes twice. Gives the rows that they leave."""
    models = [*growing(), DailyDeal]
    before = {model: _keys(model) for model in models}
    zoe, leo = Caller("Zoé", registered=True), Caller("Léo", registered=True)
    Player.objects.filter(id=Caller("Invité").id).update(created_at=now() - timedelta(days=2))
    befriend(zoe, leo)
    games = [*GAMES] * MATCHES_A_STORY
    played = [beat(zoe, leo, game=game, rated=True) for game in games[:MATCHES_A_STORY]]
    for match in Match.objects.filter(id__in=played):
        lobbies.close(match.lobby)
        packing.pack(match.id)
    _occasions(zoe.player, leo.player, played)
    app = App.objects.get_or_create(name="Matou", webhook_url="")[0]
    zoe.post("/me/devices", app=app.id, token=new_id())
    zoe.player.identities.create(issuer="https://example.org", subject=new_id(), app=app)
    zoe.player.emails.create(confirmed=True, key=new_id())
    accounts.block(zoe.player, leo.id)
    accounts.settle(accounts.report(zoe.player, leo.id, "other", played[0]).id, upheld=False)
    WordDispute.objects.create(player=zoe.player, kind="add", word="miaou", status="dismissed")
    AuditEntry.objects.create(who="ada", kind="games.match", subject=played[0], why="Asked")
    while name_index.index_some() or ranks.count_some():
        pass
    new = {model: _keys(model) - old for model, old in before.items()}
    return [row for model in models for row in model.objects.filter(pk__in=new[model])]


def _keys(model):
    return set(model.objects.order_by().values_list("pk", flat=True))


def _occasions(zoe, leo, played):
    match = Match.objects.get(id=played[0])
    terms = {"seats": 2, "options": {}, "deck": match.deck, "cards": {}, "bot_due_at": None}
    day = _A_DAY + timedelta(DailyDeal.objects.filter(day__gte=_A_DAY).count())
    deal = DailyDeal.objects.create(game=match.game, day=day, **terms)
    DailyAttempt.objects.create(
        deal=deal, player=zoe, ranked=True, match=match, verdict="won", merit=1
    )
    terms = {"game": match.game, "format": "swiss", "options": {}, "turn_seconds": 0, "round": 1}
    tournament = Tournament.objects.create(
        code=new_id()[:8], name="Cup", organiser=zoe, status="finished", ended_at=now(), **terms
    )
    first, second = (
        Entrant.objects.create(tournament=tournament, player=one) for one in (zoe, leo)
    )
    table = {"round": 1, "table": 1, "first": first, "second": second, "first_halves": 2}
    Pairing.objects.create(tournament=tournament, match_id=played[1], result="played", **table)


def age(rows, by):
    """Move every time in these rows back."""
    for row in rows:
        times = [one.name for one in row._meta.concrete_fields if isinstance(one, DateTimeField)]
        if times:
            type(row).objects.filter(pk=row.pk).update(**{name: F(name) - by for name in times})


class Past:
    """Copies of some rows, each further back in time."""

    def __init__(self, rows, decimals=2):
        """With fewer decimals to a rating, the rungs are as full as on a larger service."""
        self.rows, self.stories, self._decimals = rows, 0, decimals
        self._numbers = {_name(row): number for number, row in enumerate(self.rows, 1)}
        self._ids = {row.pk: self._numbers[_name(row)] for row in self.rows if _is_id(row.pk)}

    def grow_to(self, stories):
        luck = Random(stories)
        numbers = range(self.stories + 1, stories + 1)
        tags = sorted(f"{luck.getrandbits(64):016x}" for _ in numbers)
        copies = [
            (n, tag, (_LATEST + n * _APART).total_seconds(), self._skill(luck))
            for n, tag in zip(numbers, tags, strict=True)
        ]
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(
                "CREATE TEMPORARY TABLE copies (n bigint, tag text, age integer, skill float)"
            )
            cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s)", copies)
            for row in self.rows:
                cursor.execute(self._copying(row), [row.pk])
            cursor.execute("DROP TABLE copies")
            cursor.execute("DELETE FROM games_rung")
            cursor.execute(
                "INSERT INTO games_rung (game, rating, players) SELECT game, counted, COUNT(*) "
                "FROM games_rating WHERE counted IS NOT NULL GROUP BY game, counted"
            )
        self.stories = stories
        if connection.vendor == "sqlite":
            statistics.gather()
        else:
            connection.cursor().execute("ANALYZE")

    def _skill(self, luck):
        return round(luck.gauss(15, 6), self._decimals)

    def _copying(self, row):
        meta = row._meta
        values = {field.column: self._value(row, field) for field in meta.concrete_fields}
        if meta.pk.auto_created and not _is_referred_to(meta):
            del values[meta.pk.column]
        names = ", ".join(f'"{column}"' for column in values)
        return (
            f"INSERT INTO {meta.db_table} ({names}) SELECT {', '.join(values.values())} "
            f'FROM {meta.db_table} AS original CROSS JOIN copies WHERE "{meta.pk.column}" = %s'
        )

    def _value(self, row, field):
        value, same = getattr(row, field.attname), f'original."{field.column}"'
        owner = field.related_model or (field.primary_key and type(row))
        if _is_id(value) and value in self._ids:
            # The number first: matches that are played together do not lie together in an index.
            return f"'{self._ids[value]:08x}' || tag"
        if owner and (owner, value) in self._numbers:
            # Below zero, where no sequence goes.
            return f"-(n * {len(self.rows)} + {self._numbers[owner, value]})"
        if isinstance(field, DateTimeField):
            if connection.vendor == "sqlite":
                return f"datetime({same}, -age || ' seconds')"
            return f"{same} - age * interval '1 second'"
        if isinstance(field, DateField):
            on_sqlite = connection.vendor == "sqlite"
            return f"date({same}, -n || ' days')" if on_sqlite else f"{same} - n::integer"
        if isinstance(field, CharField) and value and _tells_rows_apart(field):
            return f"substr(n || '-' || {self._numbers[_name(row)]} || tag, 1, {field.max_length})"
        # The losers all keep one rating, as those who have played one match do.
        if isinstance(row, Rating) and row.wins and field.name in ("rating", "counted"):
            return "skill"
        return same


def _name(row):
    return type(row), row.pk


def _is_id(value):
    return isinstance(value, str) and len(value) == len(new_id())


def _is_referred_to(meta):
    return any(
        one.auto_created and not one.concrete for one in meta.get_fields(include_hidden=True)
    )


def _tells_rows_apart(field):
    return field.unique or field.name in ("code", "friend_code", "key", "subject", "token")
