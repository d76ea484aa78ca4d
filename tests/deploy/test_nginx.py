"""Two nodes, run as the unit runs them, behind the shipped nginx configuration, over TLS."""

import asyncio
import json
import shlex
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from threading import Event
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.deploy.files import DEPLOY, UNIT, installed, pairs, replaced, run
from tests.support import app
from tests.support.app import PATIENCE, App, Table, expect
from tests.support.processes import until
from tests.support.server import Server
from tests.support.stores import free_port, new_stores

pytestmark = pytest.mark.any_store

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def certificate(folder):
    key, chain = folder / "privkey.pem", folder / "fullchain.pem"
    new = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=tablee"
    names = "subjectAltName=IP:127.0.0.1"
    run("openssl", *new.split(), "-addext", names, "-keyout", key, "-out", chain)
    return ssl.create_default_context(cafile=chain)


def start_nginx(folder, nodes, plain, secure):
    """Only the ports and the certificate differ from the shipped file."""
    changes = {
        "127.0.0.1:8001": f"127.0.0.1:{nodes[0].port}",
        "127.0.0.1:8002": f"127.0.0.1:{nodes[1].port}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen [::]": "# listen [::]",
        "/etc/letsencrypt/live/play.example.org": folder,
    }
    (folder / "tablee.conf").write_text(replaced((DEPLOY / "nginx.conf").read_text(), changes))
    paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    (folder / "main.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}"
        f"http {{ {paths} include tablee.conf; }}"
    )
    return subprocess.Popen([installed("nginx"), "-p", folder, "-e", "stderr", "-c", "main.conf"])


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 5):
        return True
    return False


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    installed("nginx")
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    url, tls = f"https://127.0.0.1:{secure}", certificate(folder)
    env = pairs((DEPLOY / "tablee.env").read_text()) | new_stores()
    env |= {"TABLEE_PUBLIC_URL": url, "TABLEE_DATA_DIR": str(folder / "data")}
    env |= {"TABLEE_RATE_LIMITS": "on", "TABLEE_METRICS_TOKEN": "for Prometheus"}
    nodes = [Server(folder / name, **env) for name in "ab"]
    assert pairs(UNIT)["ExecStart"].split()[1:] == ["serve", "--port", "%i"]
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        for node in nodes:
            node.port = free_port()
            stack.enter_context(node)
        nginx = stack.enter_context(start_nginx(folder, nodes, plain, secure))
        stack.callback(nginx.terminate)
        until(lambda: listens(secure) or nginx.poll(), 60, "nginx")
        patch.setattr(app, "_TLS", tls)
        http = httpx.Client(base_url=url, verify=tls, trust_env=False, http2=True, timeout=30)
        yield SimpleNamespace(
            url=url, plain=plain, tls=tls, nodes=nodes, http=stack.enter_context(http)
        )
    assert not any("Traceback" in node.log for node in nodes)


@pytest.fixture
def table(site):
    with closing(App(site)) as zoe, closing(App(site)) as leo:
        yield Table([zoe, leo], "chabyrinthe")


def restart(node):
    """As `systemctl restart` does, which returns when the unit's `ExecStartPost` has."""
    node.stop()
    assert node.process.returncode == 0
    _, *arguments = shlex.split(pairs(UNIT)["ExecStartPost"].replace("%i", str(node.port)))
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(run, "curl", *arguments)
        node.start()
        waiting.result()


def test_pages_and_links_are_secure(site, table):
    page = site.http.get("/admin/login/")
    assert (page.status_code, page.http_version) == (200, "HTTP/2")
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert site.http.get("/").status_code == 200
    assert table.lobby["invite_url"].startswith(f"{site.url}/invite/")
    moved = site.http.get(f"http://127.0.0.1:{site.plain}/invite/ABCDEF?a=b")
    assert moved.headers["Location"] == "https://127.0.0.1/invite/ABCDEF?a=b"
    assert site.nodes[0].metric("tablee_requests_total")
    bearer = {"Authorization": "Bearer for Prometheus"}
    assert site.http.get("/metrics", headers=bearer).status_code == 404


def test_limits_count_the_clients_own_address(site):
    def guess(source, claimed):
        transport = httpx.HTTPTransport(verify=site.tls, local_address=source)
        with httpx.Client(transport=transport, base_url=site.url, timeout=30) as client:
            return [
                client.get("/api/v1/invites/ZZZZZZ", headers={"X-Forwarded-For": one}).status_code
                for one in claimed
            ]

    assert guess("127.0.0.2", [f"192.0.2.{number}" for number in range(101)])[-2:] == [404, 429]
    assert guess("127.0.0.3", ["127.0.0.2"]) == [404]


@pytest.mark.parametrize("size", [70_000, 4_000_000])
def test_a_body_that_is_too_large_gets_the_contracts_error(site, size):
    # Over HTTP/2, httpx reads no answer until it has been allowed to send the whole body.
    with httpx.Client(verify=site.tls, trust_env=False, timeout=30) as http:
        expect(http.post(f"{site.url}/api/v1/auth/guest", content=bytes(size)), 413, "too_large")


def test_a_rolling_restart_loses_and_repeats_nothing(site, table):
    zoe, seen, closings, restarted = table.apps[0], [], [], Event()

    async def follow():
        """Over TLS, the threaded client of `websockets` hangs in one handshake of a few hundred."""
        url = f"{site.url.replace('http', 'ws')}/ws/v1"
        while True:
            resume = {"type": "subscribe", "match": table.match, "after": seen[-1] if seen else -1}
            try:
                async with connect(url, ssl=site.tls, proxy=None, open_timeout=PATIENCE) as wire:
                    await wire.send(json.dumps({"type": "auth", "token": zoe.token}))
                    await wire.send(json.dumps(resume))
                    while True:
                        message = json.loads(await asyncio.wait_for(wire.recv(), PATIENCE))
                        assert message["type"] != "error", message
                        if message["type"] == "frame":
                            seen.append(message["frame"]["version"])
                            if message["frame"]["outcome"]:
                                return
            except ConnectionClosed as closed:
                closings.append(closed.rcvd and closed.rcvd.code)

    def play():
        """Only a request that a node had just taken as it stopped may have to be sent again."""
        retries, version = 0, 0
        while not restarted.wait(0.25):
            # A full turn of one gutter, in two halves, so that the match goes on.
            action = {"type": "rotate", "row": 0, "col": 0, "degrees": 180}
            mover = table.apps[version // 2 % 2]
            frame = {"match": table.match, "version": version}
            while (answer := mover.move(frame, action, f"move {version}")).status_code == 503:
                retries += 1
            version = expect(answer, 200)["version"]
            assert version == frame["version"] + 1
            if version == 100:
                restarted.wait()
        return version, retries

    with ThreadPoolExecutor() as threads:
        following, playing = threads.submit(asyncio.run, follow()), threads.submit(play)
        try:
            for node in site.nodes:
                before = len(seen)
                until(lambda: len(seen) > min(before + 1, 100) or playing.done(), 60)  # noqa: B023
                restart(node)
        finally:
            restarted.set()
            last, retries = playing.result()
            expect(zoe.post(f"/matches/{table.match}/resign"), 200)
        following.result()
    assert seen == list(range(last + 2))
    assert set(closings) == {1012}
    assert retries <= 2


def test_with_no_node_the_answer_is_the_contracts_error(site):
    for node in site.nodes:
        node.stop()
    answer = site.http.post("/api/v1/auth/guest", headers={"Accept-Language": "fr-FR"})
    assert "indisponible" in expect(answer, 503, "unavailable")["detail"]
    assert answer.headers["Retry-After"] == "1"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
