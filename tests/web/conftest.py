import json

import pytest

from tests.support.browser import launched, new_page

__all__ = ["new_page"]


@pytest.fixture(scope="module")
def chromium():
    """Shared by a module's tests, since none of those here uses the ORM or asyncio."""
    with launched() as browser:
        yield browser


@pytest.fixture
def visit(new_page):
    """Open a page of the client as a guest who is already signed in."""

    def open_as(app, path, prepare=lambda page: None, **options):
        storage = [{"name": "tablee.token", "value": app.token}]
        state = {"cookies": [], "origins": [{"origin": app.server.url, "localStorage": storage}]}
        page = new_page(storage_state=state, **options)
        prepare(page)
        page.goto(app.server.url + path)
        return page

    return open_as


@pytest.fixture
def bare_page(new_page, server):
    """A page of the server's origin on which the client is not running."""
    page = new_page()
    html = '<link rel="icon" href="data:,"><button>Own</button><div id="board"></div>'
    page.route("**/bare", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{server.url}/bare")
    return page


class Wiretap:
    """Stands between a page and the server's socket, to lose or add messages."""

    def __init__(self):
        self.sockets = []
        self.sent = []
        self.deaf = set()

    def attach(self, page):
        page.route_web_socket("**/ws/v1", self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def upwards(text):
            self.sent.append(json.loads(text))
            server.send(text)

        socket.on_message(upwards)
        server.on_message(lambda text: socket in self.deaf or socket.send(text))


@pytest.fixture
def wiretap():
    return Wiretap()
