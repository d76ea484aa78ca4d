"""Where a request comes from. Only a configured proxy is believed about that."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest

_SECURE = {"http": "https", "websocket": "wss"}


def address_of(request: HttpRequest) -> str:
    return household(request.META.get("REMOTE_ADDR", ""))


def address_in(scope: dict[str, Any]) -> str:
    return household((scope.get("client") or [""])[0])


@lru_cache(4096)
def household(host: str) -> str:
    """What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber is given."""
    address = _read(host)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def see_through_proxies(scope: dict[str, Any]) -> None:
    """Put the client's own address and scheme in an ASGI scope."""
    client = scope.get("client")
    if not settings.TRUSTED_PROXIES or not client or not _trusted(_read(client[0])):
        return
    # Each proxy appends its own peer. Left of the first stranger, anything may be made up.
    for hop in reversed(_listed(scope, b"x-forwarded-for")):
        if address := _read(hop):
            scope["client"] = (str(address), 0)
        if not _trusted(address):
            break
    if _listed(scope, b"x-forwarded-proto")[-1].lower() in _SECURE.values():
        scope["scheme"] = _SECURE[scope["type"]]


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [item.strip() for item in joined.decode("latin-1").split(",")]


def _trusted(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in net for net in settings.TRUSTED_PROXIES)


def _read(host: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the client's port.
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    with suppress(ValueError):
        address = ip_address(host)
        return getattr(address, "ipv4_mapped", None) or address
    return None
