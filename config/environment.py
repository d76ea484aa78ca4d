"""Reading settings from the environment. A bad value stops start-up, with its name."""

import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

_YES = ("1", "on", "true", "yes")
_NO = ("0", "off", "false", "no")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str, default: str = "") -> list[str]:
    return [item.strip() for item in text(name, default).split(",") if item.strip()]


def flag(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _YES + _NO:
        raise ImproperlyConfigured(f"{name} must be on or off (or 1 or 0), not {value!r}.")
    return value in _YES if value else default


def number(name: str, default: float, least: float, most: float) -> float:
    value = text(name, str(default))
    with suppress(ValueError):
        if least <= float(value) <= most:
            return float(value)
    raise ImproperlyConfigured(f"{name} must be a number from {least} to {most}, not {value!r}.")


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value != default and value not in others:
        allowed = ", ".join(dict.fromkeys((default, *others)))
        raise ImproperlyConfigured(f"{name} must be one of {allowed}, not {value!r}.")
    return value


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(item, strict=False) for item in items(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}.") from None


def zone(name: str, default: str) -> ZoneInfo:
    value = text(name, default)
    try:
        return ZoneInfo(value)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} must be a time zone such as {default}, not {value!r}."
        ) from None


def url(name: str, *schemes: str) -> str:
    # The value may hold a password, so it is not repeated.
    value = text(name)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} must start with {':// or '.join(schemes)}://.")
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} cannot be read. Check its port, and percent-encode its password."
        ) from None
    return value


def data_dir() -> Path:
    folder = Path(text("TABLEE_DATA_DIR") or user_data_path("tablee", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        # The database holds the seeds of live matches.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"TABLEE_DATA_DIR: cannot use {folder}: {error}") from None
    return folder


def generated_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not path.exists():
            # Linked into place whole, so that processes that start together read the same key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep a secret key in {folder} ({error}). Set TABLEE_SECRET_KEY."
        ) from None
