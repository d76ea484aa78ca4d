from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.decorators import method_decorator

from console import front_page, second_factor, second_factor_page, submissions
from console.audit import Audited
from console.sign_in import SignInForm
from runtime import priorities

# By task, rather than by the app in which each model happens to live.
_MENU = {
    "Play": ["Lobby", "Match", "Tournament", "DailyDeal"],
    "People": ["Player", "Report", "FilteredWord"],
    "Games": ["Deck", "WordCorrection", "WordDispute"],
    "Apps": ["App", "Delivery"],
    "Staff": ["AuditEntry", "User", "Group"],
}


class Console(admin.AdminSite):
    site_header = site_title = "Tablée console"
    index_title = "Right now"
    index_template = "console/front_page.html"
    login_form = SignInForm
    login_template = "console/login.html"

    def has_permission(self, request: HttpRequest) -> bool:
        """Turning a second factor on shuts out the sessions that did not show it."""
        user: Any = request.user
        return super().has_permission(request) and (
            user.is_verified() or not second_factor.is_on(user)
        )

    def get_urls(self) -> list[URLPattern | URLResolver]:
        page = self.admin_view(second_factor_page.view)
        return [path("second-factor/", page, name="second_factor"), *super().get_urls()]

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        """Whoever wrote an admin, and whatever it inherits from, it is audited."""
        admin_class = admin_class or admin.ModelAdmin
        bases = (Audited,) if issubclass(Audited, admin_class) else (admin_class, Audited)
        super().register(model_or_iterable, type(admin_class.__name__, bases, {}), **options)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            user: Any = request.user
            allowed = user.is_verified() or view in (second_factor_page.view, self.logout)
            if settings.REQUIRE_TOTP and not allowed:
                return redirect("admin:second_factor")
            run = partial(view, request, *args, **kwargs)
            # These two would hash a password under SQLite's write lock.
            acts = request.method == "POST" and view not in (
                self.password_change,
                second_factor_page.view,
            )
            try:
                return submissions.once(request, run) if acts else run()
            except PermissionDenied:
                context = self.each_context(request) | {"title": "You may not do this"}
                return TemplateResponse(request, "console/forbidden.html", context, status=403)

        return super().admin_view(guarded, cacheable)

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, front_page.context(request))

    @priorities.hashes_a_password
    @method_decorator(login_not_required)
    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        response = super().login(request, extra_context)
        form = (getattr(response, "context_data", None) or {}).get("form")
        return form.mark(response) if isinstance(form, SignInForm) else response

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        places = {name: title for title, names in _MENU.items() for name in names}
        sections: dict[str, list[Any]] = {title: [] for title in _MENU}
        order = {name: number for number, name in enumerate(places)}
        for app in apps:
            for model in app["models"]:
                model_admin: Any = self.get_model_admin(model["model"])
                model["name"] = model_admin.get_heading()
                sections.setdefault(places.get(model["object_name"], app["name"]), []).append(model)
        menu = [
            {
                "name": title,
                "app_label": title.lower(),
                "app_url": models[0]["admin_url"],
                "models": sorted(models, key=lambda one: order.get(one["object_name"], len(order))),
            }
            for title, models in sections.items()
            if models
        ]
        return apps if app_label else menu
