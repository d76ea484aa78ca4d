"""What must hold after a storm. Clients' notes are compared with the database's own rows."""

import json
import tempfile
from collections import Counter, defaultdict
from io import StringIO
from itertools import pairwise

from django.core.management import CommandError, call_command


def unsettled(postgres):
    """The webhooks and deletions that are still under way."""
    return postgres.query(
        "SELECT type, due_at FROM players_delivery WHERE status = 'pending' "
        "UNION SELECT 'deletion', leaving_at FROM players_player WHERE leaving_at IS NOT NULL"
    )


def check(matches, service):
    postgres, stored = service.postgres, defaultdict(list)
    for match, *move in postgres.query(
        "SELECT match_id, version, seat, key, action, events FROM games_move ORDER BY version"
    ):
        stored[match].append(move)
    heard = _webhooks(service.receiver)
    findings = [
        f"{one.match}: {fault}"
        for one in matches
        for faults in (_moves(one, stored[one.match]), _notices(one, heard), _erased(one, postgres))
        for fault in faults
    ]
    if extra := set(stored) - {one.match for one in matches}:
        findings.append(f"a retried start dealt again: {sorted(extra)}")
    if postgres.query("SELECT count(*) FROM lobbies_lobby") != [(len(matches),)]:
        findings.append("a retried request opened a second lobby")
    if aside := postgres.query("SELECT id FROM games_match WHERE packing = 'set_aside'"):
        findings.append(f"could not be packed: {aside}")
    if stuck := unsettled(postgres):
        findings.append(f"never finished: {stuck}")
    for node in service.nodes:
        if errors := [line for line in node.lines if line.get("status") == 500]:
            findings.append(f"{len(errors)} answers were 500, such as {errors[0]}")
    return [*findings, *_ratings(matches, postgres)]


def _moves(played, moves):
    versions = [(version, json.loads(events)) for version, *_, events in moves]
    if [version for version, _ in versions] != list(range(len(moves))):
        yield "the stored versions have a gap or a double"
    for seat, phone in played.phones.items():
        for key, version, action in phone.acknowledged:
            found = [
                (at, json.loads(what))
                for at, by, used, what, _ in moves
                if (by, used) == (seat, key)
            ]
            if found != [(version, action)]:
                yield f"the move acknowledged as version {version} is stored as {found}"
        if phone.seen != (versions[: len(phone.seen)] if phone.deleted else versions):
            yield f"seat {seat} saw {[at for at, _ in phone.seen]} of {len(moves)} versions"
        for surprise in phone.surprises:
            if not _rival_resigned_first(surprise, seat, played.record["moves"][-1]):
                yield f"seat {seat} was refused: {surprise}"
    # A deletion that a fault cuts short is taken up minutes later, and the clock runs meanwhile.
    gone = {seat for seat, phone in played.phones.items() if phone.deleted}
    for move in played.record["moves"]:
        if move["kind"] in ("time_out", "absence") and move["seat"] not in gone:
            yield f"seat {move['seat']} lost the turn of version {move['version']} to the clock"
    if fault := _replay(played.record):
        yield f"the record does not verify: {fault}"


def _rival_resigned_first(refusal, seat, last):
    """A withdrawal or a late deletion resigns out of turn."""
    return (
        (refusal["code"], refusal.get("on")) == ("match_over", last["version"] - 1)
        and last["kind"] == "resign"
        and last["seat"] != seat
    )


def _webhooks(receiver):
    """By match and player, the ids under which each notice came."""
    heard = defaultdict(lambda: defaultdict(set))
    for call in receiver.calls:
        # A node may be killed as it sends one.
        if len(call.body) == int(call.headers["Content-Length"]):
            hook = json.loads(call.body)
            data = hook["data"]
            heard[data["match"], data["player"]][hook["type"], data["version"]].add(call.id)
    return heard


def _notices(played, heard):
    for seat, phone in played.phones.items():
        turns = list(enumerate(phone.turns))
        owed = {("match_started", 0), ("match_ended", len(turns) - 1)}
        owed |= {
            ("your_turn", version)
            for (_, before), (version, turn) in pairwise([(None, None), *turns])
            if turn == seat != before
        }
        told = heard[played.match, phone.player]
        # What was owed to a player is erased with them.
        if not phone.deleted and (lost := owed - told.keys()):
            yield f"seat {seat} was never told {sorted(lost)}"
        if wrong := told.keys() - owed:
            yield f"seat {seat} was wrongly told {sorted(wrong)}"
        if twice := [notice for notice, ids in told.items() if len(ids) > 1]:
            yield f"seat {seat} was told {twice} under two ids"


def _erased(played, postgres):
    for seat, phone in played.phones.items():
        if not phone.deleted:
            continue
        if postgres.query("SELECT 1 FROM players_player WHERE id = %s", [phone.player]):
            yield f"the player of seat {seat} was not erased"
        shown = "SELECT player_id, name FROM games_seat WHERE match_id = %s AND number = %s"
        if postgres.query(shown, [played.match, seat]) != [(None, "Anonyme")]:
            yield f"seat {seat} still shows its erased player"


def _ratings(matches, postgres):
    rated = Counter(
        (one.match, phone.player)
        for one in matches
        for phone in one.phones.values()
        if one.record["rated"]
    )
    changes = postgres.query(
        "SELECT match_id, player_id, game, before, after FROM games_ratingchange ORDER BY id"
    )
    if (found := Counter((match, player) for match, player, *_ in changes)) != rated:
        yield f"ratings changed wrongly for {sorted((found - rated) + (rated - found))}"
    chains = {}
    for match, player, game, before, after in changes:
        count, rating = chains.get((player, game), (0, 0))
        if before != rating:
            yield f"{match}: a rating went on from {before}, and not from {rating}"
        chains[player, game] = count + 1, after
    rows = postgres.query("SELECT player_id, game, matches, rating FROM games_rating")
    if {(player, game): (count, rating) for player, game, count, rating in rows} != chains:
        yield "a rating is not the sum of its changes"


def _replay(record):
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(record, file)
        file.flush()
        try:
            call_command("verify", file.name, stdout=(said := StringIO()), stderr=said)
        except (CommandError, SystemExit) as error:
            return f"{said.getvalue()}{error}"
    return None
