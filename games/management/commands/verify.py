import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.records.reading import MAX_BYTES, Unreadable, brief, open_record
from games.records.replay import Breach, verify


class Command(BaseCommand):
    help = "Replay a match record offline, and name the first thing in it that does not hold."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="What GET /matches/{id}/record gave, or - for stdin.")
        parser.add_argument(
            "--commitment", metavar="HEX", help="The commitment that you saw in the first frame."
        )

    def handle(self, *args: Any, file: str, commitment: str | None, **options: Any) -> None:
        try:
            opened = open_record(_read(file))
            verify(opened, commitment)
        except OSError as error:
            raise CommandError(f"cannot read {brief(file)}: {error.strerror}.") from None
        except Unreadable as why:
            raise CommandError(f"cannot read {brief(file)}: {why}") from None
        except Breach as breach:
            self.stdout.write(str(breach))
            sys.exit(1)
        record = opened.record
        aside = " This was a sandbox match: its lobby chose the cards." if record.sandbox else ""
        self.stdout.write(
            f"ok: the seed, the deal, {len(record.moves)} moves and the outcome hold.{aside}\n"
            f"commitment {record.commitment.strip()}"
        )


def _read(file: str) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(file).open("rb") as opened:
        return opened.read(MAX_BYTES + 1)
