from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from games import outages


class Command(BaseCommand):
    help = "Migrate the database, then serve everything and run the clocks and bots."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        # Before anyone can connect, so that no client is shown a deadline that has passed.
        outages.make_good()
        connection.close()

        from config.server import Node

        def announce(bound: int) -> None:
            address = f"[{host}]" if ":" in host else host
            self.stdout.write(f"Tablée is serving at http://{address}:{bound}/")
            self.stdout.flush()

        node = Node(host, port, announce)
        node.run()
        if node.failure:
            raise CommandError(node.failure)
