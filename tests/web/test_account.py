"""Accounts, through the client's pages."""

import json
from pathlib import Path

from tests.support.browser import PHONE
from tests.support.processes import until
from tests.web.screens import check_screen
from tests.web.tables import (
    PASSWORD,
    button,
    expect,
    follow,
    heading,
    in_dialog,
    is_online,
    plays_as,
    press,
    register,
    rooftop,
    shows,
)


def test_a_guest_registers_by_keyboard_and_keeps_their_match(visit, zoe, leo):
    match, taken = rooftop([zoe, leo]).match, register(leo)
    page = visit(zoe, f"/account/register?next=/match/{match}", tolerate=["400", "409", "ERR_"])
    username, password = page.get_by_label("Username"), page.get_by_label("Password")
    username.fill(taken + "2")
    page.keyboard.press("Tab")
    page.keyboard.type("12345678\n")
    expect(password).to_have_attribute("aria-invalid", "true")
    expect(password).to_be_focused()
    check_screen(page, "register-refused")
    username.fill(taken)
    password.fill(PASSWORD)
    password.press("Enter")
    expect(page.locator("form [role=alert]")).to_contain_text("taken")

    username.fill(taken + "2")
    page.route("**/auth/register", lambda route: (route.fetch(), route.abort()), times=1)
    username.press("Enter")
    shows(page, 0)
    assert zoe.get("/me").json()["username"] == taken + "2"
    expect(page.locator(".tray[data-active]")).to_be_visible()


def test_a_guest_is_warned_at_sign_in_and_comes_back_at_sign_out_in_every_tab(visit, zoe, leo):
    match, username = rooftop([zoe, leo]).match, register(leo)
    page = visit(zoe, "/account", tolerate=["401"], **PHONE)
    other = page.context.new_page()
    other.goto(f"{zoe.server.url}/account/privacy")
    heading(page, "Zoé")
    press(page, "Sign out")
    heading(page, "You would lose your matches")
    press(page, "Cancel")

    page.goto(f"{zoe.server.url}/account/sign-in?next=//example.invalid")
    expect(page.locator("main")).to_contain_text("The matches and friends of Zoé do not move")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("not the right one")
    press(page, "Sign in")
    expect(page.locator("form [role=alert]")).to_contain_text("password")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    plays_as(page, "Léo"), plays_as(other, "Léo")
    assert page.url == f"{zoe.server.url}/"
    expect(button(page, "Erase my guest profile")).to_have_count(0)

    follow(page, "Account")
    press(page, "Sign out")
    press(page.get_by_role("dialog"), "Sign out")
    plays_as(page, "Zoé"), plays_as(other, "Zoé")
    expect(page.locator(f"a[href='/match/{match}']").first).to_be_visible()
    assert len(leo.all("/me/tokens")) == 1


def test_a_recovery_code_brings_a_guest_to_a_new_phone_which_signs_the_old_one_out(
    visit, new_page, zoe
):
    old = visit(zoe, "/account/security", tolerate=["401"], **PHONE)
    press(old, "Get a recovery code")
    code = old.locator(".secret").inner_text()

    new = new_page(locale="fr-FR", **PHONE)
    new.goto(f"{zoe.server.url}/account/recover")
    new.get_by_label("Code de récupération").fill(code.lower().replace("-", " "))
    press(new, "Se connecter")
    assert new.locator(".secret").inner_text() not in (code, "")
    plays_as(new, "Zoé")
    press(new, "Je l’ai noté")
    follow(new, "Compte"), follow(new, "Appareils")
    expect(new.locator(".entries li")).to_have_count(2)
    expect(new.locator(".entries li").first).to_contain_text("Chrome · Linux")
    press(new, "Se déconnecter")
    press(new.get_by_role("dialog"), "Se déconnecter")
    expect(new.locator(".entries li")).to_have_count(1)
    assert zoe.get("/me").status_code == 401


def test_a_new_password_signs_another_browser_out_and_it_says_so(visit, zoe, guest):
    login = {"username": register(zoe), "password": PASSWORD}
    elsewhere = guest()
    elsewhere.sign_in(elsewhere.post("/auth/login", **login).json())
    other = visit(elsewhere, "/account/privacy", tolerate=["401"])
    is_online(other), heading(other, "Privacy and data")
    page = visit(zoe, "/account/security")
    press(page, "Change my password")
    with in_dialog(page) as dialog:
        dialog.get_by_label("Current password").fill(PASSWORD)
        dialog.get_by_label("New password").fill("quatre chats noirs")
        with other.expect_response("**/auth/guest"):
            press(dialog, "Save")
        expect(other.get_by_role("link", name="You were signed out")).to_be_visible()
    login["password"] = "quatre chats noirs"
    assert zoe.post("/auth/login", **login).status_code == 200


def test_privacy_export_and_deletion(visit, guest):
    player = guest("Guest 1234")
    register(player)
    page = visit(player, "/account/privacy", tolerate=["401"], locale="fr-FR", **PHONE)
    with page.expect_response(lambda answer: answer.request.method == "PATCH"):
        page.get_by_label("Seuls mes amis peuvent m’inviter").check()
    assert player.get("/me").json()["invitations_from_friends_only"] is True
    with page.expect_download() as download:
        press(page, "Télécharger mes données")
    exported = json.loads(Path(download.value.path()).read_text())
    assert exported["player"]["name"] == "Guest 1234"

    press(page, "Supprimer mon compte")
    with page.expect_response("**/auth/guest"):
        press(page.get_by_role("dialog"), "Supprimer mon compte")
    assert player.get("/me").status_code == 401


def test_the_theme_follows_the_device_until_it_is_chosen(visit, zoe):
    page = visit(zoe, "/account", color_scheme="dark")
    theme = expect(page.locator("html"))
    theme.to_have_attribute("data-theme", "dark")
    page.get_by_label("Light").check()
    theme.to_have_attribute("data-theme", "light")
    page.get_by_role("radio", name="Français").click()
    expect(page.get_by_label("Clair")).to_be_checked()
    theme.to_have_attribute("data-theme", "light")


def test_the_browsers_offer_to_install_is_used_once(visit, zoe):
    page = visit(zoe, "/account")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    # The headless shell has no home screen, and makes no offer.
    page.evaluate("""() => {
        window.prompted = 0;
        const offer = new Event("beforeinstallprompt");
        dispatchEvent(Object.assign(offer, { prompt: () => prompted++ }));
    }""")
    button(page, "Install Tablée").dblclick()
    expect(button(page, "Install Tablée")).to_have_count(0)
    assert page.evaluate("prompted") == 1


def test_a_browser_with_no_service_worker_is_told_that_it_takes_no_pushes(visit, zoe):
    def prepare(page):
        page.clock.install()
        page.add_init_script("""
            Object.defineProperty(Notification, "permission", { get: () => "default" });
            Notification.requestPermission = async () => "granted";
        """)

    page = visit(zoe, "/account/notifications", prepare)
    press(page, "Turn notifications on")
    refusal = page.get_by_text("could not reach its notification service")
    until(lambda: page.clock.fast_forward(15_000) or refusal.count())
    expect(page.locator("body")).not_to_have_attribute("data-busy", "")
