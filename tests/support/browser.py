"""Real Chromium. Import both fixtures into the test module or conftest that needs them."""

import shutil
from contextlib import contextmanager

import pytest

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# The headless shell opens a page several times faster than the whole browser.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
_PATIENCE = 30_000


@contextmanager
def launched():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    executable = next(filter(None, map(shutil.which, _NAMES)), None)
    if executable is None:
        pytest.skip("There is no Chromium on PATH")
    api.expect.set_options(timeout=_PATIENCE)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=_FLAGS)
        yield browser
        browser.close()


# Playwright runs an event loop on this thread for as long as it is started, and both Django's ORM
# and asyncio.run refuse to work under one. So it lasts one test, and no longer.
@pytest.fixture
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """Open a page with storage of its own. Options are those of Playwright's `new_context`.

    The test fails on an uncaught exception or an error in the console, which is where a breach of
    the content security policy shows. Chromium also logs each request that fails or is refused:
    a test that means to cause one names a part of that line in `tolerate`.
    """
    faults, contexts = [], []

    def open_page(tolerate=(), **options):
        def note(message):
            if message.type == "error" and not any(part in message.text for part in tolerate):
                faults.append(f"{message.text} ({message.location['url']})")

        # Playwright's routes do not see the requests that a service worker answers.
        usual = {"locale": "en-GB", "service_workers": "block", **DESKTOP}
        context = chromium.new_context(**{**usual, **options})
        contexts.append(context)
        context.set_default_timeout(_PATIENCE)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        return page

    yield open_page
    seen = list(faults)
    for context in contexts:
        context.close()
    assert seen == []
