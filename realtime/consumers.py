"""The listening end of one socket: it reads each message, and calls the verb or the feed."""

import asyncio
import logging
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from api_schema.base import Invalid, Problem, Text
from api_schema.problems import SERVER_ERROR, UNAUTHENTICATED, UNAVAILABLE, language_of
from api_schema.reading import convert, message_id, read_json
from api_schema.wire import encode, now
from games.verbs.playing import Request
from players import limits, tokens
from players.client_apps import calling
from players.models import Token
from players.wire import Profile
from realtime import emotes, moves, subscriptions
from realtime import messages as m
from realtime.connection import Connection
from realtime.hub import hub
from runtime import metrics
from runtime.addresses import address_in
from runtime.asgi import SEND_AT_ONCE
from runtime.pushes import Push
from runtime.threads import in_joining_thread, in_thread
from runtime.timers import Timers

log = logging.getLogger(__name__)

AUTH_WITHIN = 10
HEARTBEAT_EVERY = 20

_AUTH_FIRST = Text(
    f"The first message must be `auth`, within {AUTH_WITHIN} s.",
    f"Le premier message doit être `auth`, dans les {AUTH_WITHIN} s.",
)
_APP_FIELDS = ("app", "app_version")
_SIGNED_IN = Text("this socket is already signed in", "cette connexion est déjà authentifiée")


class PlayerSocket(AsyncWebsocketConsumer):
    """Any origin may connect: native apps send none, and it is the token that guards a socket.

    A message sent to the group of its player, or of a match or lobby that it follows, is handled by
    the method that the message's type names, as in any consumer.
    """

    # The hub listens for all the sockets, so none needs a channel of its own.
    channel_layer_alias = ""

    async def connect(self) -> None:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        scope: Any = self.scope
        scheme = "https" if scope.get("scheme") == "wss" else "http"
        self.connection = Connection(
            self,
            language_of(headers.get(b"accept-language", "")),
            settings.PUBLIC_URL or f"{scheme}://{headers.get(b'host', 'localhost')}",
            (scope.get("extensions") or {}).get(SEND_AT_ONCE),
        )
        self.address = address_in(scope)
        # Why a sign-in that was sent has not gone through, if not for its token.
        self.put_off: Problem | None = None
        _sign_ins.set(self)
        metrics.SOCKETS.inc()
        # Not in `disconnect`, which is never called if the server cancels a consumer.
        if task := asyncio.current_task():
            task.add_done_callback(self._forget)
        await self.accept()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to a thread, to close database connections that it never opened.
        await getattr(self, get_handler_name(message))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        connection, raw = self.connection, text_data or bytes_data or ""
        if connection.closed:
            return
        try:
            if connection.player:
                limits.SOCKET_MESSAGES.spend(connection.player)
            limits.TRAFFIC.spend(self.address)
            await self._answer(convert(read_json(raw), m.ClientMessage))
        except Problem as problem:
            if connection.player:
                connection.refuse(problem, message_id(raw))
            elif problem.status in (429, 503):
                self.put_off = problem.with_traceback(None)
                connection.refuse(problem, message_id(raw))
            elif problem.status in (401, 403) or problem.extra.get("field") in _APP_FIELDS:
                connection.turn_away(problem, message_id(raw))
            else:
                connection.turn_away(UNAUTHENTICATED(problem.detail), message_id(raw))
        except Exception:
            log.exception("A socket message could not be answered")
            connection.refuse(SERVER_ERROR(), message_id(raw))

    async def socket_send(self, event: Push) -> None:
        """Pass on a message of the operator's own, as it is."""
        self.connection.say_text(encode(event["message"]).decode())

    async def match_emoted(self, event: Push) -> None:
        if self.connection.player not in event["hidden_from"]:
            self.connection.say(m.EmotedMessage(**event["emoted"]))

    async def match_hinted(self, event: Push) -> None:
        self.connection.say(m.HintTakenMessage(**event["taken"]))

    async def _answer(self, message: m.ClientMessage) -> None:
        connection, player = self.connection, self.connection.player
        match message:
            case m.AuthMessage():
                await self._sign_in(message)
            case _ if not player:
                raise UNAUTHENTICATED(_AUTH_FIRST)
            case m.MoveMessage(id=id, match=match_id, version=seen, action=action, stamp=stamp):
                limits.MOVES.spend(player)
                key = None if id is None else str(id)
                played = await moves.make(Request(player, match_id, seen, action, key, stamp))
                connection.say(m.AckMessage(id=id, match=match_id, version=played.position.version))
            case m.EmoteMessage(id=id, match=match_id):
                await in_thread(emotes.send, player, match_id, message.emote)
                connection.say(m.EmoteSentMessage(id=id, match=match_id))
            case m.PingMessage(id=id):
                connection.say(m.PongMessage(id=id, server_time=now()))
            case m.SubscribeMessage():
                await subscriptions.subscribe(connection, message)
            case m.UnsubscribeMessage():
                subscriptions.unsubscribe(connection, message)

    async def _sign_in(self, message: m.AuthMessage) -> None:
        connection = self.connection
        if connection.player:
            raise Invalid("type", _SIGNED_IN)
        if message.language:
            connection.language = language_of(message.language)
        self.put_off = UNAVAILABLE()
        token, sockets_elsewhere = await in_joining_thread(_authenticate, message)
        subscriptions.sign_in(connection, token, sockets_elsewhere)
        self.put_off = None
        _sign_ins.cancel(self)
        _heartbeats.set(connection)
        await hub.tuned()
        connection.say(m.ReadyMessage(id=message.id, player=Profile.of(token.player)))

    def _give_up(self) -> None:
        if self.put_off:
            # Not 4401, at which an app would throw a good token away.
            self.connection.hang_up(4000 + self.put_off.status, self.put_off.code)
        else:
            self.connection.turn_away(UNAUTHENTICATED(_AUTH_FIRST))

    def _forget(self, _task: object) -> None:
        metrics.SOCKETS.dec()
        _sign_ins.cancel(self)
        _heartbeats.cancel(self.connection)
        self.connection.release()


class NoSuchSocket(AsyncWebsocketConsumer):
    """Refuses the handshake. With no route at all, Channels would answer 500."""

    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


def _authenticate(message: m.AuthMessage) -> tuple[Token, int]:
    app_id, version = (message.app or "").strip(), (message.app_version or "").strip()
    if app_id:
        calling.admit(app_id, version, _APP_FIELDS)
    token = tokens.authenticate(message.token)
    calling.admit_token(token, app_id, version, _APP_FIELDS)
    return token, subscriptions.held_elsewhere(token.player_id, "sockets")


def _beat(connection: Connection) -> None:
    connection.say(m.HeartbeatMessage(versions=subscriptions.versions_sent(connection)))
    _heartbeats.set(connection)


_sign_ins = Timers(AUTH_WITHIN, PlayerSocket._give_up)
_heartbeats = Timers(HEARTBEAT_EVERY, _beat)
