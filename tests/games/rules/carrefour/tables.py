"""A match that tests drive in few words."""

import dataclasses

import msgspec
import pytest
from msgspec.structs import replace

from api_schema.base import Refusal
from games.lexicon.corrections import Corrections
from games.lexicon.french import load
from games.rules.carrefour.cards import DEFAULT_DECK
from games.rules.carrefour.game import Carrefour
from games.rules.carrefour.terms import CarrefourOptions, CarrefourSetup

# Enough to fill a quota of 24 with the capital M, but for the s of "montres".
NEARLY_M = ("manger", "maisons", "marchand", "montre")
NEARLY_L = ("lapine", "lecture", "lumieres", "livret")


def carrefour(seats=2, cards=DEFAULT_DECK, corrections=None, **options):
    lexicon = load(corrections=corrections or Corrections())
    return Carrefour(seats, CarrefourOptions(**options), cards, lexicon)


class Match:
    def __init__(self, capitals="ML", *piles, seats=2, settled=True, **terms):
        self.game = carrefour(seats, **terms)
        self.step = self.game.arrange(CarrefourSetup(capitals, (*piles, "", "", "", "")[:4]))
        for _ in range(seats if settled else 0):
            self.play("keep_capital")

    @property
    def state(self):
        return self.step.state

    @property
    def turn(self):
        return self.game.turn(self.state)

    @property
    def view(self):
        return as_json(self.game.view(self.state, None))

    @property
    def legal(self):
        return as_json(self.game.legal_actions(self.state))

    @property
    def events(self):
        return as_json(self.step.events)

    @property
    def happened(self):
        return [event["type"] for event in self.events]

    @property
    def outcome(self):
        return as_json(self.game.outcome(self.state))

    def arm(self, arm=0, seat=0):
        return self.view["tables"][seat]["arms"][arm]

    def corner(self, seat=0):
        return self.view["tables"][seat]["corner"]

    def spread(self, seat=0, *, closed=(), opened=(), corner=""):
        """Put whole words, then open arms (both with their initial), in front of a seat."""
        arms = (*(word[1:] for word in (*closed, *opened)), "", "", "", "")[:4]
        words = (*closed, "", "", "", "")[:4]
        table = replace(self.state.tables[seat], arms=arms, words=words).cornered(corner)
        self.step = dataclasses.replace(self.step, state=self.state.with_table(seat, table))
        return self

    def nearly_finish(self, seat, words):
        """Leave a seat one s short of finishing, with that s in its corner."""
        return self.spread(seat, closed=words[:3], opened=words[3:], corner="s")

    def finish(self):
        return self.take("s", 3, seat=self.turn, close=True)

    def action(self, kind, **fields):
        return msgspec.convert({"type": kind, **fields}, self.game.types.action)

    def play(self, kind, **fields):
        self.step = self.game.apply(self.state, self.step.face_down, self.action(kind, **fields))
        return self

    def draw(self, pile=0):
        return self.play("draw", pile=pile)

    def take(self, card, arm=0, seat=0, **fields):
        return self.play("take", seat=seat, card=card, arm=arm, **fields)

    def idle(self, turns=1):
        for _ in range(turns):
            self.step = self.game.time_out(self.state, self.step.face_down)
        return self

    def withdraw(self, seat):
        self.step = self.game.withdraw(self.state, self.step.face_down, seat)
        return self

    def refusal(self, kind, **fields):
        with pytest.raises(Refusal) as refused:
            self.play(kind, **fields)
        assert refused.value.code in self.game.refusals
        return refused.value

    def refused_take(self, card, arm=0, seat=0, **fields):
        return self.refusal("take", seat=seat, card=card, arm=arm, **fields).code


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))
