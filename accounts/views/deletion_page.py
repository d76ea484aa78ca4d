"""The web pages for deleting an account, which app stores ask for.

A player shows who they are by a password, a recovery code, a mailed link, or their provider.
"""

import secrets
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import signing
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from accounts import verbs
from accounts.views.email_pages import MAILED, LinkPage
from accounts.views.pages import Page
from api_schema.base import Text
from api_schema.links import site_of
from api_schema.problems import INVALID, NOT_FOUND
from players import limits, problems
from players.models import Player, Provider
from players.models.safety import ERASED_REPORT_KEPT
from players.sign_in import emails, id_tokens, identities, recovery
from players.sign_in.links import Purpose
from players.sign_in.wire import OidcSignIn, PasswordResetRequest, Recovery
from players.verbs import identify
from players.wire import Credentials
from runtime import priorities
from runtime.addresses import address_of

_TIME_TO_ANSWER = timedelta(minutes=15)
_NOT_SIGNED_IN = Text("You did not sign in.", "Vous ne vous êtes pas connecté.")
_NO_ACCOUNT = Text(
    "No account here uses this sign-in. It may be deleted already.",
    "Aucun compte n’utilise cette connexion ici. Il est peut-être déjà supprimé.",
)
_UNCONFIRMED = Text("Tick the box to confirm.", "Cochez la case pour confirmer.")
_WORDS = MAILED | {
    "title": Text("Delete your account", "Supprimer votre compte"),
    "intro": Text(
        "This deletes your Tablée account in every app that uses it, at once and for good.",
        "Votre compte Tablée sera supprimé dans toutes les applications qui l’utilisent, "
        "tout de suite et pour toujours.",
    ),
    "erased": Text(
        "Your name, ways to sign in, email address, devices, friends, ratings and blocks are "
        "erased.",
        "Vos nom, moyens de connexion, adresse e-mail, appareils, amis, classements et blocages "
        "sont effacés.",
    ),
    "resigned": Text(
        "You resign the matches that you are playing.", "Vous abandonnez vos parties en cours."
    ),
    "kept": Text(
        "Other players keep their past matches, without your name.",
        "Les autres joueurs gardent leurs parties, sans votre nom.",
    ),
    "reports": Text(
        f"Moderators keep any report about you for {ERASED_REPORT_KEPT.days} days, "
        "without your name.",
        f"Les modérateurs gardent {ERASED_REPORT_KEPT.days} jours tout signalement à votre sujet, "
        "sans votre nom.",
    ),
    "username": Text("Username", "Identifiant"),
    "password": Text("Password", "Mot de passe"),
    "confirm": Text(
        "I understand that this cannot be undone.", "Je comprends que c’est irréversible."
    ),
    "delete": Text("Delete my account", "Supprimer mon compte"),
    "guest_title": Text(
        "Playing as a guest in an app?", "Vous jouez en invité dans une appli\u00a0?"
    ),
    "guest": Text(
        "Delete the account from the app in which you play. If you no longer have the app, a guest "
        "with no recovery code and no email address is deleted after at most a year without use.",
        "Supprimez le compte depuis l’application où vous jouez. Si vous ne l’avez plus, un invité "
        "sans code de récupération ni adresse e-mail est supprimé après un an au plus sans "
        "utilisation.",
    ),
    "maker": Text(
        "If you sign in another way, delete the account in the app or ask its maker.",
        "Si vous vous connectez autrement, supprimez le compte dans l’application ou adressez-vous "
        "à son éditeur.",
    ),
    "with_code": Text("I have a recovery code", "J’ai un code de récupération"),
    "code": Text("Recovery code", "Code de récupération"),
    "with_email": Text("I gave an email address", "J’ai donné une adresse e-mail"),
    "with_provider": Text(
        "I sign in through another service", "Je me connecte avec un autre service"
    ),
    "continue_with": Text("Continue with", "Continuer avec"),
    "player": Text("Player", "Joueur"),
    "back": Text("Start again", "Recommencer"),
    "web_guest": Text(
        "You play as a guest in this browser, so you need no password.",
        "Vous jouez en invité dans ce navigateur\u00a0: il ne vous faut pas de mot de passe.",
    ),
    "erase": Text("Erase my guest profile", "Effacer mon profil d’invité"),
    "registered": Text("I have an account with a password", "J’ai un compte avec un mot de passe"),
    "done_title": Text("Your account is deleted", "Votre compte est supprimé"),
    "done": Text(
        "You are signed out everywhere, and your name is gone from past matches.",
        "Tous vos appareils sont déconnectés, et votre nom a disparu des parties passées.",
    ),
}


