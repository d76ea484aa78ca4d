"""What people do to a tournament. Routes and the console both come through here.

`by` is the player who asks, or None for an admin or the server, who need no one's leave.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from secrets import SystemRandom

from django.db import IntegrityError, transaction
from django.db.models import Q

from api_schema.base import Invalid, Text
from api_schema.problems import FORBIDDEN, NOT_FOUND, UNAVAILABLE
from api_schema.reading import convert
from api_schema.wire import now
from games.engine import dealing
from games.models import Match
from games.problems import require_installed
from games.rules.registry import GAMES
from lobbies import codes, limits, problems
from lobbies import verbs as lobbies
from lobbies.models import Entrant, Tournament
from lobbies.tournaments import changes, loading, pairing, results, rounds
from lobbies.tournaments.wire import NewTournament
from lobbies.wire import AnyNewLobby
from players import homes, name_filter
from players.models import Player
from players.text import clean_name
from players.verbs import lock

Format, Status = Tournament.Format, Tournament.Status

MOST_ENTRANTS: dict[str, int] = {Format.SWISS: 512, Format.ROUND_ROBIN: 50}
OPEN_FOR = timedelta(days=30)
# What stands for a name whose author has deleted their account.
UNNAMED = "Tournoi"


@transaction.atomic
def create(organiser: Player | None, terms: NewTournament) -> Tournament:
    tournament = draft(terms)
    if organiser:
        tournament.organiser = lock(organiser)
        limits.OPEN_TOURNAMENTS.admit(organiser.tournaments.filter(ended_at=None).count())
        homes.changed(organiser.id)
    for _ in range(10):
        tournament.code = codes.new_code()
        try:
            with transaction.atomic():
                tournament.save(force_insert=True)
        except IntegrityError:
            continue
        return tournament
    raise UNAVAILABLE()


def draft(terms: NewTournament) -> Tournament:
    """The tournament that these terms would make, unsaved, or the reason why they cannot."""
    name = _fit_name(terms.name)
    games = [id for id, game in GAMES.items() if game.min_seats <= 2 <= game.max_seats]
    if terms.game not in games:
        ids = ", ".join(games)
        raise Invalid("game", Text(f"must be one of {ids}", f"doit être parmi {ids}"))
    asked = {"game": terms.game, "turn_seconds": terms.turn_seconds, "preset": terms.preset}
    table = lobbies.draft(None, convert(asked, AnyNewLobby))
    return Tournament(
        name=name,
        game=table.game,
        format=terms.format,
        preset=terms.preset or "",
        options=table.options,
        turn_seconds=table.turn_seconds,
        break_seconds=terms.break_seconds,
        rounds=terms.rounds,
    )


@transaction.atomic
def join(player: Player, typed_code: str) -> Tournament:
    """A block makes no difference here, so that a refusal cannot give one away."""
    tournament_id = loading.load_invited(typed_code).id
    # Once a deletion has begun, no entry may appear behind it.
    lock(player)
    with changes.locked(tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=player).first()
        if entrant and entrant.status == Entrant.Status.REMOVED:
            raise FORBIDDEN(problems.REMOVED_FROM_TOURNAMENT)
        if entrant and entrant.status == Entrant.Status.ACTIVE:
            return tournament
        _check_not_over(tournament)
        require_installed(tournament.game)
        if not entrant and not takes_entries(tournament):
            raise problems.ENTRIES_CLOSED()
        if not entrant and free_places(tournament) <= 0:
            raise problems.TOURNAMENT_FULL()
        limits.ENTRIES.admit(_under_way(player))
        if entrant:
            tournament.entrants.filter(id=entrant.id).update(status=Entrant.Status.ACTIVE, missed=0)
        else:
            Entrant.objects.create(tournament=tournament, player=player)
        homes.changed(player.id)
        return changes.changed(tournament)


def takes_entries(tournament: Tournament) -> bool:
    """A latecomer needs a round still to be paired, and a round robin's are fixed at its start."""
    if tournament.status == Status.PLAYING and tournament.format == Format.SWISS:
        return tournament.round < (tournament.rounds or 0)
    return tournament.status == Status.OPEN


