"""What a store gives an app, for the web client: its files, its manifest and its app's id."""

import json

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from api_schema.problems import language_of
from players.models import App
from players.push import credentials
from web import release, views

APP_SLUG = "tablee-web"
_YEAR = 365 * 86_400
_PAPER = "#f6eedf"


@require_safe
def file(request: HttpRequest, release_id: str, name: str) -> HttpResponse:
    files = release.current()
    if release_id != files.id or name not in files.files:
        raise Http404
    response = _send(request, files.files[name])
    response["Cache-Control"] = f"public, max-age={_YEAR}, immutable"
    return response


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """At the root, to have every page in its scope. Each release changes it."""
    files = release.current()
    first_screen = [*files.modules("main.js", "pages/home.js"), *files.styles("pages/home.js")]
    names = [*first_screen, "styles/base.css", "styles/site.css", "icon.svg"]
    told = json.dumps({"root": files.url(""), "firstScreen": names}, separators=(",", ":"))
    script = f"const RELEASE={told};{files.text('worker.js')}"
    return _send(request, release.File.of("worker.js", script.encode()))


def _send(request: HttpRequest, sent: release.File) -> HttpResponse:
    gzipped = re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))
    response = HttpResponse(sent.gzipped if gzipped else sent.plain, sent.content_type)
    if gzipped:
        response["Content-Encoding"] = "gzip"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


@require_safe
@never_cache
def release_id(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"root": release.current().url("")})


@require_safe
@never_cache
def app_id(request: HttpRequest) -> HttpResponse:
    """Pushes and providers belong to an app. The client's is made when it is first needed."""
    if not (app := App.objects.filter(slug=APP_SLUG).first()):
        with transaction.atomic():
            app, new = App.objects.get_or_create(slug=APP_SLUG, defaults={"name": "Tablée"})
            if new:
                credentials.set_web_push(app, credentials.WebPushEntry())
    return JsonResponse({"id": app.id if app.enabled else None})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    language, url = language_of(request.headers.get("Accept-Language", "")), release.current().url
    icons = [
        {"src": url(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    described = {
        "id": "/",
        "name": "Tablée",
        "description": views.pitch().say(language),
        "lang": language,
        "start_url": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
    return JsonResponse(described, content_type="application/manifest+json", headers=headers)
