"""Deleting matches, while other nodes may be writing to them."""

from collections.abc import Collection

from games.models import Board, Match


def delete_matches(ids: Collection[str]) -> None:
    """Call in a transaction, once no lobby shows them."""
    # First, as a move and a packing take them: or their new rows would be orphans, or deadlock.
    list(Board.objects.select_for_update().filter(match__in=ids).values("match"))
    list(Match.objects.select_for_update().filter(id__in=ids).values("id"))
    Match.objects.filter(id__in=ids).delete()
