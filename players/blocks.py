"""Players who do not want to meet."""

from collections.abc import Collection

from players.models import Block


def estranged(player_ids: Collection[str]) -> set[frozenset[str]]:
    """The pairs among these players with a block either way."""
    blocks = Block.objects.filter(player_id__in=player_ids, blocked_id__in=player_ids)
    return {frozenset(pair) for pair in blocks.values_list("player_id", "blocked_id")}
