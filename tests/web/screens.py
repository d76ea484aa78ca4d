"""What every screen must pass, and pictures of it to look at."""

import os
from itertools import product
from pathlib import Path

from tests.support.browser import DESKTOP, PHONE
from tests.web.tools import node_modules

NARROWEST = {"width": 320, "height": 568}
SIZES = {"narrow": NARROWEST, "phone": PHONE["viewport"], "desktop": DESKTOP["viewport"]}
THEMES = ("light", "dark")

_LOOK = "[document.documentElement.lang, document.documentElement.dataset.theme]"
_FAULTS = """async (options) => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const parts = [...document.querySelectorAll("body *")];
    const named = (part) => `${part.localName}.${part.classList}`;
    const beyond = (part) => part.getBoundingClientRect().right > clientWidth;
    const deaf = (part) => part.onclick && !part.matches("button, a[href], input");
    const { violations } = await axe.run(document, options);
    return [
        ...(scrollWidth > clientWidth ? [`too wide: ${parts.filter(beyond).map(named)}`] : []),
        ...parts.filter(deaf).map((part) => `no key presses ${named(part)}`),
        ...violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((at) => [id, at.target, at.failureSummary] + "")),
    ];
}"""
# Colours are judged once they have stopped changing. The shield of a tap hides what is under it.
_SETTLE = """async (theme) => {
    document.documentElement.dataset.theme = theme;
    await new Promise((done) => requestAnimationFrame(done));
    for (const shield of document.querySelectorAll(".shield")) shield.remove();
    for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}"""


def check_screen(page, name):
    """Nothing that axe-core finds serious, in either theme, and no sideways scroll.

    Wait for the screen to show first. With `TABLEE_SHOTS=folder`, it is photographed too.
    """
    size = page.viewport_size
    language, theme = page.evaluate(_LOOK)
    if folder := os.environ.get("TABLEE_SHOTS"):
        for device, shade in product(SIZES, THEMES):
            _show(page, SIZES[device], shade)
            path = Path(folder, f"{name}.{language}.{device}.{shade}.png")
            page.screenshot(path=path, full_page=not page.locator("dialog").count())
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text() + ";0")
    # Between them, the two languages see each theme at each width.
    first, second = THEMES if language == "en" else reversed(THEMES)
    faults = _faults(page, "narrow", first)
    faults += _faults(page, "desktop", second, runOnly=["color-contrast"])
    assert not faults, "\n".join([name, *faults])
    _show(page, size, theme)


def _faults(page, device, theme, **rules):
    _show(page, SIZES[device], theme)
    found = page.evaluate(_FAULTS, {"resultTypes": ["violations"], "preload": False, **rules})
    return [f"{device}, {theme}: {fault}" for fault in found]


def _show(page, size, theme):
    page.set_viewport_size(size)
    page.evaluate(_SETTLE, theme)
