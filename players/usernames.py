"""Usernames, as people type them."""

import unicodedata

from api_schema.base import Invalid, Text
from api_schema.wire import MAX_NAME

SHORTEST = 3
# Folding can triple a text's length.
LONGEST_KEY = 3 * MAX_NAME
_SIGNS = " ._-'@+"
_LENGTH = Text(
    f"must have {SHORTEST} to {MAX_NAME} characters",
    f"doit compter de {SHORTEST} à {MAX_NAME} caractères",
)
_ALPHABET = Text(
    "takes letters, digits, spaces and . _ - ' @ + only, with at least one letter or digit",
    "n’accepte que lettres, chiffres, espaces et . _ - ' @ +, avec une lettre ou un chiffre",
)


def clean(typed: str) -> str:
    """A new username, as it will be shown."""
    username = _tidy(typed)
    if not SHORTEST <= len(username) <= MAX_NAME or len(key(username)) > LONGEST_KEY:
        raise Invalid("username", _LENGTH)
    if not any(sign.isalnum() for sign in username) or not all(
        sign in _SIGNS or unicodedata.category(sign)[0] in "LMN" for sign in username
    ):
        raise Invalid("username", _ALPHABET)
    return username


def key(typed: str) -> str:
    """Two usernames are the same if their keys are."""
    return unicodedata.normalize("NFKC", _tidy(typed).casefold())


def _tidy(typed: str) -> str:
    # Pasting brings invisible characters along, and phones curl the apostrophe.
    visible = "".join(sign for sign in typed if unicodedata.category(sign) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).replace("’", "'").split())
