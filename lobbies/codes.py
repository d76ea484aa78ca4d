"""Invite codes: short enough to read aloud, and forgiving of how they are typed."""

import re
import unicodedata
from urllib.parse import unquote

from django.urls import reverse

from players import codes

_LENGTH = 6
LONGEST_TYPED = 300
_INVITE_LINK = re.compile(rf"/(?:INVITE|TOURNAMENTS?/JOIN)/([A-Z0-9]{{{_LENGTH}}})(?![A-Z0-9])")


def new_code() -> str:
    return codes.new_code(_LENGTH)


def read_code(typed: str) -> str:
    """Ignore case, spaces and dashes of any kind. A pasted link works too."""
    if len(typed) > LONGEST_TYPED:
        return ""
    text = unicodedata.normalize("NFKC", unquote(typed)).upper()
    # It may sit in a sentence, or in the query of a mail filter's own link.
    if link := _INVITE_LINK.search(text):
        return link[1]
    # An app's own link ends in the code, which may come before its fragment or inside it.
    path = text.partition("?")[0]
    code = _last_segment(path)
    return code if len(code) == _LENGTH else _last_segment(path.partition("#")[0])


def invite_url(site: str, code: str) -> str:
    return site + reverse("invite", args=[code])


def _last_segment(path: str) -> str:
    return codes.read_code(path.strip().rstrip("/").rpartition("/")[2])