class _Deletion(Page):
    template = "accounts/confirm_deletion.html"
    words = _WORDS

    def check_ticked(self) -> None:
        if not self.request.POST.get("confirm"):
            raise INVALID(_UNCONFIRMED)

    def erase(self, player: Player) -> HttpResponse:
        verbs.delete(player)
        return self.done()


class DeleteAccount(_Deletion):
    template = "accounts/delete.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show()

    @priorities.hashes_a_password
    def post(self, request: HttpRequest) -> HttpResponse:
        address, form = address_of(request), request.POST
        way = next((name for name in ("code", "email") if form.get(name)), "password")
        self.context |= {"way": way, "username": form.get("username", "")[:200]}
        if way == "email":
            asker = emails.Asker.of(request, self.language, None)
            emails.send_link(Purpose.DELETE, self.read(PasswordResetRequest).email, asker)
            return self.done("sent")
        self.check_ticked()
        if way == "code":
            with limits.WRONG_RECOVERY_CODES.failures(address, 401):
                player = recovery.identify(self.read(Recovery).code)
        else:
            typed = self.read(Credentials)
            with limits.password_attempt(address, typed.username):
                player = identify(typed.username, typed.password)
        return self.erase(player)

    def show(self, status: int = 200, **more: object) -> HttpResponse:
        providers = _offered().order_by("app__name", "id")
        if (app := self.request.GET.get("app", "")) and app.isprintable():
            providers = providers.filter(Q(app=app) | Q(app__slug=app))
        return super().show(status, providers=providers, mail=bool(settings.EMAIL_URL), **more)


class DeleteByLink(LinkPage, _Deletion):
    purpose = Purpose.DELETE

    def post(self, request: HttpRequest, token: str) -> HttpResponse:
        player = self.open(token).player
        self.check_ticked()
        return self.erase(player)


class ToProvider(_Deletion):
    def get(self, request: HttpRequest, provider_id: int) -> HttpResponse:
        state = signing.dumps([provider_id, self.language, secrets.token_hex()], salt="state")
        provider = _provider(provider_id)
        return redirect(id_tokens.authorization_url(provider, _callback(request), state))


# The provider's own page posts here. What is posted is signed, by the provider or by us.
@method_decorator(csrf_exempt, name="dispatch")
class FromProvider(_Deletion):
    def get(self, request: HttpRequest) -> HttpResponse:
        return redirect("account-delete")

    def post(self, request: HttpRequest) -> HttpResponse:
        if not (ticket := request.POST.get("ticket")):
            player = self._signed_in(request.POST.get("state", ""))
            return self.show(player=player, ticket=signing.dumps(player.id, salt="ticket"))
        if not (known := Player.objects.filter(id=_unsign(ticket, "ticket")).first()):
            raise NOT_FOUND(_NO_ACCOUNT)
        self.context |= {"player": known, "ticket": ticket}
        self.check_ticked()
        return self.erase(known)

    def _signed_in(self, state: str) -> Player:
        provider_id, self.language, _ = _unsign(state, "state")
        provider, form = _provider(provider_id), self.request.POST
        if "id_token" not in form:
            raise INVALID(_NOT_SIGNED_IN)
        sent = self.read(
            OidcSignIn, provider=provider.name, authorization_code=form.get("code", "")
        )
        with limits.WRONG_ID_TOKENS.failures(address_of(self.request), 401):
            claim = id_tokens.verify(provider, sent.id_token, state)
        if not (player := identities.owner(claim)):
            raise NOT_FOUND(_NO_ACCOUNT)
        if sent.authorization_code:
            identities.keep_grant(claim, provider, sent.authorization_code, _callback(self.request))
        return player


def _offered() -> QuerySet[Provider]:
    """A disabled app's too: its players can still leave."""
    return Provider.objects.select_related("app").exclude(web_client_id="")


def _provider(provider_id: int) -> Provider:
    if not (provider := _offered().filter(id=provider_id).first()):
        raise NOT_FOUND()
    return provider


def _callback(request: HttpRequest) -> str:
    return site_of(request) + reverse("account-delete-callback")


def _unsign(signed: str, salt: str) -> Any:
    try:
        return signing.loads(signed, salt=salt, max_age=_TIME_TO_ANSWER)
    except signing.BadSignature:
        raise problems.LINK_EXPIRED() from None
