"""Everything that changes a lobby. Routes and the admin both come through here.

`by` is the player who asks, or None for an admin or the server, who need no one's leave.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import msgspec
from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from api_schema.base import Invalid, Problem, Text
from api_schema.problems import FORBIDDEN, NOT_FOUND, UNAVAILABLE
from api_schema.wire import now
from games import verbs as matches
from games.engine import dealing
from games.engine.notices import lobby_topic
from games.engine.position import Position
from games.problems import MATCH_IN_PROGRESS, require_installed
from games.rules.base import Level
from lobbies import codes, invitations, limits, loading, presets, problems, rated, starting
from lobbies.models import Invitation, Lobby, Member, Removal, Ticket
from lobbies.models.lobbies import SHORTEST_TURN
from lobbies.tournaments import changes as tournaments
from lobbies.wire import NewLobby
from players import homes, notices
from players.blocks import estranged
from players.models import Player
from runtime import pushes, sql
from runtime.inserts import insert

_TOO_SHORT = Text(
    f"must be 0, for no clock, or at least {SHORTEST_TURN}",
    f"doit valoir 0, sans chronomètre, ou au moins {SHORTEST_TURN}",
)
_PAST = Text("must be in the future", "doit être dans le futur")
_SEED_OR_SETUP = Text("takes either `seed` or `setup`", "attend soit `seed`, soit `setup`")
_OFFERED = """
    SELECT 1 FROM lobbies_member JOIN lobbies_lobby ON lobbies_lobby.id = lobby_id
    WHERE player_id IN ({}) AND auto_start AND closed_at IS NULL AND ready_after = matches_dealt
    LIMIT 1
"""


def topic(lobby_id: str) -> str:
    return lobby_topic(lobby_id)


@transaction.atomic
def create(host: Player | None, terms: NewLobby, calling_app: str | None = None) -> Lobby:
    """With no host, the first player to join becomes it."""
    lobby = draft(host, terms)
    lobby.inviting = bool(host and terms.invite)
    _save_with_a_code(lobby)
    if host:
        _seat(lobby, host)
        if terms.invite:
            invitations.invite(lobby, host, terms.invite, calling_app)
        homes.changed(host.id)
    return _start_if_ready(loading.load(lobby.id))


@transaction.atomic(savepoint=False)
def create_and_start(players: Sequence[Player], bots: Sequence[Level], terms: NewLobby) -> Position:
    """As if the first player had opened a lobby, filled it and started it, but written only once.

    The caller has locked the players, and ends their searches.
    """
    lobby = draft(players[0], terms)
    members = [Member(player=player) for player in players] + [Member(bot=bot) for bot in bots]
    for chair, member in enumerate(members):
        if lobby.rated:
            rated.check_sitter(member.player)
        member.lobby, member.chair, member.arrival = lobby, chair, chair + 1
    position = starting.seat_and_deal(lobby, starting.drawn(members))
    lobby.changes = len(members)
    _save_with_a_code(lobby)
    insert(*members)
    ids = [player.id for player in players]
    homes.changed(*ids)
    _take_back_offers(ids if lobby.fast else [])
    return position


@transaction.atomic
def create_for_admin(terms: NewLobby, open_until: datetime) -> Lobby:
    """A lobby in which no player becomes host, and which stays open even when empty or idle."""
    lobby = draft(None, terms)
    lobby.open_until = _future(open_until)
    _save_with_a_code(lobby)
    return loading.load(lobby.id)


def keep_open(lobby_id: str, until: datetime) -> Lobby:
    """Move the date at which an admin's lobby closes."""
    with _locked(lobby_id) as lobby:
        if lobby.closed_at:
            raise problems.LOBBY_CLOSED()
        if not lobby.open_until:
            raise FORBIDDEN(problems.NOT_THE_ADMINS)
        lobby.open_until = _future(until)
        return _changed(lobby)


