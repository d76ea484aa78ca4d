"""Finished matches, and all that the service says of one."""

from datetime import timedelta
from random import Random
from uuid import UUID

import msgspec
from django.test import Client

from api_schema.wire import encode
from games import verbs
from games.engine import loading, recent
from games.models import Move
from tests.support.people import Caller, seat


class Played:
    """Bots choose for two callers, who send a key with each move."""

    def __init__(self, game="carrefour", moves=6, seed="a", wait=lambda: None, **terms):
        self.callers, self.sent = [Caller("Zoé"), Caller("Léo")], []
        self.id, luck = seat(self.callers, game, sandbox={"seed": seed}, **terms), Random(seed)
        position = loading.load(self.id).position
        by_id = {caller.id: caller for caller in self.callers}
        while not position.over and len(self.sent) < moves:
            wait()
            mover = by_id[position.info.sitters[position.turn].player]
            action = position.info.referee.choose(position.state, "medium", luck)
            key, seen = str(UUID(int=luck.getrandbits(128), version=4)), position.version
            position = verbs.play(mover.id, self.id, seen, action, key).position
            self.sent.append((mover, key, {"version": seen, "action": msgspec.to_builtins(action)}))
        if not position.over:
            verbs.pause(self.id)
            verbs.resume(self.id)
            verbs.extend(self.id, timedelta(seconds=1))
            verbs.resign(self.callers[1].id, self.id, "resigned")

    def rows(self):
        return list(Move.objects.filter(match=self.id).order_by("version").values())

    def questions(self):
        """By name, each a function that gives a status and a body."""
        zoe, path = self.callers[0], f"/matches/{self.id}"
        stamps = [row["stamp"] for row in self.rows()]
        asked = {
            name: lambda name=name: _said(zoe.client.get(f"/api/v1{name}"))
            for name in (
                *("/matches", "/me/home", "/me/stats", "/me/export", "/me/opponents", path),
                *(
                    f"{path}/{part}"
                    for part in ("record", "frames", "frames?after=0&stamp=0badbad0")
                ),
                *(
                    f"{path}/frames?after={version}&stamp={stamp}&limit=3"
                    for version, stamp in enumerate(stamps)
                ),
            )
        }
        for mover, key, body in self.sent:
            asked[f"retry {key}"] = _posting(mover, f"{path}/moves", key, body)
        (mover, key, body), other = self.sent[0], self.sent[-1][2]
        asked["key used for another move"] = _posting(mover, f"{path}/moves", key, other)
        asked["new key"] = _posting(mover, f"{path}/moves", "new", body)
        for caller in self.callers:
            asked[f"resignation {caller.id}"] = _posting(caller, f"{path}/resign", "resigned", {})
            asked[f"notices {caller.id}"] = lambda caller=caller: [
                (kind, encode(after.state))
                for kind, after in recent.notices_for(caller.id, self.id, 0)
            ]
        return asked


def _posting(caller, path, key, body):
    client = Client(headers={"Authorization": f"Bearer {caller.token}", "Idempotency-Key": key})
    return lambda: _said(client.post(f"/api/v1{path}", body, content_type="application/json"))


def _said(answer):
    return answer.status_code, answer.content, answer.get("ETag"), answer.get("Idempotent-Replayed")


def answers(questions):
    return {name: ask() for name, ask in questions.items()}
