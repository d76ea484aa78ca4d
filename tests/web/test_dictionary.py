"""A closed word's meaning, and disputing a ruling."""

from tests.support.browser import PHONE
from tests.web.screens import NARROWEST, check_screen
from tests.web.tables import act, button, crossroads, discard, expect, move, press


def test_a_word_is_defined_and_refusals_are_disputed(visit, zoe, leo):
    table = crossroads([zoe, leo], ("urursz", "kkkkkkkk", "", ""))
    for card in range(4):
        act(table, "draw", pile=0)
        act(table, "place", arm=card // 2, close=card == 1)
        if card != 1:
            discard(table, 1)
    page = visit(zoe, f"/match/{table.match}", tolerate=["422"], **PHONE)
    dialog = page.get_by_role("dialog")
    page.locator(".words").get_by_role("button", name="Mur").click()
    expect(dialog.locator(".headword")).to_contain_text("mûr")
    expect(dialog.locator(".senses li").first).to_contain_text("mur : ")
    expect(dialog.get_by_role("link", name="CC BY-SA 4.0")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_label("Light up the moves").uncheck()
    move(page, "Pile 1")
    press(page, "south arm", "Close it")
    expect(button(page, "Dispute")).to_be_in_viewport(ratio=1)
    check_screen(page, "word-refused")
    press(page, "Dispute")
    expect(dialog).to_contain_text("These words are of one family")
    press(page, "I disagree", "Send: they are of different families")
    expect(dialog).to_contain_text("Your objection has been sent")
    dialog.get_by_role("button", name="Close").click()

    press(page, "Check another word")
    dialog.get_by_role("textbox").fill("Zoéglé")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("not in the game’s dictionary")
    page.set_viewport_size(NARROWEST)
    press(page, "I disagree")
    send, close = (button(dialog, name).bounding_box() for name in ("Send: this is", "Close"))
    assert send["y"] + send["height"] <= close["y"] <= NARROWEST["height"] - close["height"]
    check_screen(page, "dispute")
    button(page, "Send: this is a real word").dblclick()
    expect(dialog).to_contain_text("Your objection has been sent")
    made = [(one["word"], one["other"], one["claim"]) for one in zoe.all("/disputes")]
    assert made == [("zoegle", None, "valid"), ("mur", "murs", "unrelated")]


def test_a_failed_close_can_be_disputed_after_the_rival_has_played(visit, zoe, leo):
    table = crossroads([zoe, leo], ("z", "kkk", "", ""), options={"hints": False})
    page = visit(zoe, f"/match/{table.match}", locale="fr-FR")
    move(page, "Pioche 1")
    move(page, "branche est", "Clore")
    discard(table, 1)
    expect(page.locator(".tray[data-active]")).to_be_visible()
    expect(page.get_by_role("button", name="Vérifier un autre mot")).to_have_count(0)
    press(page, "Contester", "pas d’accord", "Envoyer")
    expect(page.get_by_role("dialog")).to_contain_text("Votre objection est envoyée")
    assert [one["word"] for one in zoe.all("/disputes")] == ["mz"]
