"""The pages that mailed links open, and the one that asks for a reset link.

Opening a link changes nothing, since mail filters open them too: each page has a button.
"""

from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from accounts.views.pages import Page
from api_schema.base import Text
from players import limits, passwords
from players.models import Email
from players.sign_in import emails, links
from players.sign_in.links import Purpose
from players.sign_in.wire import PasswordReset, PasswordResetRequest
from runtime import priorities
from runtime.addresses import address_of

MAILED = {
    "email": Text("Email address", "Adresse e-mail"),
    "send": Text("Send me a link", "M’envoyer un lien"),
    "sent_title": Text("Check your mail", "Regardez vos e-mails"),
    "sent": Text(
        "If an account has this address, a link is on its way. It works for one hour.",
        "Si un compte a cette adresse, un lien vous est envoyé. Il est valable une heure.",
    ),
}
_RESET_TITLE = Text("Choose a new password", "Choisir un nouveau mot de passe")


# The link is itself the secret, and a mail app's browser may keep no cookie.
@method_decorator(csrf_exempt, name="dispatch")
class LinkPage(Page):
    purpose: ClassVar[Purpose]

    def get(self, request: HttpRequest, token: str) -> HttpResponse:
        self.open(token)
        return self.show()

    def open(self, token: str) -> Email:
        with limits.link_attempt(address_of(self.request)):
            email = links.read(self.purpose, token)
        self.context |= {"address": email.address, "player": email.player}
        return email


class ConfirmEmail(LinkPage):
    purpose = Purpose.CONFIRM
    template = "accounts/confirm_email.html"
    words = {
        "title": Text("Confirm your email address", "Confirmer votre adresse e-mail"),
        "email": MAILED["email"],
        "player": Text("Player", "Joueur"),
        "intro": Text(
            "It will serve only to get this account back, or to delete it. Other players never "
            "see it.",
            "Elle ne servira qu’à retrouver ce compte ou à le supprimer. Les autres joueurs ne la "
            "voient jamais.",
        ),
        "confirm": Text("Confirm this address", "Confirmer cette adresse"),
        "done_title": Text("Your address is confirmed", "Votre adresse est confirmée"),
        "done": Text("You can go back to the app.", "Vous pouvez retourner dans l’application."),
    }

    def post(self, request: HttpRequest, token: str) -> HttpResponse:
        self.open(token)
        emails.confirm(token)
        return self.done()


class ResetPassword(LinkPage):
    purpose = Purpose.RESET
    template = "accounts/reset_password.html"
    words = {
        "title": _RESET_TITLE,
        "username": Text("Username", "Identifiant"),
        "no_username": Text(
            "This account has no username yet. Choose one to sign in with.",
            "Ce compte n’a pas encore d’identifiant. Choisissez-en un pour vous connecter.",
        ),
        "new_password": Text("New password", "Nouveau mot de passe"),
        "rule": Text(
            f"At least {passwords.SHORTEST} characters, and not only digits.",
            f"Au moins {passwords.SHORTEST} caractères, et pas seulement des chiffres.",
        ),
        "effect": Text(
            "You will be signed out everywhere, and any recovery code will stop working.",
            "Tous vos appareils seront déconnectés, et votre code de récupération sera annulé.",
        ),
        "save": Text("Save the password", "Enregistrer le mot de passe"),
        "again": Text("Ask for a new link", "Demander un nouveau lien"),
        "done_title": Text("Your password is changed", "Votre mot de passe est changé"),
        "done": Text(
            "Go back to the app, and sign in with it.",
            "Retournez dans l’application pour vous connecter.",
        ),
    }

    @priorities.hashes_a_password
    def post(self, request: HttpRequest, token: str) -> HttpResponse:
        self.open(token)
        typed = self.read(PasswordReset, token=token)
        self.context["username"] = typed.username
        emails.reset_password(token, typed.new_password, typed.username)
        return self.done()


class ForgottenPassword(Page):
    template = "accounts/forgotten_password.html"
    words = MAILED | {
        "title": _RESET_TITLE,
        "intro": Text(
            "Enter the address that you confirmed for your account.",
            "Indiquez l’adresse que vous avez confirmée pour votre compte.",
        ),
    }

    def get(self, request: HttpRequest) -> HttpResponse:
        emails.check_enabled()
        return self.show()

    def post(self, request: HttpRequest) -> HttpResponse:
        asker = emails.Asker.of(request, self.language, None)
        emails.send_link(Purpose.RESET, self.read(PasswordResetRequest).email, asker)
        return self.done("sent")
