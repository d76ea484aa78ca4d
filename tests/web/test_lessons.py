"""Each lesson, played by someone who only follows the ring."""

import re

from tests.support.browser import PHONE
from tests.web.screens import NARROWEST, check_screen
from tests.web.tables import button, expect, move, press, shows

RING = ".board:not([aria-busy=true]) [data-mark=press]"
NEEDS_NO_SCROLLING = "part => part.getBoundingClientRect().bottom + scrollY <= innerHeight"


def hurried(page):
    """Time to read the robot's moves is not needed here."""
    page.add_init_script(
        "const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms < 4000 ? ms / 10 : ms)"
    )


def follow(page, act):
    """To the end of the chapter."""
    while True:
        target = page.locator(f"{RING}, .tutor .button")
        assert target.evaluate(NEEDS_NO_SCROLLING)
        if target.get_attribute("data-mark") is None:
            return
        act(target)


def test_carrefour_in_french_on_the_smallest_phone(visit, zoe):
    phone = {**PHONE, "viewport": NARROWEST, "locale": "fr-FR", "tolerate": ["422"]}
    page = visit(zoe, "/lesson/carrefour", hurried, reduced_motion="reduce", **phone)
    said = page.locator(".said")
    expect(said).to_contain_text("Ce C est votre majuscule")
    assert said.text_content().endswith("Gardez-la\u00a0!")
    expect(page.locator("[data-mark=look]")).to_have_text("C")
    move(page, "Garder")
    press(page, "Pioche 2")
    expect(said).to_have_text("Pas cette fois. Piochez dans le premier tas.")
    shows(page, 2)
    move(page, "Pioche 1")
    page.reload()
    expect(said).to_contain_text("Un h")
    follow(page, lambda target: target.tap())
    expect(said).to_contain_text("CHAT est votre premier mot")
    check_screen(page, "lesson-between")
    press(page, "Suite")
    expect(page.locator("[data-mark=look]")).to_have_count(3)
    follow(page, lambda target: target.tap())
    expect(said).to_contain_text("Vous gagnez")

    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Vous savez jouer")
    assert zoe.all("/matches") == []
    button(page, "Jouer une vraie partie").dblclick()
    expect(button(page, "Conseil")).to_be_visible()
    [real] = zoe.all("/matches")
    expect(page).to_have_url(re.compile(real["match"]))


def test_chabyrinthe_by_keyboard_alone(visit, zoe):
    page = visit(zoe, "/lesson/chabyrinthe", hurried, tolerate=["422"])
    expect(page.locator("#announcer")).to_contain_text("Turn the gutter in row 1, column 2, once.")
    press(page, "row 3, column 3", "Confirm")
    expect(page.locator(".said")).to_contain_text("Not quite.")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)

    def by_keys(target):
        for _ in range(20):
            if target.evaluate("part => part === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("Tab does not lead to the ring")

    for ending in ("Both cats are home", "You may slide once", "You win, 5 to 3"):
        follow(page, by_keys)
        expect(page.locator(".said")).to_contain_text(ending)
        by_keys(button(page, "Next"))
        expect(page.get_by_text(ending).and_(page.locator(".said"))).to_have_count(0)
    press(page, "Lesson again")
    expect(page.locator(".said")).to_contain_text("This cat wants to go home")
