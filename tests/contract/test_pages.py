"""The reference pages, in Chromium, which reports any breach of their content policy."""

import pytest

from tests.support.browser import PHONE, chromium, new_page  # noqa: F401

pytestmark = pytest.mark.any_store


@pytest.fixture
def page(new_page, server):  # noqa: F811
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    yield page
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []


def test_a_guest_can_sign_in_from_the_rest_page(page, server):
    # Swagger UI resolves the whole document at the first click, which a busy machine feels.
    page.set_default_timeout(120_000)
    page.goto(f"{server.url}/docs/")
    page.get_by_text("Sign in as a new guest").click()
    with page.expect_response("**/api/v1/auth/guest") as answer:
        page.get_by_role("button", name="Execute").click()
    assert answer.value.status == 201


def test_the_socket_page_leads_from_a_message_to_its_types(page, server):
    page.goto(f"{server.url}/docs/socket/")
    page.get_by_role("link", name="move", exact=True).click()
    assert '"type": "move"' in page.locator(":target pre").inner_text()
    page.locator(":target").get_by_role("link", name="Action").click()
    page.locator(":target").get_by_role("link", name="ChabyrintheRotate").click()
    assert "0 is the top row." in page.locator(":target").inner_text()
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
