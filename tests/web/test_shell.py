import re

import httpx
import pytest

from players.models import App
from tests.support.app import expect
from web import release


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


@pytest.mark.django_db
def test_the_clients_app_is_made_once_with_a_key_and_an_admin_can_disable_it(client):
    app = client.get("/client/app").json()["id"]
    assert client.get("/client/app").json()["id"] == app
    assert "web_push" in client.get("/api/v1/config", headers={"App-Id": app}).json()["features"]
    App.objects.update(enabled=False)
    assert client.get("/client/app").json() == {"id": None}


def test_the_manifest_has_what_installing_needs(client):
    manifest = client.get("/manifest.webmanifest", headers={"Accept-Language": "fr"}).json()
    assert (manifest["display"], manifest["start_url"], manifest["lang"]) == (
        "standalone",
        "/",
        "fr",
    )
    for size, icon in zip((192, 512), manifest["icons"], strict=True):
        assert icon["sizes"] == f"{size}x{size}"
        assert client.get(icon["src"]).content[16:24] == size.to_bytes(4) * 2


@pytest.mark.django_db
def test_the_server_and_the_router_know_the_same_pages(client):
    files = release.current()
    listed = re.search(r"PAGES=\{(.*?)\}", files.text("router.js"))[1]
    for name, module in re.findall(r'"?(\w*)"?:"([\w-]+)"', listed):
        answers = [client.get(f"/{name}"), client.get(f"/{name}/K7M2QX")]
        assert any(files.url(f"pages/{module}.js") in one.text for one in answers), name