def draft(host: Player | None, terms: NewLobby) -> Lobby:
    """The lobby that these terms would make, unsaved, or the reason why they cannot."""
    game = terms.game
    turn_seconds = game.turn_seconds if terms.turn_seconds is None else terms.turn_seconds
    if 0 < turn_seconds < SHORTEST_TURN:
        raise Invalid("turn_seconds", _TOO_SHORT)
    if terms.sandbox:
        if not settings.SANDBOX:
            raise FORBIDDEN(problems.SANDBOX_OFF)
        if (terms.sandbox.seed is None) == (terms.sandbox.setup is None):
            raise Invalid("sandbox", _SEED_OR_SETUP)
    lobby = Lobby(
        game=game.id,
        seats=terms.seats,
        options=msgspec.to_builtins(presets.options_of(terms)),
        deck=dealing.find_deck(game.id, terms.deck),
        turn_seconds=turn_seconds,
        public=terms.public,
        rated=terms.rated and not terms.sandbox,
        sandbox=msgspec.to_builtins(terms.sandbox),
        auto_start=terms.auto_start,
        coach=terms.coach,
        host=host,
    )
    if lobby.rated:
        rated.check_terms(lobby, terms.preset)
        if host:
            rated.check_sitter(host)
    dealing.check(lobby.order, lobby.seats)
    return lobby


def join(player: Player, typed_code: str, *, announce: bool = True) -> Lobby:
    lobby_id = loading.load_invited(typed_code).id
    with _locked(lobby_id) as lobby:
        if lobby.closed_at:
            raise NOT_FOUND(problems.NO_SUCH_CODE)
        if loading.member_of(lobby, player.id):
            return lobby
        if any(player.id in pair for pair in estranged([player.id, *loading.players_of(lobby)])):
            raise FORBIDDEN(problems.NOT_WELCOME)
        if removal := lobby.removals.filter(player=player).first():
            if removal.barred:
                raise FORBIDDEN(problems.REMOVED)
            removal.delete()
        _seat(lobby, player)
        if not lobby.open_until:
            lobby.host_id = lobby.host_id or player.id
        if announce:
            _tell_members(lobby, "player_joined", player)
        return _start_if_ready(_changed(lobby))


def decline(player: Player, lobby_id: str) -> None:
    """The seat is free again. Declining twice is declining once."""
    with _locked(lobby_id) as lobby:
        if not (invitation := loading.invitation_of(lobby, player.id)):
            known = loading.admits(lobby, player.id)
            raise FORBIDDEN(problems.NOT_INVITED) if known else NOT_FOUND(problems.NO_SUCH_LOBBY)
        if not invitation.declined and not lobby.closed_at:
            invitation.declined = True
            invitation.save(update_fields=["declined"])
            _tell_members(lobby, "invitation_declined", player)
            homes.changed(player.id)
            _changed(lobby)


def uninvite(by: Player | None, lobby_id: str, player_id: str) -> None:
    """Take back an invitation, if there is one."""
    with _locked(lobby_id) as lobby:
        _check_host(lobby, by)
        if lobby.invitations.filter(player=player_id).delete()[0]:
            _changed(lobby)


def silence_invitations(one_id: str, other_id: str) -> None:
    """After a block, neither can join the other. No lobby shows this, so none is locked."""
    for invitee, member in ((one_id, other_id), (other_id, one_id)):
        theirs = loading.invitations().filter(player=invitee, lobby__members__player=member)
        if theirs.update(silenced=True):
            homes.changed(invitee)


def add_bot(by: Player | None, lobby_id: str, level: Level) -> Lobby:
    with _locked(lobby_id) as lobby:
        _check_host(lobby, by)
        _seat(lobby, None, level)
        return _start_if_ready(_changed(lobby))


def leave(player: Player, lobby_id: str) -> None:
    """Leaving during a match resigns it."""
    with _locked(lobby_id) as lobby:
        _unseat(lobby, _member(lobby, player))


def remove(by: Player | None, lobby_id: str, member_id: str) -> None:
    with _locked(lobby_id) as lobby:
        _check_host(lobby, by)
        member = next((one for one in lobby.members.all() if one.id == member_id), None)
        if member is None:
            raise NOT_FOUND(problems.NO_SUCH_MEMBER)
        # Or a host who is losing could send the rival away. An admin may remove a person.
        if lobby.playing and (by or member.bot):
            raise MATCH_IN_PROGRESS()
        if member.player and member.player != by:
            Removal.objects.create(lobby=lobby, player=member.player, barred=by is not None)
        _unseat(lobby, member)