def free_places(tournament: Tournament) -> int:
    taken = loading.entries().filter(tournament=tournament).count()
    return MOST_ENTRANTS[tournament.format] - taken


def withdraw(player: Player, tournament_id: str) -> None:
    """A match under way is resigned. Before their first round, their entry is simply deleted."""
    with changes.locked(tournament_id) as tournament:
        loading.load_for(player.id, tournament_id)
        _withdraw(tournament, player)


def remove(by: Player | None, tournament_id: str, player_id: str) -> None:
    with _organised(by, tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=player_id).first()
        if entrant and entrant.status == Entrant.Status.REMOVED:
            return
        _check_not_over(tournament)
        if not entrant:
            raise NOT_FOUND(problems.NO_SUCH_ENTRANT)
        if by and by.id == player_id:
            # An organiser who steps out may wish to come back.
            _withdraw(tournament, by)
        else:
            _send_off(tournament, entrant, Entrant.Status.REMOVED)


def start(by: Player | None, tournament_id: str) -> Tournament:
    """Pairs the first round, and deals its first tables. Starting twice is starting once."""
    with _organised(by, tournament_id) as tournament:
        _check_not_over(tournament)
        if tournament.status == Status.PLAYING:
            return tournament
        entrants = list(loading.able(tournament))
        if len(entrants) < 2:
            raise problems.TOO_FEW_ENTRANTS()
        dealing.check(rounds.order_of(tournament), 2)
        if tournament.format == Format.SWISS:
            tournament.rounds = tournament.rounds or pairing.swiss_rounds(len(entrants))
        else:
            whole = pairing.round_robin_rounds(len(entrants))
            tournament.rounds = min(tournament.rounds or whole, whole)
            SystemRandom().shuffle(entrants)
            for number, entrant in enumerate(entrants):
                entrant.number = number
            Entrant.objects.bulk_update(entrants, ["number"])
        tournament.status, tournament.started_at = Status.PLAYING, now()
        rounds.begin(tournament, rounds.next_round(tournament), rounds.TABLES_A_REQUEST)
        return tournament


def end_round(by: Player | None, tournament_id: str, round: int) -> Tournament:
    """Decide the round's matches as they stand. The break that follows it is kept."""
    with _organised(by, tournament_id) as tournament:
        if not _is_at(tournament, round) or tournament.next_round_at:
            return tournament
        return _call_time(tournament)


def end_break(by: Player | None, tournament_id: str, round: int) -> Tournament:
    """Cut short the break that follows the round, if it has begun."""
    with _organised(by, tournament_id) as tournament:
        if not (_is_at(tournament, round) and tournament.next_round_at):
            return tournament
        tournament.next_round_at, tournament.retry_at = now(), None
        return rounds.catch_up(tournament)


def finish(by: Player | None, tournament_id: str) -> Tournament:
    """End the round under way, and make it the last. One that has only just begun is dropped."""
    with _organised(by, tournament_id) as tournament:
        if tournament.status == Status.OPEN:
            raise problems.TOURNAMENT_NOT_STARTED()
        if tournament.status == Status.FINISHED:
            return tournament
        if not tournament.dropping_round:
            tournament.rounds = tournament.round - _has_only_begun(tournament)
        return _call_time(tournament)


def cancel(by: Player | None, tournament_id: str) -> Tournament:
    """End it with no winner. The matches under way are aborted."""
    with _organised(by, tournament_id) as tournament:
        if tournament.cancelled:
            return tournament
        _check_not_over(tournament)
        return _cancel(tournament)


def rename(tournament_id: str, name: str) -> Tournament:
    with changes.locked(tournament_id) as tournament:
        tournament.name = _fit_name(name)
        changes.show_on_homes(tournament)
        return changes.changed(tournament)


