"""What admins have changed in the lexicon, as one value that a match can pin."""

from api_schema.base import Wire


class Corrections(Wire, frozen=True):
    """Folded words added to or removed from the lexicon, and pairs joined or split."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    joined: tuple[tuple[str, str], ...] = ()
    split: tuple[tuple[str, str], ...] = ()
