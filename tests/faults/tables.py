"""The kinds of match that are played during a storm."""

import asyncio
import sys
from random import Random
from typing import NamedTuple

from tests.faults.phone import Phone
from tests.faults.service import APP

# Friendly matches come round most often.
KINDS = ("friendly", "rated", "friendly", "bot", "deletion")
REGULARS = 3


class Played(NamedTuple):
    match: str
    # By seat, and without the bots.
    phones: dict
    record: dict


class Tables:
    def __init__(self, http, urls, storm):
        self.http, self.urls, self.storm = http, urls, storm
        self.playing, self.regulars = set(), []

    def phone(self, seed):
        return Phone(self.http, self.urls, Random(f"{self.storm.seed}:{seed}"))

    async def register_regulars(self):
        """They play several rated matches at once, whose ends then race for their ratings."""
        for number in range(REGULARS):
            phone = self.phone(f"regular {number}")
            await phone.sign_in(APP)
            login = {"username": f"regular{number}", "password": "a long phrase of theirs"}
            await phone.call("/auth/register", login)
            self.regulars.append(phone)

    async def play(self, number):
        storm, kind = self.storm, KINDS[(number - 1) % len(KINDS)]
        luck = Random(seed := f"{storm.seed}:{number}")
        phones = [self.phone(f"{number}:{seat}") for seat in range(1 if kind == "bot" else 2)]
        terms = {
            "game": luck.choice(["carrefour", "chabyrinthe"]),
            "turn_seconds": storm.turn_seconds,
            **({"rated": True} if kind == "rated" else {"sandbox": {"seed": seed}}),
        }
        if kind == "rated":
            for phone, regular in zip(phones, luck.sample(self.regulars, 2), strict=True):
                phone.token, phone.player = regular.token, regular.player
        else:
            for phone in phones:
                await phone.sign_in(APP)
        host, *friends = phones
        lobby = await host.call("/lobbies", terms)
        if kind == "bot":
            await host.call(f"/lobbies/{lobby['id']}/bots", {"level": "easy"})
        for friend in friends:
            await friend.call("/lobbies/join", {"code": lobby["code"]})
        first = await host.call(f"/lobbies/{lobby['id']}/start", {})
        match, players = first["match"], [seat["player"] for seat in first["seats"]]
        whole = luck.random() < storm.whole_share
        leave_at = sys.maxsize if whole else luck.randint(5, storm.resign_by)
        if kind == "deletion":
            host.leaves_at, friends[0].leaves_at, friends[0].leaves_for_good = None, leave_at, True
        else:
            for phone in phones:
                phone.leaves_at = leave_at
        self.playing.update(phones)
        await asyncio.gather(*(phone.play(match, storm.pause) for phone in phones))
        self.playing.difference_update(phones)
        seated = {players.index(phone.player): phone for phone in phones}
        return Played(match, seated, await host.call(f"/matches/{match}/record"))
