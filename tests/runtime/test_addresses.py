from ipaddress import ip_network

import pytest

from runtime.addresses import address_in, see_through_proxies

pytestmark = pytest.mark.any_store


@pytest.mark.parametrize(
    ("peer", "forwarded", "address", "scheme"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1", "http"),
        ("10.0.0.1", [], "10.0.0.1", "https"),
        ("10.0.0.1", ["198.51.100.7"], "198.51.100.7", "https"),
        ("::ffff:10.0.0.1", ["198.51.100.7:4000"], "198.51.100.7", "https"),
        ("10.0.0.1", ["203.0.113.9, 198.51.100.7, 10.0.0.2"], "198.51.100.7", "https"),
        ("10.0.0.1", ["203.0.113.9", "198.51.100.7"], "198.51.100.7", "https"),
        ("10.0.0.1", ["203.0.113.9, unknown"], "10.0.0.1", "https"),
        ("10.0.0.1", ["[2001:db8:0:1::5]:4000"], "2001:db8:0:1::/64", "https"),
    ],
)
def test_the_client_is_the_first_stranger_from_the_right(
    settings, peer, forwarded, address, scheme
):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    headers = [(b"x-forwarded-for", one.encode()) for one in forwarded]
    headers.append((b"x-forwarded-proto", b"https"))
    scope = {"type": "http", "scheme": "http", "client": [peer, 1], "headers": headers}
    see_through_proxies(scope)
    assert (address_in(scope), scope["scheme"]) == (address, scheme)
