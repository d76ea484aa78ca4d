"""Apps, and the webhooks sent to them."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from api_schema.base import Text
from api_schema.problems import FORBIDDEN
from console import audit, search, states, tables
from console.deeds import Answers, Deed
from console.desks import Desk, WatchDesk
from console.listing import choice, equal
from console.markup import NOTHING, Facts, badge, code, link, when
from players import outbox, webhooks
from players.models import App, Delivery

RESENT_AT_ONCE = 500
_JUST_ROTATED = Text(
    "The secret has been rotated since this page was opened. Go back to the app to do it again.",
    "Le secret a changé depuis l’ouverture de cette page. Revenez à l’application.",
)


def _last_rotation(app: App) -> str:
    return str(app.rotated_at)


def _rotate(app: App, answers: Answers) -> str:
    # Reloading the page that shows the secret would otherwise retire the one still in use.
    if answers["after"] != _last_rotation(App.objects.select_for_update().get(id=app.id)):
        raise FORBIDDEN(_JUST_ROTATED)
    app.secret = webhooks.rotate_secret(app.id)
    return "Rotated the secret."


def _credentials(app: App) -> Facts:
    return {"App id, which is public": app.id, "Secret, which signs its webhooks": app.secret}


def _failed(app: App) -> QuerySet[Delivery]:
    return app.deliveries.filter(status=Delivery.Status.FAILED)


def _resend_failed(app: App, answers: Answers) -> str:
    ids = _failed(app).order_by("-created_at").values_list("id", flat=True)[:RESENT_AT_ONCE]
    for id in ids:
        outbox.resend(id)
    return f"Queued the app's failed webhooks again: {len(ids)}."


def _resend(delivery: Delivery, answers: Answers) -> str:
    outbox.resend(delivery.id)
    waiting = "" if delivery.app.enabled else " It will wait until its app is enabled."
    return f"Queued the webhook again.{waiting}"


class AppForm(forms.ModelForm):  # type: ignore[type-arg]
    why = audit.why_field()

    class Meta:
        model = App
        fields = ["name", "webhook_url", "enabled"]


@admin.register(App)
class AppDesk(Desk):
    heading = "Apps"
    form = AppForm
    deeds = [
        Deed(
            "resend",
            "Send failed webhooks again",
            f"Those that ran out of retries are sent now, the latest {RESENT_AT_ONCE} at most.",
            _resend_failed,
            applies=lambda app: _failed(app).exists(),
            permission="players.change_delivery",
        ),
        Deed(
            "rotate",
            "Rotate the secret",
            "You are shown a new secret, once. The present one signs webhooks too for one more "
            "day, or until the next rotation.",
            _rotate,
            fields=lambda app: {
                "after": forms.CharField(widget=forms.HiddenInput, initial=_last_rotation(app))
            },
            destroys=True,
            reveals=_credentials,
        ),
    ]
    list_display = ["name", "app_id", "host", "standing", "rotated"]
    ordering = ["name"]
    search_fields = ["name", "=id"]

    def get_fields(self, request: HttpRequest, obj: App | None = None) -> Any:
        fixed = self.get_readonly_fields(request, obj)
        return [*fixed, *(one for one in super().get_fields(request, obj) if one not in fixed)]

    def get_readonly_fields(self, request: HttpRequest, obj: App | None = None) -> list[str]:
        return ["app_id", "rotated"] if obj else []

    def app_id(self, app: App) -> str:
        return code(app.id)

    def host(self, app: App) -> str:
        return urlsplit(app.webhook_url).hostname or NOTHING

    @admin.display(description="status")
    def standing(self, app: App) -> str:
        return badge("enabled" if app.enabled else "disabled")

    @admin.display(description="secret made")
    def rotated(self, app: App) -> str:
        return when(app.rotated_at or app.created_at)

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        # Only what the form holds, or it could write an old secret over one just rotated.
        obj.save(update_fields=AppForm.Meta.fields if change else None)

    def response_add(
        self, request: HttpRequest, obj: App, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.reveal(request, obj, _credentials(obj))


_STATUSES = {"failing": states.FAILING_WEBHOOK, **equal("status", Delivery.Status.values)}


@admin.register(Delivery)
class WebhookDesk(WatchDesk):
    heading = "Webhooks"
    deeds = [
        Deed(
            "resend",
            "Send again",
            "It is sent now, under the same id, with a full set of retries.",
            _resend,
            applies=lambda delivery: delivery.error and delivery.status in ("failed", "pending"),
        )
    ]
    list_display = ["type", "to", "standing", "attempts", "error", "made"]
    list_filter = [choice("status", _STATUSES)]
    ordering = ["-id"]
    search_fields = ["match"]
    search_help_text = "An app's name, a webhook-id, or the id of an app, match or player."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        return super().get_queryset(request).prefetch_related("app")

    def found(self, request: HttpRequest, typed: str) -> Q:
        if typed.startswith("msg_") and (number := typed.rpartition("_")[2][:18]).isdecimal():
            return Q(id=int(number))
        id = search.id_in(typed)
        apps = App.objects.filter(Q(id=id) | Q(name__icontains=typed)).values_list("id", flat=True)
        return Q(app__in=list(apps)) | Q(match=id) | Q(player=id)

    @admin.display(description="app")
    def to(self, delivery: Delivery) -> str:
        return link("players.app", delivery.app_id, delivery.app.name)

    @admin.display(description="status")
    def standing(self, delivery: Delivery) -> str:
        return tables.webhook_status(delivery)

    def made(self, delivery: Delivery) -> str:
        return when(delivery.created_at)

    def title_of(self, delivery: Delivery) -> str:
        return f"Webhook {delivery.id}: {delivery.type}"

    def facts(self, request: HttpRequest, delivery: Delivery) -> Facts:
        return {
            "Status": self.standing(delivery),
            "App": self.to(delivery),
            "Latest error": delivery.error or NOTHING,
            "Attempts": delivery.attempts,
            "Made": when(delivery.created_at),
            "Tried": when(delivery.tried_at),
            "Next attempt": when(delivery.due_at),
            "Player": link("players.player", delivery.player_id),
            "Match": link("games.match", delivery.match),
            "Id": code(delivery.webhook_id),
        }
