from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.engine.packs import DamagedPack
from games.history import packing
from games.models import Match
from games.models.matches import Packing


class Command(BaseCommand):
    help = "Pack the finished matches now, those set aside included. The service may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--undo", action="store_true", help="give every match its rows back")

    def handle(self, *args: Any, undo: bool, **options: Any) -> None:
        if undo and settings.PACK_MATCHES:
            raise CommandError("Turn TABLEE_PACK_MATCHES off first, here and on every node.")
        damaged = 0
        for match_id in _ids(Packing.PACKED if undo else Packing.SET_ASIDE):
            try:
                packing.unpack(match_id)
            except DamagedPack as damage:
                self.stderr.write(str(damage))
                damaged += 1
        while not undo and packing.pack_next():
            pass
        set_aside = _ids(Packing.SET_ASIDE)
        for match_id in set_aside:
            self.stdout.write(f"set aside: {match_id}")
        packed = Match.objects.filter(packing=Packing.PACKED).count()
        self.stdout.write(f"Matches packed: {packed}. Set aside: {len(set_aside)}.")
        if damaged:
            raise CommandError(f"Packs that could not be opened, and were kept: {damaged}.")


def _ids(state: Packing) -> list[str]:
    return list(Match.objects.filter(packing=state).values_list("id", flat=True))