def set_ready(player: Player, lobby_id: str, ready: bool) -> Lobby:
    with _locked(lobby_id) as lobby:
        member = _member(lobby, player)
        _check_open(lobby)
        if member.ready == ready:
            return lobby
        member.ready_after = lobby.matches_ended if ready else None
        # Once for each match, however often they change their mind.
        offers = ready and lobby.matches_ended and member.offered_after != lobby.matches_ended
        if offers:
            member.offered_after = lobby.matches_ended
        member.save(update_fields=["ready_after", "offered_after"])
        lobby = _start_if_ready(_changed(lobby))
        if offers and not lobby.playing:
            _tell_members(lobby, "rematch_offered", player, lobby.match_id or "")
        return lobby


def start(by: Player | None, lobby_id: str) -> Position:
    with _locked(lobby_id) as lobby:
        _check_host(lobby, by)
        _check_open(lobby)
        return _start(lobby)


def push_lobbies_of(player: Player) -> None:
    """Show a new name at once. Followers would otherwise find it at their next check."""
    theirs = Member.objects.filter(player=player, lobby__closed_at=None)
    _push(*(member.lobby_id for member in theirs))
    # A lobby's version counts its members' new names by itself, and not those of its invitees.
    for invitation in Invitation.objects.filter(player=player, lobby__closed_at=None):
        with _locked(invitation.lobby_id) as lobby:
            _changed(lobby, lobby.start_refused)
    tournaments.show_new_name(player.id)


def show_new_name(player: Player, **signal: object) -> None:
    """For a name that was changed by hand: a new version of each of the player's lobbies."""
    Player.objects.filter(id=player.id).update(renames=F("renames") + 1)
    push_lobbies_of(player)


def close(lobby_id: str) -> Lobby:
    """Close a lobby for good. A match under way is aborted."""
    with _locked(lobby_id) as lobby:
        if lobby.closed_at:
            return lobby
        if lobby.playing and lobby.match_id:
            matches.abort(lobby.match_id)
        lobby.closed_at = now()
        return _changed(lobby)


def close_if_among(lobbies: QuerySet[Lobby], lobby_id: str) -> None:
    """Looks again under the lock, since someone may just have joined or started a match."""
    with _locked(lobby_id):
        if lobbies.filter(id=lobby_id).exists():
            close(lobby_id)


@contextmanager
def _locked(lobby_id: str) -> Iterator[Lobby]:
    with transaction.atomic():
        # Locked first and read after: a locking read with joins can return stale related rows.
        Lobby.objects.select_for_update().filter(id=lobby_id).values_list("id").first()
        yield loading.load(lobby_id)


def _push(*lobby_ids: str) -> None:
    pushes.send(*({"group": topic(id), "type": "lobby.changed"} for id in lobby_ids))


def _changed(lobby: Lobby, start_refused: str = "") -> Lobby:
    lobby.start_refused = start_refused
    lobby.changes += 1
    lobby.changed_at = now()
    lobby.save()
    _push(lobby.id)
    after = loading.load(lobby.id)
    # `lobby` still has its members from before the change, so those who left are told too.
    invitees = (one.player_id for one in lobby.invited if not (one.declined or one.silenced))
    homes.changed(*{*loading.players_of(lobby), *loading.players_of(after), *invitees})
    return after


def _tell_members(lobby: Lobby, type: notices.OtherNoticeType, by: Player, match: str = "") -> None:
    # Coming and going must not keep the others' phones ringing.
    try:
        limits.LOBBY_NOTICES.spend(f"{by.id} {lobby.id} {match}")
    except Problem:
        return
    members = loading.players_of(lobby)
    notices.send(type, members, by=by.id, lobby=lobby.id, game=lobby.game, match=match)


def _start(lobby: Lobby) -> Position:
    # Nobody can play two fast matches.
    busy = loading.players_of(lobby) if lobby.fast else []
    _end_searches(busy)
    position = starting.deal(lobby)
    if lobby.inviting:
        lobby.inviting = False
        Invitation.objects.filter(lobby=lobby).delete()
    _changed(lobby)
    _take_back_offers(busy)
    return position


