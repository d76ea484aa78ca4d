"""Matches played across two nodes while nodes, Redis, PostgreSQL and sockets fail.

    python -m tests.faults.storm --faults 200 --seed 1

The seed fixes the faults, their order and pauses, the deals and each client's choices. How they
interleave is left to the machine.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import django
import httpx

from tests.faults.checker import Played, check
from tests.faults.phone import Phone
from tests.support.server import MANAGE, Server
from tests.support.stores import Postgres, Redis

FAULTS = ("kill a node", "restart Redis", "crash PostgreSQL", "cut sockets")


@dataclass
class Storm:
    seed: int
    faults: int
    matches: int = 50
    tables: int = 25
    # Four matches in five are resigned by this version, so that deals and endings meet faults too.
    resign_by: int = 60
    whole_share: float = 0.2
    pause: float = 0.1
    turn_seconds: int = 15
    command: tuple = MANAGE
    played: list = field(default_factory=list)
    struck: Counter = field(default_factory=Counter)

    def run(self, folder):
        """Gives what the checker found wrong."""
        with ExitStack() as stack:
            self.postgres = stack.enter_context(Postgres())
            self.redis = stack.enter_context(Redis())
            stores = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
            self.nodes = [
                stack.enter_context(Server(Path(folder) / name, self.command, **stores))
                for name in ("one", "two")
            ]
            asyncio.run(self._blow())
            return check(self.played, self.postgres)

    def summary(self):
        phones = [phone for played in self.played for phone in played.phones]
        kinds = Counter(move["kind"] for one in self.played for move in one.record["moves"])
        return (
            f"{self.struck.total()} faults: {dict(self.struck)}\n"
            f"{len(self.played)} matches, {kinds.total()} versions: {dict(kinds)}\n"
            f"{sum(phone.retries for phone in phones)} retries and reconnections"
        )

    async def _blow(self):
        self.begun, self.phones = 0, set()
        async with httpx.AsyncClient(timeout=10, trust_env=False) as self.http:
            striking = asyncio.create_task(self._strike())
            tables = [asyncio.create_task(self._table(striking)) for _ in range(self.tables)]
            await striking
            # With everything up again, a match that does not end has lost something.
            await asyncio.wait_for(asyncio.gather(*tables), 600)

    async def _table(self, striking):
        while self.begun < self.matches or not striking.done():
            self.begun += 1
            self.played.append(await self._match(f"{self.seed}:{self.begun}"))

    async def _match(self, seed):
        luck, urls = Random(seed), [node.url for node in self.nodes]
        phones = [Phone(self.http, urls, Random(f"{seed}:{seat}")) for seat in range(2)]
        host, friend = phones
        for phone in phones:
            await phone.sign_in()
        terms = {
            "game": luck.choice(["carrefour", "chabyrinthe"]),
            "turn_seconds": self.turn_seconds,
            "sandbox": {"seed": seed},
        }
        lobby = await host.call("/lobbies", terms)
        await friend.call("/lobbies/join", {"code": lobby["code"]})
        match = (await host.call(f"/lobbies/{lobby['id']}/start", {}))["match"]
        whole = luck.random() < self.whole_share
        resign_at = sys.maxsize if whole else luck.randint(5, self.resign_by)
        self.phones.update(phones)
        await asyncio.gather(*(phone.play(match, resign_at, self.pause) for phone in phones))
        self.phones.difference_update(phones)
        return Played(match, phones, await host.call(f"/matches/{match}/record"))

    async def _strike(self):
        luck, faults = Random(self.seed), []
        while len(faults) < self.faults:
            faults += luck.sample(FAULTS, len(FAULTS))
        faults, mending = faults[: self.faults], {}
        while faults and not self.phones:
            await asyncio.sleep(0.1)
        for fault in faults:
            await asyncio.sleep(luck.uniform(0.5, 2.5))
            node, down_for = luck.choice(self.nodes), luck.uniform(0, 2)
            if fault == "cut sockets":
                for phone in self.phones:
                    phone.cut()
            else:
                part = {"restart Redis": self.redis, "crash PostgreSQL": self.postgres}.get(
                    fault, node
                )
                # Faults overlap, but a part is back before it is struck again.
                if part in mending:
                    await mending[part]
                await asyncio.to_thread(part.kill if part is node else part.crash)
                mending[part] = asyncio.create_task(self._mend(part, down_for))
            self.struck[fault] += 1
        await asyncio.gather(*mending.values())

    async def _mend(self, part, down_for):
        await asyncio.sleep(down_for)
        while True:
            try:
                return await asyncio.to_thread(part.start)
            except AssertionError:
                # A node gives up if it starts with no database, and its supervisor tries again.
                if part not in self.nodes:
                    raise


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    storm = Storm(**vars(parser.parse_args()))
    with tempfile.TemporaryDirectory() as folder:
        findings = storm.run(folder)
    print(storm.summary(), *findings, f"{len(findings)} findings", sep="\n")
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
