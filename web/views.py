"""The one HTML page. Its script draws the rest; the words here are for link previews."""

from base64 import b64encode
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import resolve, reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from api_schema.base import Text
from api_schema.links import site_of
from api_schema.problems import language_of
from games.rules.registry import GAMES
from web import release

_POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{early}'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' {socket}; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
# The pages whose module is not named as their address is. See router.js.
_MODULES = {"": "home", "new": "new-lobby", "quick": "quick-match"}

_WELCOME = Text("Pull up a chair", "Prenez place")
_PITCH = Text(
    "Play {games} against a bot or with friends. No account is needed.",
    "{games}\u00a0: jouez contre un robot ou entre amis, sans compte.",
)
_NEEDS_SCRIPT = Text("Turn JavaScript on to play here.", "Activez JavaScript pour jouer ici.")
_DEAD = Text("This invite leads nowhere", "Cette invitation ne mène nulle part")
_DEAD_WHY = Text(
    "The table has closed, or the code has a typo. Ask for a new link.",
    "La table est fermée, ou le code est mal recopié. Demandez un nouveau lien.",
)
_LOST = Text("There is no page here", "Il n’y a pas de page ici")
_LOST_WHY = Text(
    "The link may be cut short, or have a typo.", "Le lien est peut-être coupé, ou mal recopié."
)
_HOME = Text("Home", "Accueil")


def pitch() -> Text:
    games = ", ".join(game.name for game in GAMES.values())
    return Text(*(text.format(games=games) for text in _PITCH))


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return _shell(request, _WELCOME, pitch())


def not_found(request: HttpRequest) -> HttpResponse:
    """Without the client, which would sign a guest in."""
    return _shell(request, _LOST, _LOST_WHY, status=404, client=False)


@require_safe
def invite(request: HttpRequest, code: str) -> HttpResponse:
    # Through the API's own route, so that this page tells no more than it does, and no faster.
    route = resolve(reverse("invite-detail", args=["code"]))
    answer = route.func(request, code=code)
    if answer.status_code in (400, 404):
        return _shell(request, _DEAD, _DEAD_WHY, status=404)
    if answer.status_code != 200:
        return page(request)
    found = answer.data
    host, game, code = found.host_name, GAMES[found.game].name, found.code
    title = (
        Text(f"{host} invites you to play {game}", f"{host} vous invite à jouer à {game}")
        if host
        else Text(f"You are invited to play {game}", f"On vous invite à jouer à {game}")
    )
    how = Text(
        f"Join in your browser, or type the code {code} in your app.",
        f"Rejoignez la table dans votre navigateur, ou saisissez le code {code} dans votre appli.",
    )
    return _shell(request, title, how)


def _shell(
    request: HttpRequest, title: Text, description: Text, status: int = 200, client: bool = True
) -> HttpResponse:
    language = language_of(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    if settings.DEBUG:
        release.current.cache_clear()
    files, first = release.current(), request.path.split("/")[1]
    page_module, early = f"pages/{_MODULES.get(first, first)}.js", files.text("early.js")
    context = {
        "language": language,
        "title": title.say(language),
        "description": description.say(language),
        "needs_script": _NEEDS_SCRIPT.say(language),
        "site": site_of(request),
        "home": _HOME.say(language),
        "root": files.url(""),
        "early": early,
        # Named up front, they load in one round trip instead of one for each level of imports.
        "modules": files.modules("main.js", page_module) if client else [],
        "sheets": files.styles(page_module) if client else [],
    }
    response = render(request, "web/shell.html", context, status=status)
    # Older Safaris do not count a socket to the page's own host as 'self'.
    socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
    response["Content-Security-Policy"] = _POLICY.format(
        early=b64encode(sha256(early.encode()).digest()).decode(),
        socket="" if "[" in socket else socket,
    )
    response["Cache-Control"] = "no-cache"
    patch_vary_headers(response, ["Accept-Language"])
    return response
