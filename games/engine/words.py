"""The lexicon as admins have corrected it, and the corrections that each match pins."""

from functools import lru_cache
from hashlib import sha256

import msgspec

from api_schema.base import Text
from api_schema.wire import encode
from games.lexicon import french
from games.lexicon.corrections import Corrections
from games.lexicon.spelling import is_folded
from games.models import Errata, WordCorrection
from games.models.words import MAX_WORD
from games.rules.words import Lexicon
from runtime import sql

UNSPELLABLE = Text(
    f"must have 2 to {MAX_WORD} letters, with no space, hyphen, apostrophe or digit",
    f"doit avoir de 2 à {MAX_WORD} lettres, sans espace, trait d’union, apostrophe ni chiffre",
)


def current_corrections() -> Corrections:
    # Sorted here: a database's collation would give the same corrections another digest.
    rows = sorted(sql.rows(sql.Statement("SELECT kind, word, other FROM games_wordcorrection", [])))
    kinds = WordCorrection.Kind
    return Corrections(
        added=tuple(word for kind, word, _ in rows if kind == kinds.ADD),
        removed=tuple(word for kind, word, _ in rows if kind == kinds.REMOVE),
        joined=tuple((word, other) for kind, word, other in rows if kind == kinds.JOIN),
        split=tuple((word, other) for kind, word, other in rows if kind == kinds.SPLIT),
    )


def current_lexicon() -> french.French:
    return french.load(french.VERSION, current_corrections())


def is_word(lexicon: Lexicon, folded: str) -> bool:
    # A joker spells many words, but is none.
    return folded in lexicon.readings(folded)


def is_spellable(folded: str) -> bool:
    return 2 <= len(folded) <= MAX_WORD and is_folded(folded)


def reversal(lexicon: Lexicon, word: str, other: str = "") -> WordCorrection.Kind:
    """The kind of correction that would reverse the ruling on a word, or on a pair."""
    kinds = WordCorrection.Kind
    if other:
        return kinds.SPLIT if lexicon.kinship(word, other) else kinds.JOIN
    return kinds.REMOVE if is_word(lexicon, word) else kinds.ADD


def pin(corrections: Corrections) -> Errata | None:
    if corrections == Corrections():
        return None
    text = encode(corrections)
    return Errata.objects.get_or_create(
        digest=sha256(text).hexdigest(), defaults={"corrections": text.decode()}
    )[0]


@lru_cache(maxsize=16)
def pinned(digest: str | None) -> Corrections:
    if digest is None:
        return Corrections()
    return msgspec.json.decode(Errata.objects.get(digest=digest).corrections, type=Corrections)
