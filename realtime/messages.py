"""What is said on the socket."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from api_schema.base import Wire
from api_schema.wire import MAX_KEY, After, Id, Version
from games.wire import AnyAction, AnyFrame, Stamp
from lobbies.tournaments.wire import TournamentView
from lobbies.wire import AnyLobby
from players.wire import Profile
from realtime.emotes import EmoteId

MessageId = Annotated[str, Meta(min_length=1, max_length=MAX_KEY)] | int


class Message(Wire, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    pass


class Exchanged(Message, frozen=True, kw_only=True):
    """A client's message or its answer, which the same `id` ties together."""

    id: MessageId | None = None


class AuthMessage(Exchanged, frozen=True, kw_only=True, tag="auth"):
    """The first message, within 10 s."""

    token: str
    language: (
        Annotated[str, Meta(max_length=100, description="Overrides `Accept-Language`.")] | None
    ) = None
    app: Annotated[str, Meta(description="The app's id, as in `App-Id`.")] | None = None
    app_version: Annotated[str, Meta(description="As in `App-Version`.")] | None = None


class SubscribeMessage(Exchanged, frozen=True, kw_only=True, tag="subscribe"):
    """Follow a match, a lobby, a tournament or the home screen. `after` resumes a match."""

    match: Id | None = None
    lobby: Id | None = None
    after: After | None = None
    stamp: Stamp | None = None
    presence: Annotated[bool, Meta(description="Send `presence` messages about it too.")] = False
    home: bool = False
    tournament: Id | None = None


class UnsubscribeMessage(Exchanged, frozen=True, kw_only=True, tag="unsubscribe"):
    """Stop following a match, a lobby, a tournament or the home screen."""

    match: Id | None = None
    lobby: Id | None = None
    home: bool = False
    tournament: Id | None = None


class PingMessage(Exchanged, frozen=True, kw_only=True, tag="ping"):
    """Check the connection, and read the server's clock."""


class MoveMessage(Exchanged, frozen=True, kw_only=True, tag="move"):
    """Play an action. `id` is its idempotency key, shared with HTTP."""

    match: Id
    version: Version
    action: AnyAction
    stamp: Stamp | None = None


class EmoteMessage(Exchanged, frozen=True, kw_only=True, tag="emote"):
    """Show an emote to those who follow the match. Seated players only."""

    match: Id
    emote: EmoteId


class ReadyMessage(Exchanged, frozen=True, kw_only=True, tag="ready"):
    """The token was accepted."""

    player: Profile


class SubscribedMessage(Exchanged, frozen=True, kw_only=True, tag="subscribed"):
    """The match is followed. `version` and `deadline` are its current ones."""

    match: str
    version: int
    deadline: datetime | None


class HomeSubscribedMessage(Exchanged, frozen=True, kw_only=True, tag="home_subscribed"):
    """The home screen is followed. Read `GET /me/home` now, and no change will be missed."""


class UnsubscribedMessage(Exchanged, frozen=True, kw_only=True, tag="unsubscribed"):
    """Nothing more will be sent about this match, lobby or tournament, or about the home screen."""

    match: str | None = None
    lobby: str | None = None
    home: bool | None = None
    tournament: str | None = None


class PongMessage(Exchanged, frozen=True, kw_only=True, tag="pong"):
    """The answer to a ping."""

    server_time: datetime


class AckMessage(Exchanged, frozen=True, kw_only=True, tag="ack"):
    """The move is stored, as this version. Its frame may come before or after this."""

    match: str
    version: int


class EmoteSentMessage(Exchanged, frozen=True, kw_only=True, tag="emote_sent"):
    """The emote is on its way."""

    match: str


class ErrorMessage(Exchanged, frozen=True, kw_only=True, tag="error"):
    """A refusal, with the REST API's codes. If it names what was followed, access to it is lost."""

    code: Annotated[str, Meta(description="An open string.")]
    detail: str
    field: Annotated[str, Meta(description="With `invalid`: what could not be read.")] | None = None
    frame: AnyFrame | None = None
    words: Annotated[list[str], Meta(description="With `same_family`: the two words.")] | None = (
        None
    )
    store_url: (
        Annotated[str, Meta(description="With `upgrade_required`: where to update.")] | None
    ) = None
    retry_after: Annotated[int, Meta(description="Seconds to wait before a retry.")] | None = None
    match: str | None = None
    lobby: str | None = None
    tournament: str | None = None


class FrameMessage(Message, frozen=True, kw_only=True, tag="frame"):
    """The next version of a followed match: in order, with no gap and none twice."""

    frame: AnyFrame


class RewoundMessage(Message, frozen=True, kw_only=True, tag="rewound"):
    """The server lost the match's last moves. Draw the next frame, whatever its version."""

    match: str
    version: Annotated[int, Meta(description="The current version: that of the next frame.")]


class LobbyMessage(Exchanged, frozen=True, kw_only=True, tag="lobby"):
    """A followed lobby, as it is now."""

    lobby: AnyLobby


