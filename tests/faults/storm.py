"""Matches played across two nodes while the nodes, the stores and the network fail.

    python -m tests.faults.storm --faults 200 --seed 1

The seed fixes the faults, their order and pauses, the unrated deals and each client's choices. How
they interleave is left to the machine.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field
from random import Random

import django
import httpx

from benchmarks.variants import checkout
from tests.faults import faults, tournaments
from tests.faults.checker import check, unsettled
from tests.faults.service import Service
from tests.faults.tables import Tables


@dataclass
class Storm:
    seed: int
    faults: int
    kinds: tuple = tuple(faults.KINDS)
    # The service starts on this commit, and is upgraded once every table has a match under way.
    upgrade_from: str = ""
    # Each node reaches PostgreSQL through a PgBouncer, in transaction mode.
    pooled: bool = False
    matches: int = 50
    tables: int = 25
    # At least so many, one at a time, for as long as faults strike.
    tournaments: int = 1
    # Four matches in five are left by this version, so that deals and endings meet faults too.
    resign_by: int = 60
    whole_share: float = 0.2
    pause: float = 0.1
    turn_seconds: int = 60
    command: tuple = faults.SKEWED
    played: list = field(default_factory=list)
    held: list = field(default_factory=list)
    struck: Counter = field(default_factory=Counter)

    def run(self, folder):
        """Gives what the checker found wrong."""
        with ExitStack() as stack:
            first = self.command
            if self.upgrade_from:
                tree = stack.enter_context(checkout(self.upgrade_from))
                first = (sys.executable, str(tree / "manage.py"))
            service = Service(folder, first, "fill the disk" in self.kinds, self.pooled)
            return asyncio.run(self._run(service))

    def summary(self):
        phones = [phone for played in self.played for phone in played.phones.values()]
        kinds = Counter(move["kind"] for one in self.played for move in one.record["moves"])
        return (
            f"{self.struck.total()} faults: {dict(self.struck)}\n"
            f"{len(self.played)} matches, {kinds.total()} versions: {dict(kinds)}\n"
            f"{sum(one.record['rated'] for one in self.played)} rated matches, "
            f"{self.packed} packed, "
            f"{len(self.held)} tournaments, "
            f"{sum(phone.deleted for phone in phones)} deletions, {self.webhooks} webhooks\n"
            f"{sum(phone.retries for phone in phones)} retries and reconnections"
        )

    async def _run(self, service):
        async with service, httpx.AsyncClient(timeout=10, trust_env=False) as http:
            self.begun, self.upgraded = 0, asyncio.Event()
            tables = Tables(http, [node.url for node in service.nodes], self)
            await tables.register_regulars()
            async with asyncio.timeout(None) as patience, asyncio.TaskGroup() as tasks:
                striking = tasks.create_task(self._strike(service, tables))
                for _ in range(self.tables):
                    tasks.create_task(self._keep_playing(tables, striking))
                tasks.create_task(self._keep_holding(tables, striking))
                await striking
                # With everything up again, a match that does not end has lost something.
                patience.reschedule(asyncio.get_running_loop().time() + 600)
            # A dead node's webhooks and deletions are taken up within three minutes.
            for _ in range(400):
                if not await asyncio.to_thread(unsettled, service.postgres):
                    break
                await asyncio.sleep(0.5)
            self.webhooks = len(service.receiver.calls)
            self.packed = await service.unpack()
            findings = await asyncio.to_thread(check, self.played, service)
            return findings + tournaments.check(self.held, service.postgres)

    async def _keep_holding(self, tables, striking):
        await self.upgraded.wait()
        while len(self.held) < self.tournaments or (self.tournaments and not striking.done()):
            self.held.append(await tournaments.hold(tables, len(self.held) + 1))
            self.played += self.held[-1].played

    async def _keep_playing(self, tables, striking):
        while self.begun < self.matches or not striking.done():
            self.begun += 1
            self.played.append(await tables.play(self.begun))

    async def _strike(self, service, tables):
        while (self.faults or self.upgrade_from) and len(tables.playing) < self.tables:
            await asyncio.sleep(0.1)
        if self.upgrade_from:
            await asyncio.sleep(5)
            await faults.upgrade(service, self.command)
            self.struck["upgrade"] += 1
        self.upgraded.set()
        luck, names, locks = Random(self.seed), [], defaultdict(asyncio.Lock)
        while len(names) < self.faults:
            names += luck.sample(self.kinds, len(self.kinds))
        async with asyncio.TaskGroup() as blows:
            for name in names[: self.faults]:
                await asyncio.sleep(luck.uniform(0.2, 1.5))
                strike, holds = faults.KINDS[name]
                node, held = luck.choice(service.nodes), AsyncExitStack()
                for part in {"node": [node], "nodes": service.nodes}.get(holds, [holds]):
                    await held.enter_async_context(locks[part])
                blow = faults.Blow(service, node, tables.playing, luck.random())
                blows.create_task(self._count(name, strike(blow), held))

    async def _count(self, name, striking, held):
        async with held:
            if await striking != "missed":
                self.struck[name] += 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--matches", type=int, default=50, help="at least")
    parser.add_argument("--tables", type=int, default=25, help="matches played at once")
    parser.add_argument("--pause", type=float, default=0.1, help="mean seconds before a move")
    parser.add_argument("--upgrade-from", metavar="COMMIT", default="")
    parser.add_argument("--pooled", action="store_true", help="behind PgBouncer")
    parser.add_argument("--kinds", nargs="+", choices=faults.KINDS, default=tuple(faults.KINDS))
    parser.add_argument("--logs", metavar="FOLDER", help="keep the nodes' logs there")
    options = vars(parser.parse_args())
    logs = options.pop("logs")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    storm = Storm(**options)
    with tempfile.TemporaryDirectory() as folder:
        findings = storm.run(logs or folder)
    print(storm.summary(), *findings, f"{len(findings)} findings", sep="\n")
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
