"""still.js, as a page that is not the client uses it."""

import shutil
from typing import get_args

import pytest

from games.wire import AnyEvent
from tests.contract.tools import needs, run
from tests.support.server import ROOT
from tests.web.tables import crossroads, expect, rooftop

# One event with every field that any kind of event is narrated from.
FIELDS = {
    **dict.fromkeys(("seat", "arm", "row", "col", "slot", "to_slot"), 0),
    **{"from_seat": 1, "degrees": 90, "value": 3, "card": "?", "capital": "M", "refused": "*"},
    **{"word": "mer", "gutter": {"shape": "tee"}, "cause": "absence", "reason": "new"},
}


@pytest.fixture
def page(bare_page):
    bare_page.evaluate("async () => { window.still = await import('/static/web/still.js') }")
    return bare_page


def test_a_still_is_read_only_and_leaves_the_page_alone(page, zoe, leo):
    own = page.get_by_role("button", name="Own")
    before = own.bounding_box()
    draw = "frame => still.drawStill(document.getElementById('board'), frame, 'fr')"
    for table, part, count in ((crossroads, ".arm", 8), (rooftop, ".tile", 9)):
        page.evaluate(draw, zoe.frame(table([zoe, leo]).match))
        expect(page.locator(part)).to_have_count(count)
        expect(page.locator(".seats")).to_have_css("display", "grid")
        expect(page.locator(".prompt")).to_have_text("À Zoé de jouer.")
        expect(page.locator("#board button:enabled")).to_have_count(0)
    assert own.bounding_box() == before


def test_it_loads_even_if_the_sentences_do_not_come(tmp_path):
    needs("node")
    folder = shutil.copytree(ROOT / "web/static/web", tmp_path / "web")
    (folder / "package.json").write_text('{"type": "module"}')
    load = "import('./still.js').then((still) => console.log(...Object.keys(still)))"
    assert run("node", "-e", load, cwd=folder).split() == ["drawStill", "narrate"]


def test_every_event_of_the_contract_is_narrated_in_both_languages(page, zoe, leo):
    frame = rooftop([zoe, leo]).latest

    def narrate(kind, language):
        return page.evaluate(
            "all => still.narrate(...all)", [{**FIELDS, "type": kind}, frame, language]
        )

    for event in get_args(AnyEvent):
        kind = event.__struct_config__.tag
        english, french = narrate(kind, "en"), narrate(kind, "fr")
        assert "" != english != french != "", kind
        assert "undefined" not in english + french, kind
    assert narrate("from_a_later_release", "en") == ""
