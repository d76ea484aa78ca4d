"""Tournaments that are held during a storm, and what must hold of them afterwards."""

import asyncio
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from tests.faults.service import APP
from tests.faults.tables import Played

# More tables than one step deals, so that a node can die in the middle of a round.
FIELDS = {"swiss": 13, "round_robin": 5}
ROUNDS = 3
# By the ranks of a match.
_HALVES = {(1, 2): [2, 0], (2, 1): [0, 2], (1, 1): [1, 1]}


class Held(NamedTuple):
    # As its organiser last read it.
    shown: dict
    # Its matches, for the checks that every match meets.
    played: list


async def hold(tables, number):
    """One entrant deletes their account in round 1, one withdraws after it, and one is late."""
    storm, format = tables.storm, list(FIELDS)[(number - 1) % len(FIELDS)]
    luck = Random(f"{storm.seed}:tournament {number}")
    organiser, *entrants = (
        tables.phone(f"tournament {number}:{place}") for place in range(FIELDS[format] + 1)
    )
    await asyncio.gather(*(phone.sign_in(APP) for phone in (organiser, *entrants)))
    game = luck.choice(["carrefour", "chabyrinthe"])
    terms = {"game": game, "format": format, "rounds": ROUNDS, "turn_seconds": storm.turn_seconds}
    made = await organiser.call("/tournaments", {"name": f"Coupe {number}", **terms})
    path, entry = f"/tournaments/{made['id']}", {"code": made["code"]}
    late = entrants[-1:] if format == "swiss" else []
    await asyncio.gather(
        *(phone.call("/tournaments/join", entry) for phone in entrants if phone not in late)
    )
    await asyncio.gather(*(organiser.call(f"{path}/start", {}) for _ in range(2)))
    await asyncio.gather(*(phone.call("/tournaments/join", entry) for phone in late))
    seated = defaultdict(dict)
    await asyncio.gather(
        *(_take_part(tables, path, place, one, seated) for place, one in enumerate(entrants))
    )
    played = []
    for match, phones in seated.items():
        witness = next(phone for phone in phones.values() if not phone.deleted)
        played.append(Played(match, phones, await witness.call(f"/matches/{match}/record")))
    return Held(await organiser.call(path), played)


async def _take_part(tables, path, place, entrant, seated):
    done = set()
    while (shown := await entrant.call(path))["status"] != "finished":
        match = shown["you"]["match"]
        if match is None or match in done:
            await asyncio.sleep(0.5)
            continue
        done.add(match)
        pairing = shown["you"]["pairings"][-1]
        players = [seat["player"] for seat in pairing["seats"]]
        phone = seated[match][players.index(entrant.player)] = tables.phone(f"{match}:{place}")
        phone.token, phone.player = entrant.token, entrant.player
        phone.leaves_at = phone.luck.randint(2, 12)
        # What a deleted player was owed for their earlier matches would be erased with them.
        phone.leaves_for_good = place == 0 and pairing["round"] == 1
        tables.playing.add(phone)
        await phone.play(match, tables.storm.pause)
        tables.playing.discard(phone)
        if phone.deleted:
            return
        if place == 1 and len(done) == 1:
            # It goes on watching, and so sees out a match that was dealt just before.
            await entrant.call(f"{path}/withdraw", {})
            await _see_out(tables, path, entrant, done, seated)


async def _see_out(tables, path, entrant, done, seated):
    for pairing in (await entrant.call(path))["you"]["pairings"]:
        if (match := pairing["match"]) and match not in done:
            done.add(match)
            seat = [one["player"] for one in pairing["seats"]].index(entrant.player)
            phone = seated[match][seat] = tables.phone(f"{match}:withdrawn")
            phone.token, phone.player = entrant.token, entrant.player
            await phone.play(match, 0)


def check(held, postgres):
    return [
        f"tournament {one.shown['id']}: {fault}" for one in held for fault in _faults(one, postgres)
    ] + _strays(held, postgres)


def _faults(held, postgres):
    shown = held.shown
    rows = postgres.query(
        "SELECT round, first_id, second_id, match_id, result, first_halves, second_halves "
        "FROM lobbies_pairing WHERE tournament_id = %s",
        [shown["id"]],
    )
    if (shown["status"], shown["round"]) != ("finished", ROUNDS):
        yield f"it is {shown['status']} at round {shown['round']}"
    if {round for round, *_ in rows} != set(range(1, ROUNDS + 1)):
        yield "a round is missing, or one too many was paired"
    seats = Counter((round, one) for round, *pair, _, _, _, _ in rows for one in pair if one)
    if twice := [seat for seat, count in seats.items() if count > 1]:
        yield f"by round and entrant, {twice} were paired twice"
    if max(Counter(frozenset(row[1:3]) for row in rows).values()) > 1:
        yield "two entrants met again, or one had two byes"
    ranks = {one.match: one.record["outcome"]["ranks"] for one in held.played}
    points = Counter()
    for round, first, second, match, result, *halves in rows:
        points.update({first: halves[0], second: halves[1]})
        if match and halves != _HALVES[tuple(ranks[match])]:
            yield f"match {match} of round {round} ended {ranks[match]}, and is {result} {halves}"
    if sorted(filter(None, points.values())) != sorted(
        2 * one["points"] for one in shown["standings"] if one["points"]
    ):
        yield "the standings are not the sum of the results"


def _strays(held, postgres):
    """A match that was dealt twice would belong to no pairing."""
    dealt = postgres.query("SELECT id FROM games_match WHERE occasion = 'tournament'")
    paired = postgres.query("SELECT match_id FROM lobbies_pairing WHERE match_id IS NOT NULL")
    findings = [f"match {match} is in no pairing" for (match,) in set(dealt) - set(paired)]
    if postgres.query("SELECT count(*) FROM lobbies_tournament") != [(len(held),)]:
        findings.append("a retried request made a second tournament")
    return findings
