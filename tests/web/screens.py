"""What every screen must pass, and pictures of it to look at."""

import os
from pathlib import Path

from tests.support.browser import DESKTOP, PHONE
from tests.web.tools import node_modules

NARROWEST = {"width": 320, "height": 568}

_AXE = """async (options) => (await axe.run(document, options)).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((at) => `${id} at ${at.target}: ${at.failureSummary}`))"""
_TOO_WIDE = """() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const beyond = (part) => part.getBoundingClientRect().right > clientWidth;
    const parts = [...document.querySelectorAll("body *")].filter(beyond);
    return [scrollWidth, ...parts.slice(0, 8).map((part) => `${part.localName}.${part.classList}`)];
}"""
# Colours are judged once they have stopped changing. The shield of a tap hides what is under it.
_SETTLE = """async () => {
    await new Promise((done) => requestAnimationFrame(done));
    for (const shield of document.querySelectorAll(".shield")) shield.remove();
    for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}"""


def check_screen(page, name):
    """At 320 px: no sideways scroll, and nothing that axe-core finds serious, light or dark.

    Wait for the screen to show first. With `TABLEE_SHOTS=folder`, it is photographed too.
    """
    size = page.viewport_size
    theme = page.evaluate("document.documentElement.dataset.theme")
    if folder := os.environ.get("TABLEE_SHOTS"):
        for device, options, shade in (
            ("phone", PHONE, "light"),
            ("narrow", {"viewport": NARROWEST}, "dark"),
            ("desktop", DESKTOP, "light"),
        ):
            _show(page, options["viewport"], shade)
            page.screenshot(path=Path(folder, f"{name}-{device}.png"), full_page=True)
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text() + ";0")
    quick = {"resultTypes": ["violations"], "preload": False}
    _show(page, NARROWEST, "light")
    assert page.evaluate(_TOO_WIDE) == [], f"{name} scrolls sideways"
    faults = page.evaluate(_AXE, quick)
    _show(page, NARROWEST, "dark")
    faults += [f"dark: {f}" for f in page.evaluate(_AXE, {**quick, "runOnly": ["color-contrast"]})]
    assert not faults, "\n".join([name, *faults])
    _show(page, size, theme)


def _show(page, size, theme):
    page.set_viewport_size(size)
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    page.evaluate(_SETTLE)
