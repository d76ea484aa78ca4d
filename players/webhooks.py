"""Webhooks: what they say, and how they are signed and sent, as Standard Webhooks has it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple, get_args

from django.db.models import F
from msgspec import Meta
from standardwebhooks.webhooks import Webhook as Signer

from api_schema.base import Wire
from api_schema.wire import encode, now
from players import notices, outbox
from players.models import App, Delivery, Device
from players.models.apps import new_secret
from players.notices import MoveNoticeType
from players.outbox import Attempt, Result, Skip
from players.sender import HttpDestination, retry_after, skim

OLD_SECRET_SIGNS = timedelta(days=1)
# By these a receiver says that it has too much to do, so all of its webhooks wait.
_OVERLOADED = (429, 502, 504)
_SHORTEST_THROTTLE = 1


class WebhookDevice(Wire, frozen=True):
    """A device to push to, as the player registered it."""

    id: str
    token: str
    platform: str | None
    language: str


class WebhookData(Wire, frozen=True):
    """Whom to tell, and about which version of which match."""

    player: str
    match: str
    game: str
    version: int
    deadline: datetime | None
    devices: list[WebhookDevice]


class Webhook(Wire, frozen=True):
    """The body of a webhook."""

    type: Annotated[
        str, Meta(description="An open string: `match_started`, `your_turn` or `match_ended`.")
    ]
    timestamp: Annotated[datetime, Meta(description="When it happened, not when it was sent.")]
    data: WebhookData


class NoticeWebhookData(Wire, frozen=True):
    """Whom to tell, and about what. An id that does not apply to the type is null."""

    player: str
    by: Annotated[str, Meta(description="The player who caused it.")] | None
    lobby: str | None
    match: str | None
    game: str | None
    deadline: datetime | None
    devices: list[WebhookDevice]
    tournament: str | None


class NoticeWebhook(Wire, frozen=True):
    """The body of a webhook whose type the app has listed in `notices`."""

    type: Annotated[
        str,
        Meta(
            description="An open string: `invited`, `invitation_declined`, `player_joined`, "
            "`rematch_offered`, `friend_request`, `turn_reminder` or `tournament_ended`."
        ),
    ]
    timestamp: Annotated[datetime, Meta(description="When it happened, not when it was sent.")]
    data: NoticeWebhookData


class Audience(NamedTuple):
    app: App
    devices: list[Device]


class Webhooks(HttpDestination):
    def is_open(self) -> bool:
        self._app = outbox.listening_apps().filter(id=self.queue.app or "").first()
        return bool(self._app)

    def prepare(self, deliveries: list[Delivery]) -> Iterator[Attempt | Skip]:
        app = self._app
        assert app, "the queue is open"
        players = {delivery.player_id for delivery in deliveries}
        devices: defaultdict[str | None, list[Device]] = defaultdict(list)
        # By player alone: given the app too, SQLite may choose to walk all of that app's devices.
        for device in Device.objects.filter(player__in=players, player__banned_at=None):
            if device.app_id == app.id and not device.service:
                devices[device.player_id].append(device)
        unwanted = notices.unwanted(deliveries)
        for one in deliveries:
            if reason := unwanted.get(one.id):
                yield Skip(one, reason)
            elif not app.webhook_url:
                yield Skip(one, "The app no longer has a webhook URL")
            elif not devices[one.player_id]:
                yield Skip(one, "The player has no device left under the app")
            else:
                yield Attempt(one, Audience(app, devices[one.player_id]))

    async def send(self, attempt: Attempt) -> Result:
        headers, body = compose(attempt)
        url = attempt.content.app.webhook_url
        async with self.client.stream("POST", url, content=body, headers=headers) as answer:
            await skim(answer)
        if answer.is_success:
            return Result(attempt)
        status = answer.status_code
        return Result(attempt, f"HTTP {status}", status, retry_after(answer), final=status == 410)

    def settled(self, result: Result) -> None:
        """What Standard Webhooks asks a sender to do about the endpoint as a whole."""
        was, status = result.attempt.content.app, result.http_status
        # Unless an admin has given the app another URL since.
        app = App.objects.filter(id=was.id, webhook_url=was.webhook_url)
        if status == 410:
            app.update(enabled=False, gone_at=now())
        elif status in _OVERLOADED or (status == 503 and result.retry_after):
            until = outbox.after(max(result.retry_after, _SHORTEST_THROTTLE))
            app.exclude(paused_until__gt=until).update(paused_until=until)


def compose(attempt: Attempt) -> tuple[dict[str, str], bytes]:
    """The headers and the body of one attempt."""
    delivery, (app, devices), at = *attempt, now()
    body = encode(_body(delivery, devices))
    secrets = [app.secret]
    if app.rotated_at and at < app.rotated_at + OLD_SECRET_SIGNS:
        secrets.append(app.old_secret)
    signatures = (Signer(one).sign(delivery.webhook_id, at, body.decode()) for one in secrets)
    headers = {
        "content-type": "application/json",
        "user-agent": "Tablee",
        "webhook-id": delivery.webhook_id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    return headers, body


def _body(one: Delivery, devices: list[Device]) -> Webhook | NoticeWebhook:
    assert one.player_id, "a notice is for a player"
    shown = [WebhookDevice(to.id, to.token, to.platform or None, to.language) for to in devices]
    if one.type in get_args(MoveNoticeType):
        data = WebhookData(one.player_id, one.match, one.game, one.version, one.deadline, shown)
        return Webhook(one.type, one.created_at, data)
    about = one.lobby or None, one.match or None, one.game or None, one.deadline
    return NoticeWebhook(
        one.type,
        one.created_at,
        NoticeWebhookData(one.player_id, one.by_id, *about, shown, one.tournament),
    )


def rotate_secret(app_id: str) -> str:
    """Gives the new secret. The old one signs too for a day, while the receiver is updated."""
    secret = new_secret()
    App.objects.filter(id=app_id).update(old_secret=F("secret"), secret=secret, rotated_at=now())
    return secret