def _start_if_ready(lobby: Lobby) -> Lobby:
    members = lobby.members.all()
    if not (lobby.auto_start and starting.is_full(lobby) and all(one.ready for one in members)):
        return lobby
    try:
        with transaction.atomic():
            _start(lobby)
    except Problem as problem:
        if problem.status >= 500:
            raise
        # The change that completed the table stands. Players must agree again, so that the match
        # does not start hours later, when the cause is mended and they have gone.
        lobby.members.update(ready_after=None)
        return _changed(lobby, problem.code)
    return loading.load(lobby.id)


def _end_searches(players: list[str]) -> None:
    searching = Ticket.objects.filter(
        player__in=players, status=Ticket.Status.WAITING, lasting=False
    )
    for ticket_id in searching.order_by("id").values_list("id", flat=True):
        searching.filter(id=ticket_id).update(status=Ticket.Status.CANCELLED)
        # A pairing held the ticket, and has just seated its player.
        if Ticket.objects.filter(id=ticket_id, status=Ticket.Status.MATCHED).exists():
            raise problems.NOT_READY()


def _take_back_offers(players: list[str]) -> None:
    # Few have any, and the ORM takes long to write the query that finds that out.
    if not players or not sql.rows(sql.Statement(_OFFERED.format(sql.places(players)), players)):
        return
    offers = Member.objects.filter(
        player__in=players,
        lobby__auto_start=True,
        lobby__closed_at=None,
        lobby__matches_dealt__gt=0,
        ready_after=F("lobby__matches_dealt"),
    )
    others = Lobby.objects.filter(id__in=offers.values("lobby"))
    # Waiting for a second lobby's lock could deadlock.
    for other in others.select_for_update(skip_locked=True):
        offers.filter(lobby=other).update(ready_after=None)
        _changed(other)


def _future(moment: datetime) -> datetime:
    if moment <= now():
        raise Invalid("open_until", _PAST)
    return moment


def _save_with_a_code(lobby: Lobby) -> None:
    for _ in range(10):
        lobby.code = codes.new_code()
        try:
            with transaction.atomic():
                insert(lobby)
        except IntegrityError:
            continue
        return
    raise UNAVAILABLE()


def _member(lobby: Lobby, player: Player) -> Member:
    if member := loading.member_of(lobby, player.id):
        return member
    raise FORBIDDEN(problems.NOT_A_MEMBER) if lobby.public else NOT_FOUND(problems.NO_SUCH_LOBBY)


def _check_host(lobby: Lobby, by: Player | None) -> None:
    if by and _member(lobby, by).player_id != lobby.host_id:
        raise FORBIDDEN(problems.NOT_THE_HOST)


def _check_open(lobby: Lobby) -> None:
    require_installed(lobby.game)
    if lobby.closed_at:
        raise problems.LOBBY_CLOSED()
    if lobby.playing:
        raise MATCH_IN_PROGRESS()


def _seat(lobby: Lobby, player: Player | None, bot: Level | None = None) -> None:
    _check_open(lobby)
    if lobby.rated:
        rated.check_sitter(player)
    members = lobby.members.all()
    free = set(range(lobby.seats)) - {member.chair for member in members}
    own = next((one for one in lobby.invited if one.player == player), None)
    if not lobby.free_seats and (not own or own.declined):
        raise problems.LOBBY_FULL()
    if own:
        own.delete()
    Member.objects.create(
        lobby=lobby,
        player=player,
        bot=bot or "",
        chair=min(free),
        arrival=1 + max((member.arrival for member in members), default=0),
        ready_after=lobby.matches_ended,
    )


def _unseat(lobby: Lobby, member: Member) -> None:
    if lobby.playing and lobby.match_id and member.player_id:
        matches.walk_out(member.player_id, lobby.match_id)
    staying = [one.player_id for one in lobby.members.all() if one.player_id and one != member]
    if member.player_id:
        # Their renames leave the version with them, and it must not go down.
        leaver = Player.objects.select_for_update(no_key=True).get(id=member.player_id)
        lobby.changes += leaver.renames
    member.delete()
    if member.player_id and member.player_id == lobby.host_id:
        lobby.host_id = staying[0] if staying else None
        if not staying:
            lobby.closed_at = lobby.closed_at or now()
    _changed(lobby)
