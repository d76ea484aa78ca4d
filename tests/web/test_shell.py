import re

import httpx
import pytest

from tests.support.app import expect


def fetch(server, path, language="en"):
    return httpx.get(server.url + path, headers={"Accept-Language": language}, trust_env=False)


@pytest.mark.parametrize("path", ["/", "/new/carrefour", "/lobby/a", "/match/a-b_c/", "/replay/a"])
def test_every_page_is_served_under_a_strict_policy(server, path):
    page = fetch(server, path)
    assert page.status_code == 200
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_all_that_the_page_names_is_served_from_here(server):
    html = fetch(server, "/").text
    addresses = re.findall(r'(?:href|src|og:image" content)="([^"]+)"', html)
    assert any(address.endswith("/main.js") for address in addresses)
    addresses += ["/static/web/connection.js", "/static/web/still.js"]
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for address in addresses:
            assert re.match(rf"/(?!/)|{re.escape(server.url)}/", address)
            assert client.get(address).status_code == 200, address


def test_an_invite_previews_its_host_game_and_code(server, guest):
    lobby = guest('"><b>Zoé').host("chabyrinthe")
    path = f"/invite/{lobby['code'].lower()}"
    html = fetch(server, path).text
    assert 'og:title" content="&quot;&gt;&lt;b&gt;Zoé invites you to play Chabyrinthe"' in html
    assert f"type the code {lobby['code']}" in html
    assert "vous invite à jouer à Chabyrinthe" in fetch(server, path, "fr-CA").text


def test_a_dead_invite_says_so(server, zoe):
    lobby = zoe.host()
    expect(zoe.post(f"/lobbies/{lobby['id']}/leave"), 204)
    for code in (lobby["code"], "%00", "x" * 400):
        page = fetch(server, f"/invite/{code}")
        assert page.status_code == 404
        assert "This invite leads nowhere" in page.text
