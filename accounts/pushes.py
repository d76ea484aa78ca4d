"""Whether a push is still worth sending, and what it says. That takes matches and friends too."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import F, Q

from api_schema.wire import now
from games.models import Match, Seat
from lobbies.loading import invitations
from lobbies.models import Following
from players import notices, sender
from players.friends.loading import are_friends, requests
from players.models import Delivery, Device, Player, PushCredentials
from players.notice_texts import TEST_TEXT, TEST_TITLE, TEXTS, TITLES
from players.outbox import EXPIRED, LEASE, Attempt, Result, Skip
from players.push import apns, fcm, web_push
from players.push.base import Push, PushService
from players.push.verbs import TEST

# For a push that has no deadline.
LIFE = timedelta(days=7)
# Longer than it takes to find that a phone has gone without closing its socket.
SECOND_LOOK = timedelta(seconds=60)
_ABOUT_A_TURN = ("your_turn", "turn_reminder")
_IN_ORDER = 0.5
# A device and a tag: of the pushes that share them, the device shows the last to arrive.
_Place = tuple[str | None, str]


class Pushes(PushService):
    def prepare(self, deliveries: list[Delivery]) -> Iterator[Attempt | Skip]:
        stored = PushCredentials.objects.select_related("app")
        credentials = stored.filter(app=self.queue.app, service=self.queue.destination).first()
        if not credentials or credentials.app.shut:
            reason = "The app is disabled" if credentials else "The app has no credentials for it"
            yield from (Skip(one, reason) for one in deliveries)
            return
        facts = _Facts(deliveries)
        taken = facts.on_their_way()
        for one in sorted(deliveries, key=lambda one: one.id):
            if skip := facts.objection(one):
                yield skip
            elif (place := _place(one)) in taken:
                # Sent together, the earlier might arrive last and replace this one.
                yield Skip(one, wait=_IN_ORDER)
            else:
                taken.add(place)
                yield Attempt(one, facts.push(one, credentials))

    def retries(self, result: Result) -> bool:
        """An admin is waiting to see how a test went."""
        return result.attempt.delivery.type != TEST and super().retries(result)


class ApnsPushes(Pushes, apns.Apns):
    pass


class FcmPushes(Pushes, fcm.Fcm):
    pass


class WebPushes(Pushes, web_push.WebPush):
    pass


class _Facts:
    """How things stand now for some deliveries, read in a few queries."""

    def __init__(self, deliveries: list[Delivery]) -> None:
        players = {one.player_id for one in deliveries}
        devices = Device.objects.filter(player__in=players, player__banned_at=None)
        self._devices = {(one.player_id, one.id): one for one in devices}
        self._unwanted = notices.unwanted(deliveries)
        to_move = Seat.objects.filter(
            player__in=players,
            bot="",
            left=False,
            match__status="playing",
            match__board__turn=F("number"),
        )
        rows = to_move.values_list("player", "match", "match__board__deadline")
        self._turns = {(player, match): deadline for player, match, deadline in rows}
        self._badges = Counter(player for player, _ in self._turns)
        self._following = Following.among(
            Following.key_of(device.session_id, one.match)
            for one in deliveries
            if (device := self._device(one)) and device.session_id
        )
        ended = {one.match for one in deliveries if one.type == "match_ended"}
        dailies = Match.objects.filter(id__in=ended, occasion="daily")
        self._ended_dailies = set(dailies.values_list("id", flat=True))
        self._moot = _moot(deliveries)
        first = min(one.id for one in deliveries)
        later_or_recent = Q(id__gt=first) | Q(
            tried_at__gt=now() - timedelta(seconds=sender.TIMEOUT)
        )
        self._others = list(Delivery.objects.filter(later_or_recent, player__in=players))

    def on_their_way(self) -> set[_Place]:
        """The places of the pushes whose attempt, on any node, is still waiting for its answer."""
        at = now()
        return {
            _place(one)
            for one in self._others
            if one.tried_at and one.due_at == one.tried_at + LEASE and one.due_at > at
        }

    def objection(self, one: Delivery) -> Skip | None:
        device = self._device(one)
        if not device or device.service != one.destination:
            return Skip(one, "The player no longer has this device")
        if reason := self._unwanted.get(one.id):
            return Skip(one, reason)
        # Its player was there to see it end, or else it expired, in the middle of the night.
        if one.type == "match_ended" and one.match in self._ended_dailies:
            return Skip(one, "The end of a daily deal is not pushed")
        if one.id in self._moot:
            return Skip(one, "It has been answered or withdrawn")
        place = _place(one)
        later = [other for other in self._others if other.id > one.id and _place(other) == place]
        if one.type in _ABOUT_A_TURN and (
            (one.player_id, one.match) not in self._turns
            or any(other.type == "your_turn" for other in later)
        ):
            return Skip(one, "The turn is over")
        if any(other.attempts for other in later):
            return Skip(one, "A later push has replaced it")
        if self._expiry(one) <= now():
            return Skip(one, EXPIRED)
        if Following.key_of(device.session_id or "", one.match) in self._following:
            left = (one.created_at + SECOND_LOOK - now()).total_seconds()
            wait = max(left, 0) if one.type in _ABOUT_A_TURN else 0
            return Skip(one, "The device is following the match", wait)
        return None

    def push(self, one: Delivery, credentials: PushCredentials) -> Push:
        device = self._device(one)
        assert device, "there was no objection"
        ids = {"player": one.player_id, "by": one.by_id, "lobby": one.lobby, "match": one.match}
        ids["tournament"] = one.tournament
        data = {name: id for name, id in {"type": one.type, **ids, "game": one.game}.items() if id}
        title, body = _words(one, device.language)
        badge = self._badges[device.player_id]
        return Push(device, credentials, title, body, badge, _tag(one), data, self._expiry(one))

    def _device(self, one: Delivery) -> Device | None:
        return self._devices.get((one.player_id or "", one.device_id or ""))

    def _expiry(self, one: Delivery) -> datetime:
        # An outage or an admin may have given the turn more time.
        renewed = one.type in _ABOUT_A_TURN and self._turns.get((one.player_id or "", one.match))
        return renewed or one.deadline or one.created_at + LIFE


def _moot(deliveries: list[Delivery]) -> set[int]:
    """The ids of those whose invitation or friend request no longer waits for an answer."""
    invited = {one.id: (one.player_id, one.lobby) for one in deliveries if one.type == "invited"}
    asked = {
        one.id: (one.player_id, one.by_id) for one in deliveries if one.type == "friend_request"
    }
    seats = invitations().filter(lobby__in=[lobby for _, lobby in invited.values()])
    offers = requests().filter(player__in=[by for _, by in asked.values()])
    waiting = {*seats.values_list("player", "lobby"), *offers.values_list("other", "player")}
    return {id for id, pair in (invited | asked).items() if pair not in waiting}


def _tag(one: Delivery) -> str:
    return one.match or one.lobby or one.tournament or one.by_id or TEST


def _place(one: Delivery) -> _Place:
    return one.device_id, _tag(one)


def _words(one: Delivery, language: str) -> tuple[str, str]:
    if one.type == TEST:
        return TEST_TITLE.say(language), TEST_TEXT.say(language)
    title, name = TITLES[one.type].say(language), None
    if one.player_id and one.by_id and are_friends(one.player_id, one.by_id):
        name = Player.objects.filter(id=one.by_id).values_list("name", flat=True).first()
    if name:
        return title, TEXTS[one.type].say(language).replace("{name}", name)
    return title, TEXTS.get(f"{one.type}.stranger", TEXTS[one.type]).say(language)
