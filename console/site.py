from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.decorators import method_decorator

from console import front_page
from console.sign_in import SignInForm

# By task, rather than by the app in which each model happens to live.
_MENU = {
    "Play": {"Lobby": "Lobbies", "Match": "Matches"},
    "People": {"Player": "Players", "Report": "Reports", "FilteredWord": "Name filter"},
    "Games": {"Deck": "Decks", "WordCorrection": "Word corrections"},
    "Push": {"App": "Apps", "Delivery": "Webhooks"},
    "Staff": {"AuditEntry": "Audit log", "User": "Staff", "Group": "Groups"},
}


class Console(admin.AdminSite):
    site_header = site_title = "Tablée console"
    index_title = "Right now"
    index_template = "console/front_page.html"
    login_form = SignInForm

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, front_page.context(request))

    @method_decorator(login_not_required)
    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        response = super().login(request, extra_context)
        form = (getattr(response, "context_data", None) or {}).get("form")
        if form and form.retry_after:
            response.status_code = 429
            response["Retry-After"] = form.retry_after
        return response

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        if app_label:
            return apps
        allowed = {model["object_name"]: model for app in apps for model in app["models"]}
        sections = {
            title: [allowed[model] | {"name": names[model]} for model in names if model in allowed]
            for title, names in _MENU.items()
        }
        return [
            {
                "name": title,
                "app_label": title.lower(),
                "app_url": models[0]["admin_url"],
                "models": models,
            }
            for title, models in sections.items()
            if models
        ]
