"""Lobbies on the wire."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta

from api_schema.base import Strict, Wire
from api_schema.wire import Id
from games.engine.position import MOST_SEATS
from games.problems import require_installed
from games.rules.base import AnyGame, Level, type_prefix
from games.rules.registry import GAMES
from games.wire import BotLevel, per_game, union
from lobbies import codes
from lobbies.models.lobbies import LONGEST_TURN, Lobby

TurnSeconds = Annotated[
    int, Meta(ge=0, le=LONGEST_TURN, description="From 5 s to 14 days, or 0 for no clock.")
]
AutoStart = Annotated[
    bool, Meta(description="The server deals as soon as all are seated and ready, rematches too.")
]
Coach = Annotated[bool, Meta(description="Players may take hints. Never in a rated lobby.")]
PresetId = Annotated[
    str, Meta(max_length=32, description="The `id` of one of the game's `presets`.")
]
Seed = Annotated[str, Meta(min_length=1, max_length=256, description="Any text.")]


class Sandbox(Strict, frozen=True, kw_only=True, omit_defaults=True):
    """A fixed deal, for tests: give `seed` or `setup`. The server must allow it."""

    seed: Seed | None = None
    setup: Any = None


class NewLobby(Strict, frozen=True, kw_only=True, tag_field="game"):
    """The terms of a new lobby. What is absent takes the game's default."""

    seats: int = 2
    options: Any = None
    turn_seconds: TurnSeconds | None = None
    public: Annotated[bool, Meta(description="Listed, and open to spectators.")] = False
    rated: Annotated[
        bool,
        Meta(
            description="For registered players, on the default deck, with the "
            "default options or a `rated` preset."
        ),
    ] = False
    deck: Annotated[str, Meta(max_length=80, description="A deck's `id`.")] | None = None
    sandbox: Sandbox | None = None
    auto_start: AutoStart = False
    preset: PresetId | None = None
    invite: Annotated[
        tuple[Id, ...],
        Meta(max_length=MOST_SEATS, description="Friends or past opponents. Their seats are kept."),
    ] = ()
    coach: Coach = False

    @property
    def game(self) -> type[AnyGame]:
        return GAMES[str(self.__struct_config__.tag)]


def _new_lobby_fields(game: type[AnyGame]) -> list[Any]:
    sandbox = msgspec.defstruct(
        f"{type_prefix(game)}Sandbox",
        [("setup", game.types.setup | None, None)],
        bases=(Sandbox,),
        module=__name__,
        namespace={"__doc__": Sandbox.__doc__},
        frozen=True,
        kw_only=True,
    )
    return [
        ("seats", Annotated[int, Meta(ge=game.min_seats, le=game.max_seats)], 2),
        ("options", game.types.options | None, None),
        ("sandbox", sandbox | None, None),
    ]


class LobbyMember(Wire, frozen=True):
    """A player or a bot in a lobby."""

    id: Annotated[str, Meta(description="The member's id, which is not the player's.")]
    player: str | None
    name: str
    bot: BotLevel | None
    ready: bool


class Invitee(Wire, frozen=True):
    """A player who was invited, and has not joined."""

    player: str
    name: str
    status: Annotated[
        str, Meta(description="An open string: `pending`, which keeps a seat, or `declined`.")
    ]


class LobbyView(Wire, frozen=True, kw_only=True, tag_field="game"):
    """A table and who sits at it, from one match to the next."""

    id: str
    code: Annotated[str, Meta(description="The invite code.")]
    status: Annotated[str, Meta(description="An open string: `open`, `playing` or `closed`.")]
    seats: int
    host: Annotated[str, Meta(description="A player's id.")] | None
    version: Annotated[int, Meta(description="Higher after each change.")]
    members: Annotated[list[LobbyMember], Meta(description="In joining order.")]
    invited: Annotated[list[Invitee], Meta(description="Empty from the first match on.")]
    options: Any
    deck: str
    turn_seconds: TurnSeconds
    public: bool
    rated: bool
    coach: Coach
    sandbox: bool
    invite_url: str
    match: Annotated[str, Meta(description="The id of the latest match.")] | None
    created_at: datetime
    auto_start: AutoStart
    start_refused: (
        Annotated[str, Meta(description="An error's `code`: why `auto_start` could not deal.")]
        | None
    )
    open_until: (
        Annotated[datetime, Meta(description="When an admin's lobby, which has no host, closes.")]
        | None
    )
    preset: Annotated[str, Meta(description="The preset that has just these options.")] | None


NEW_LOBBIES = per_game(NewLobby, "New{}Lobby", _new_lobby_fields)
LOBBIES = per_game(LobbyView, "{}Lobby", lambda game: [("options", game.types.options)])

if TYPE_CHECKING:
    AnyNewLobby = NewLobby
    AnyLobby = LobbyView
else:
    AnyNewLobby = union(NEW_LOBBIES.values())
    AnyLobby = union(LOBBIES.values())


class Invite(Wire, frozen=True):
    """What an invite code leads to."""

    code: str
    game: str
    status: Annotated[str, Meta(description="The lobby's status.")]
    host_name: str | None
    seats: int
    free_seats: int
    kept_seats: Annotated[int, Meta(description="For invited players, and so not free.")]
    rated: Annotated[bool, Meta(description="Only registered players may join.")]
    match: Annotated[str, Meta(description="The match under way, if anyone may watch it.")] | None
    coach: Coach


class Membership(Wire, frozen=True):
    """What the caller is to a lobby."""

    status: Annotated[
        str, Meta(description="An open string: `member`, `invited`, `removed` or `none`.")
    ]


class Joining(Wire, frozen=True):
    """An invite code, in any case, with any spaces or dashes."""

    code: Annotated[str, Meta(max_length=codes.LONGEST_TYPED)]


class NewBot(Wire, frozen=True):
    """A bot to seat."""

    level: Level


class Readiness(Wire, frozen=True):
    """Whether the next match may start."""

    ready: bool = True


def show(lobby: Lobby, site: str) -> LobbyView:
    require_installed(lobby.game)
    game = GAMES[lobby.game]
    options = msgspec.convert(lobby.options, game.types.options)
    return LOBBIES[lobby.game](
        id=lobby.id,
        code=lobby.code,
        status=lobby.status,
        seats=lobby.seats,
        host=lobby.host_id,
        version=lobby.version,
        members=[
            LobbyMember(member.id, member.player_id, member.name, member.bot or None, member.ready)
            for member in lobby.members.all()
        ],
        invited=[Invitee(one.player_id, one.player.name, one.status) for one in lobby.invited],
        options=options,
        deck=lobby.deck.slug,
        turn_seconds=lobby.turn_seconds,
        public=lobby.public,
        rated=lobby.rated,
        coach=lobby.coach,
        sandbox=lobby.sandbox is not None,
        invite_url=codes.invite_url(site, lobby.code),
        match=lobby.match_id,
        created_at=lobby.created_at,
        auto_start=lobby.auto_start,
        start_refused=lobby.start_refused or None,
        open_until=lobby.open_until,
        preset=next((name for name, one in game.presets.items() if one.options == options), None),
    )


def show_invite(lobby: Lobby) -> Invite:
    require_installed(lobby.game)
    members = lobby.members.all()
    names = {member.player_id: member.name for member in members if member.player}
    return Invite(
        lobby.code,
        lobby.game,
        lobby.status,
        names.get(lobby.host_id),
        lobby.seats,
        lobby.free_seats,
        lobby.kept_seats,
        lobby.rated,
        lobby.match_id if lobby.public and lobby.playing else None,
        lobby.coach,
    )
