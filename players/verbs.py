"""Everything that changes who someone is."""

import secrets

from django.db import transaction

from api_schema.base import Text
from api_schema.wire import clean_name
from players import tokens
from players.models import Player

_GUEST = Text("Guest", "Invité")


@transaction.atomic
def welcome_guest(name: str | None, language: str) -> tuple[Player, str]:
    if name is None:
        name = f"{_GUEST.say(language)} {1000 + secrets.randbelow(9000)}"
    player = Player.objects.create(name=clean_name(name))
    return player, tokens.issue(player)


def rename(player: Player, name: str) -> None:
    player.name = clean_name(name)
    player.save(update_fields=["name"])
