"""The queue of frames, on a stopped clock, behind an animation that would last a minute."""

import pytest

# Versions go up by ten, so that the stage draws these bare frames and does not animate them.
SET_UP = """async () => {
    const { Stage } = await import("/static/web/match/stage.js");
    class Slow extends Stage {
        get remaining() { return 60_000; }
    }
    window.drawn = [];
    const stage = new Slow(document.body, { version: 0 }, ({ version }) => drawn.push(version));
    window.push = (version, legal = []) => stage.push({ version, legal });
}"""


@pytest.fixture
def page(bare_page):
    bare_page.clock.install(time=0)
    bare_page.clock.pause_at(3600)
    bare_page.evaluate(SET_UP)
    return bare_page


def test_the_players_turn_waits_350_ms_at_most(page):
    page.evaluate("push(10, [{ type: 'pass' }])")
    assert page.evaluate("drawn") == []
    page.clock.run_for(350)
    assert page.evaluate("drawn") == [10]


def test_a_backlog_is_cleared_in_order_when_the_turn_comes(page):
    page.evaluate("push(10); push(20)")
    page.clock.run_for(1000)
    assert page.evaluate("drawn") == []
    page.evaluate("push(30, [{ type: 'pass' }])")
    assert page.evaluate("drawn") == [10, 20, 30]
