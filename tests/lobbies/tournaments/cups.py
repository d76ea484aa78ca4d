"""A tournament that a test runs through the API, taking the node's steps itself."""

from lobbies.tournaments import rounds
from tests.support.app import expect
from tests.support.people import Caller

TERMS = {"name": "Coupe des CM2", "game": "chabyrinthe", "format": "swiss", "turn_seconds": 0}


def go_on():
    while any([rounds.step(one) for one in rounds.due()]):  # noqa: C419
        pass


class Cup:
    def __init__(self, size=4, start=True, **terms):
        self.organiser = Caller("Maîtresse")
        made = expect(self.organiser.post("/tournaments", **TERMS | terms), 201)
        self.id, self.code, self.path = made["id"], made["code"], f"/tournaments/{made['id']}"
        self.entrants = [Caller(f"Élève {number}") for number in range(size)]
        for entrant in self.entrants:
            expect(self.join(entrant), 200)
        if start:
            self.order("start")

    def join(self, caller):
        return caller.post("/tournaments/join", code=self.code)

    def order(self, verb, **body):
        return expect(self.organiser.post(f"{self.path}/{verb}", **body), 200)

    def read(self, caller=None):
        go_on()
        return expect((caller or self.organiser).get(self.path), 200)

    def pairings(self, round):
        go_on()
        return expect(self.organiser.get(f"{self.path}/pairings", round=round), 200)["pairings"]

    def table(self, number=0):
        """A match under way, and its players by seat."""
        pairing = [one for one in self.read()["pairings"] if not one["result"]][number]
        by_id = {one.id: one for one in self.entrants}
        return pairing["match"], *(by_id[seat["player"]] for seat in pairing["seats"])

    def play_round(self):
        """At each table, whoever entered later resigns."""
        for _ in range(self.read()["playing"]):
            match, *players = self.table()
            expect(max(players, key=self.entrants.index).post(f"/matches/{match}/resign"), 200)
        return self.read()

    def play_out(self):
        while self.play_round()["status"] != "finished":
            assert self.read()["playing"], "the round is stuck"
        return self.read()

    def result(self, round=1, table=0):
        pairing = self.pairings(round)[table]
        return pairing["result"], *(seat["points"] for seat in pairing["seats"])

    def line(self, caller):
        return next(one for one in self.read()["standings"] if one["player"] == caller.id)
