"""The short lists that several pages show."""

from django.db.models import QuerySet

from console.markup import Table, anchor, badge, game_name, link, list_url, listed, name, when
from console.models import AuditEntry
from games.models import Match, Seat
from lobbies.models import Member
from players.models import Delivery, Report

SHOWN = 8


def sitter(who: Seat | Member) -> str:
    shown = link("players.player", who.player_id, who.name)
    return listed([shown, f"({who.bot} bot)"], " ") if who.bot else shown


def subject(entry: AuditEntry) -> str:
    label = f"{entry.kind.partition('.')[2]} {entry.subject}"
    return link(entry.kind, entry.subject, label)


def webhook_status(delivery: Delivery) -> str:
    retrying = delivery.status == Delivery.Status.PENDING and delivery.error
    return badge("retrying" if retrying else delivery.status)


def matches(title: str, found: QuerySet[Match], **query: str) -> Table:
    latest = found.only("game", "status", "started_at").order_by("-started_at")
    rows = [
        [
            link("games.match", match.id, game_name(match.game)),
            listed(map(sitter, match.seats.all())),
            badge(match.status),
            when(match.started_at),
        ]
        for match in latest.prefetch_related("seats")[:SHOWN]
    ]
    heads = ["Match", "Players", "Status", "Started"]
    return Table(title, heads, rows, list_url("games.match", **query))


def reports(title: str, found: QuerySet[Report], **query: str) -> Table:
    rows = [
        [
            link("players.report", report.id, report.get_reason_display()),
            link("players.player", report.player_id, report.name),
            badge(report.status),
            when(report.created_at),
        ]
        for report in found.order_by("-created_at")[:SHOWN]
    ]
    heads = ["Report", "About", "Status", "Made"]
    return Table(title, heads, rows, list_url("players.report", **query))


def webhooks(title: str, found: QuerySet[Delivery], **query: str) -> Table:
    rows = [
        [
            link("players.delivery", delivery.id, delivery.type),
            link("players.app", delivery.app_id, delivery.app.name),
            webhook_status(delivery),
            delivery.error,
            when(delivery.created_at),
        ]
        for delivery in found.select_related("app").order_by("-created_at")[:SHOWN]
    ]
    heads = ["Webhook", "App", "Status", "Error", "Made"]
    return Table(title, heads, rows, list_url("players.delivery", **query))


def audit(title: str, found: QuerySet[AuditEntry], **query: str) -> Table:
    rows = [
        [
            when(entry.at),
            anchor(list_url("console.auditentry", q=entry.who), entry.who),
            *([] if query else [subject(entry)]),
            entry.what,
            name(entry.why),
        ]
        for entry in found.order_by("-id")[:SHOWN]
    ]
    heads = ["When", "Who", *([] if query else ["Subject"]), "What", "Why"]
    return Table(title, heads, rows, list_url("console.auditentry", **query))
