"""The changes to an account that reach its lobbies and matches, and the reports about it."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import F, Q

from api_schema.base import Invalid, Problem, Text
from api_schema.problems import FORBIDDEN, NOT_FOUND, UNAVAILABLE
from api_schema.wire import new_id, now
from games import ranks
from games import verbs as matches
from games.engine.position import LIVE, Sitter
from games.models import Match, Seat
from games.opponents import have_played
from lobbies import verbs as lobbies
from lobbies.models import Invitation, Lobby, Member
from lobbies.tournaments import verbs as tournaments
from players import blocks, problems, receipts, tokens
from players import verbs as players
from players.friends import loading as friends
from players.friends import privacy
from players.models import Block, Player, Report, Token
from players.models.players import NAMELESS
from players.sign_in import identities

_TRIES = 5
_NOT_THEIRS = Text(
    "must be a match in which you could see this player",
    "doit être une partie où vous avez pu voir ce joueur",
)
_NOT_THEIR_TOURNAMENT = Text(
    "must be a tournament that this player organises", "doit être un tournoi que ce joueur organise"
)


def rename(player: Player, name: str) -> None:
    players.rename(player, name)
    lobbies.push_lobbies_of(player)


def upgrade(guest: Player, username: str, password: str, name: str | None) -> Player:
    player = players.upgrade(guest, username, password, name)
    lobbies.push_lobbies_of(player)
    return player


@transaction.atomic
def block(player: Player, other_id: str) -> Block:
    made = players.block(player, other_id)
    lobbies.silence_invitations(player.id, other_id)
    return made


def acquaintance(player: Player, other_id: str, calling_app: str | None) -> Player:
    """Someone whom the player may ask to be a friend with no code. A block makes no difference."""
    other = blocks.someone_else(player, other_id)
    if other.banned_at:
        raise NOT_FOUND(problems.NO_SUCH_PLAYER)
    if friends.has_asked(other.id, player.id) or friends.is_listed(player.id, other.id):
        return other
    side_by_side = Member.objects.filter(player=player, lobby__members__player=other)
    if not have_played(player.id, other.id) and not side_by_side.exists():
        raise FORBIDDEN(problems.NEVER_MET)
    if privacy.is_on("requests_by_code_only", other, calling_app):
        raise problems.CODE_REQUIRED()
    return other


def report(
    reporter: Player,
    player_id: str,
    reason: str,
    match_id: str | None,
    tournament_id: str | None = None,
) -> Report:
    """While a report is open, making it again changes nothing."""
    player = blocks.someone_else(reporter, player_id)
    if match_id:
        theirs = Match.objects.filter(id=match_id, seats__player=player)
        if not theirs.filter(Q(public=True) | Q(seats__player=reporter)).exists():
            raise Invalid("match", _NOT_THEIRS)
    if tournament_id and not player.tournaments.filter(id=tournament_id).exists():
        raise Invalid("tournament", _NOT_THEIR_TOURNAMENT)
    return Report.objects.get_or_create(
        reporter=reporter,
        player=player,
        reason=reason,
        match=match_id or "",
        tournament=tournament_id or "",
        status=Report.Status.OPEN,
        defaults={"name": player.name},
    )[0]


def settle(report_id: str, *, upheld: bool) -> bool:
    """False if it was already settled. Upholding a report bans nobody."""
    status = Report.Status.UPHELD if upheld else Report.Status.DISMISSED
    waiting = Report.objects.filter(id=report_id, status=Report.Status.OPEN)
    return bool(waiting.update(status=status, settled_at=now()))


def ban(player: Player) -> None:
    """Their tokens are kept: to tell them why they are refused, and to let them delete it all."""
    with transaction.atomic():
        Player.objects.filter(id=player.id, banned_at=None).update(banned_at=now())
        tokens.recheck(player.id)
    # A leave locks the lobby and then its match, and a withdrawal goes the other way round: inside
    # a caller's transaction the two could deadlock. Should it fail, `enforce_bans` tries again.
    transaction.on_commit(lambda: withdraw(player), robust=True)


def unban(player: Player) -> None:
    Player.objects.filter(id=player.id).update(banned_at=None)


def withdraw(player: Player, *, nameless: bool = False) -> None:
    """Resign every match and leave every lobby and tournament, one at a time. Safe to repeat."""
    live = Seat.objects.filter(player=player, match__status__in=LIVE)
    # Matches first: resigning and losing the name are then one version.
    for seat in live if nameless else live.filter(left=False):
        matches.walk_out(player.id, seat.match_id, Sitter(None, NAMELESS) if nameless else None)
    for member in Member.objects.filter(player=player, lobby__closed_at=None):
        try:
            lobbies.leave(player, member.lobby_id)
        except Problem:
            # Unless the host, or another node, has just removed them.
            if Member.objects.contains(member):
                raise
    for invitation in Invitation.objects.filter(player=player, lobby__closed_at=None):
        lobbies.uninvite(None, invitation.lobby_id, player.id)
    tournaments.leave_all(player)


def delete(player: Player) -> None:
    """Once it has begun, it is seen through: by `finish_deletions`, should this node die."""
    with transaction.atomic():
        Player.objects.filter(id=player.id, leaving_at=None).update(leaving_at=now())
        tokens.revoke_all(player.id, Token.objects.all())
        identities.forget(player.identities.all())
    for _ in range(_TRIES):
        withdraw(player, nameless=True)
        tournaments.forget(player)
        if _erase(player):
            return
    raise UNAVAILABLE()


def take_turn_to_erase() -> None:
    """One transaction at a time: two that share reports, blocks or seats would deadlock."""
    kind = ContentType.objects.get_for_model(Player)
    ContentType.objects.select_for_update(no_key=True).get(id=kind.id)


def _erase(player: Player) -> bool:
    """False if a join or a start that was already under way got in after the withdrawal."""
    with transaction.atomic():
        take_turn_to_erase()
        # From here, whatever refers to the player has either committed or will fail to.
        if not (locked := Player.objects.select_for_update().filter(id=player.id).first()):
            return True
        seats, members = Seat.objects.filter(player=locked), Member.objects.filter(player=locked)
        # Lobbies first: a match starts only from an open one.
        if (
            members.filter(lobby__closed_at=None).exists()
            or locked.invitations.filter(lobby__closed_at=None).exists()
            or seats.filter(match__status__in=LIVE).exists()
        ):
            return False
        # Frames and records take their names from these rows, and from nowhere else.
        seats.update(player=None, name=NAMELESS)
        closed = Lobby.objects.filter(
            id__in=members.values("lobby")
            .order_by()
            .union(locked.invitations.values("lobby").order_by())
        )
        closed.update(changes=F("changes") + locked.renames + 1)
        members.delete()
        receipts.forget(player.id)
        locked.reports.update(
            player=None,
            name=NAMELESS,
            erased_at=now(),
            subject=new_id(),
            banned=bool(locked.banned_at),
        )
        ranks.forget(player.id)
        kind = ContentType.objects.get_for_model(Player)
        LogEntry.objects.filter(content_type=kind, object_id=player.id).update(object_repr=NAMELESS)
        locked.delete()
        return True
