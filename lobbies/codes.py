"""Invite codes: short enough to read aloud, and forgiving of how they are typed."""

import secrets
import unicodedata

# No 0, O, 1, I or L, which people mistake for each other.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Ignore case, spaces and dashes of any kind. A pasted invite link works too."""
    last = unicodedata.normalize("NFKC", typed).partition("?")[0].strip().rstrip("/")
    return "".join(sign for sign in last.rpartition("/")[2] if sign.isalnum()).upper()


def invite_url(site: str, code: str) -> str:
    return f"{site}/invite/{code}"