def leave_all(player: Player) -> None:
    """For a ban or a deletion. What they have started goes on without them. Safe to repeat."""
    for id in loading.of_player(player.id).filter(ended_at=None).values_list("id", flat=True):
        with changes.locked(id) as tournament:
            _withdraw(tournament, player)
            if tournament.organiser_id == player.id and tournament.status == Status.OPEN:
                _cancel(tournament)


def forget(leaving: Player) -> None:
    """Their results stay, under no name. Call it before locking the player to delete them."""
    theirs = leaving.entries.values_list("tournament", flat=True)
    for id in list(theirs.union(leaving.tournaments.values("id"))):
        with changes.locked(id) as tournament:
            tournament.entrants.filter(player=leaving).update(player=None)
            if tournament.organiser_id == leaving.id:
                tournament.organiser, tournament.name = None, UNNAMED
            changes.changed(tournament)


def cancel_forgotten() -> None:
    """Those that nobody has started, joined or left for a month."""
    forgotten = Tournament.objects.filter(status=Status.OPEN, changed_at__lt=now() - OPEN_FOR)
    for id in list(forgotten.values_list("id", flat=True)):
        with changes.locked(id) as tournament:
            if forgotten.filter(id=id).exists():
                _cancel(tournament)


@contextmanager
def _organised(by: Player | None, tournament_id: str) -> Iterator[Tournament]:
    with changes.locked(tournament_id) as tournament:
        if by and by.id != tournament.organiser_id:
            loading.load_for(by.id, tournament_id)
            raise FORBIDDEN(problems.NOT_THE_ORGANISER)
        yield tournament


def _is_at(tournament: Tournament, round: int) -> bool:
    """The caller names the round, so that a request that comes twice leaves the next one alone."""
    if round > tournament.round:
        raise Invalid("round", problems.ROUND_NOT_BEGUN)
    return round == tournament.round and tournament.status == Status.PLAYING


def _has_only_begun(tournament: Tournament) -> bool:
    """With no break, a round is dealt before anyone can stop it. Its first seats would all lose."""
    tables = tournament.pairings.filter(round=tournament.round)
    return (
        tournament.round > 1
        and tables.filter(result=None, called=False).exists()
        and not Match.objects.filter(id__in=tables.values("match"), status="finished").exists()
    )


def _withdraw(tournament: Tournament, player: Player | None) -> None:
    entrant = tournament.entrants.filter(player=player, status=Entrant.Status.ACTIVE).first()
    if entrant and tournament.status != Status.FINISHED:
        _send_off(tournament, entrant, Entrant.Status.WITHDRAWN)


def _send_off(tournament: Tournament, entrant: Entrant, status: str) -> None:
    paired = tournament.pairings.filter(Q(first=entrant) | Q(second=entrant)).exists()
    if status == Entrant.Status.WITHDRAWN and not paired and entrant.number is None:
        entrant.delete()
    else:
        entrant.status = status
        entrant.save(update_fields=["status"])
        results.resign(entrant)
    homes.changed(entrant.player_id or "")
    rounds.catch_up(tournament)


def _cancel(tournament: Tournament) -> Tournament:
    tournament.cancelled = True
    rounds.end(tournament)
    return _call_time(tournament)


def _call_time(tournament: Tournament) -> Tournament:
    tournament.pairings.filter(result=None).update(called=True)
    tournament.retry_at = None
    return rounds.catch_up(tournament)


def _check_not_over(tournament: Tournament) -> None:
    if tournament.status == Status.FINISHED:
        raise problems.TOURNAMENT_OVER()


def _fit_name(typed: str) -> str:
    name = clean_name(typed)
    name_filter.check(name, "name")
    return name


def _under_way(player: Player) -> int:
    return player.entries.filter(status=Entrant.Status.ACTIVE, tournament__ended_at=None).count()