class TournamentMessage(Exchanged, frozen=True, kw_only=True, tag="tournament"):
    """A followed tournament, as it is now. Only its organiser is sent more than 50 rows a list."""

    tournament: TournamentView


class HomeChangedMessage(Message, frozen=True, kw_only=True, tag="home_changed"):
    """`GET /me/home` has a new answer."""


class DeadlineMessage(Message, frozen=True, kw_only=True, tag="deadline"):
    """After an outage, the deadline of a version that was already sent is now later."""

    match: str
    version: int
    deadline: datetime


class PresenceMessage(Message, frozen=True, kw_only=True, tag="presence"):
    """Who is connected at a match or a lobby, now and at each change, if the subscribe asked."""

    match: str | None = None
    lobby: str | None = None
    connected: Annotated[list[str], Meta(description="Players' ids. Bots are never listed.")]


class EmotedMessage(Message, frozen=True, kw_only=True, tag="emoted"):
    """A player of a followed match sent an emote."""

    match: str
    seat: int
    player: str
    emote: Annotated[str, Meta(description="An open string: an `id` from `GET /emotes`.")]


class HintTakenMessage(Message, frozen=True, kw_only=True, tag="hint_taken"):
    """The seat to move of a followed match took a hint. The next frame's `seats` say so too."""

    match: str
    version: int
    seat: int
    hints: Annotated[int, Meta(description="How many the seat has now taken.")]


class NoticeMessage(Message, frozen=True, kw_only=True):
    match: str


class MatchStartedMessage(NoticeMessage, frozen=True, kw_only=True, tag="match_started"):
    """The player has a seat in a new match, which this socket does not follow."""


class YourTurnMessage(NoticeMessage, frozen=True, kw_only=True, tag="your_turn"):
    """A match that this socket does not follow waits for the player."""


class MatchEndedMessage(NoticeMessage, frozen=True, kw_only=True, tag="match_ended"):
    """One of the player's matches, which this socket does not follow, has ended."""


class LobbyNoticeMessage(Message, frozen=True, kw_only=True):
    by: Annotated[str, Meta(description="The id of the player who did it.")]
    lobby: str
    game: str | None = None


class InvitedMessage(LobbyNoticeMessage, frozen=True, kw_only=True, tag="invited"):
    """A seat is kept for the player in a lobby."""


class InvitationDeclinedMessage(
    LobbyNoticeMessage, frozen=True, kw_only=True, tag="invitation_declined"
):
    """Someone has declined an invitation to the player's lobby."""


class PlayerJoinedMessage(LobbyNoticeMessage, frozen=True, kw_only=True, tag="player_joined"):
    """Someone has joined the player's lobby."""


class RematchOfferedMessage(LobbyNoticeMessage, frozen=True, kw_only=True, tag="rematch_offered"):
    """Someone is ready to play again in the player's lobby."""

    match: Annotated[str, Meta(description="The match that has ended.")] | None = None


class FriendRequestMessage(Message, frozen=True, kw_only=True, tag="friend_request"):
    """Someone asks to be the player's friend."""

    by: Annotated[str, Meta(description="The id of the player who asks.")]


class TurnReminderMessage(NoticeMessage, frozen=True, kw_only=True, tag="turn_reminder"):
    """The player's turn in a slow match will soon run out."""

    game: str
    deadline: datetime


class TournamentEndedMessage(Message, frozen=True, kw_only=True, tag="tournament_ended"):
    """A tournament that the player organises or has entered has finished, or was cancelled."""

    tournament: str


class HeartbeatMessage(Message, frozen=True, kw_only=True, tag="heartbeat"):
    """Sent every 20 s. A socket that misses two is dead: open another."""

    versions: Annotated[dict[str, int], Meta(description="By id, for each followed match.")]


NOTICES: dict[str, type[NoticeMessage]] = {
    "match_started": MatchStartedMessage,
    "your_turn": YourTurnMessage,
    "match_ended": MatchEndedMessage,
}
OtherNotice = (
    InvitedMessage
    | InvitationDeclinedMessage
    | PlayerJoinedMessage
    | RematchOfferedMessage
    | FriendRequestMessage
    | TurnReminderMessage
    | TournamentEndedMessage
)

ClientMessage = (
    AuthMessage | SubscribeMessage | UnsubscribeMessage | PingMessage | MoveMessage | EmoteMessage
)
ServerMessage = (
    ReadyMessage
    | SubscribedMessage
    | HomeSubscribedMessage
    | UnsubscribedMessage
    | PongMessage
    | AckMessage
    | ErrorMessage
    | FrameMessage
    | RewoundMessage
    | LobbyMessage
    | TournamentMessage
    | HomeChangedMessage
    | DeadlineMessage
    | PresenceMessage
    | EmoteSentMessage
    | EmotedMessage
    | HintTakenMessage
    | MatchStartedMessage
    | YourTurnMessage
    | MatchEndedMessage
    | OtherNotice
    | HeartbeatMessage
)
