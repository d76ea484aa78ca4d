from contextlib import ExitStack, closing

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.app import App  # noqa: E402
from tests.support.server import Server  # noqa: E402


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor changes its settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def new_server(tmp_path_factory):
    """Start a server with data and settings of its own."""
    with ExitStack() as stack:
        yield lambda **env: stack.enter_context(Server(tmp_path_factory.mktemp("server"), **env))


@pytest.fixture
def guest(request):
    """Sign a new guest in, by default to the shared server."""
    with ExitStack() as stack:
        yield lambda name=None, on=None: stack.enter_context(
            closing(App(on or request.getfixturevalue("server"), name))
        )


@pytest.fixture
def zoe(guest):
    return guest("Zoé")


@pytest.fixture
def leo(guest):
    return guest("Léo")
