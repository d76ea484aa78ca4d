import pytest

from tests.console.staff import Staff
from tests.support.browser import chromium, new_page  # noqa: F401


@pytest.fixture
def root(db):
    return Staff("root", is_superuser=True)


@pytest.fixture
def moderator(db):
    return Staff("mod", "Moderators")


@pytest.fixture
def operator(db):
    return Staff("op", "Operators")
