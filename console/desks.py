"""What the console's pages have in common. A desk is where one kind of thing is dealt with."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_http_methods, require_safe

from api_schema.wire import ID_PATTERN
from console import audit, tables
from console.deeds import Deed
from console.listing import Capped
from console.markup import Facts, LookUp, Table, list_url, page_url
from games.rules.registry import GAMES

_LONGEST_QUESTION = 100
_READ_OR_POST = require_http_methods(["GET", "HEAD", "POST"])


class Desk(admin.ModelAdmin):  # type: ignore[type-arg]
    """A list, Django's forms with a reason asked and logged, and deeds."""

    deeds: Sequence[Deed] = ()
    heading = ""
    # Adding begins with the choice of a game.
    per_game = False

    actions = None
    list_per_page = 50
    paginator = Capped
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by = ()
    change_form_template = "console/edit.html"
    change_list_template = "console/list.html"

    def found(self, request: HttpRequest, typed: str) -> Q | None:
        """What a search finds, where `search_fields` would not do."""
        return None

    def look_up(self, typed: str) -> LookUp | None:
        return None

    def title_of(self, subject: Any) -> str:
        return str(subject)

    def describe(self, form: Any, added: bool) -> str:
        """What a saved form did, for the audit log."""
        subject = f"the {self.opts.verbose_name} “{form.instance}”"
        changed = ", ".join(name for name in form.changed_data if name != "why") or "nothing"
        return f"Added {subject}." if added else f"Changed {subject}: {changed}."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        typed = search_term.replace("\0", "").strip()
        if typed and (found := self.found(request, typed)) is not None:
            return queryset.filter(found), False
        return super().get_search_results(request, queryset, typed)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column in a list's URL: `?seed__startswith=` would spell a seed out.
        return lookup in (getattr(one, "parameter_name", None) for one in self.list_filter)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = super().get_fields(request, obj)
        reading = obj and not self.has_change_permission(request, obj)
        return [field for field in fields if field != "why" or not reading]

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Any:
        known = re.fullmatch(ID_PATTERN, object_id)
        return super().get_object(request, object_id, from_field) if known else None

    def subject(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (subject := self.get_object(request, object_id)) is None:
            raise Http404
        return subject

    def route(self, route: str, view: Any, name: str) -> URLPattern:
        name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        guarded: Callable[..., HttpResponse] = self.admin_site.admin_view(_READ_OR_POST(view))
        return path(route, guarded, name=name)

    def url(self, name: str, *arguments: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{name}", args=arguments)

    def get_urls(self) -> list[URLPattern]:
        deeds = [
            self.route(f"<object_id>/{deed.name}/", partial(self.deed_view, deed), deed.name)
            for deed in self.deeds
        ]
        return [*deeds, *super().get_urls()]

    def render(
        self, request: HttpRequest, template: str, title: str, **context: Any
    ) -> TemplateResponse:
        request.current_app = self.admin_site.name
        context = self.admin_site.each_context(request) | self._frame() | context
        return TemplateResponse(request, f"console/{template}.html", context | {"title": title})

    def around(self, request: HttpRequest, subject: Model) -> dict[str, Any]:
        """A subject's buttons, and what admins have done to it."""
        buttons = [
            (deed, self.url(deed.name, subject.pk))
            for deed in self.deeds
            if deed.allowed(request, subject) and deed.applies(subject)
        ]
        history = None
        if request.user.has_perm("console.view_auditentry"):
            history = tables.audit("Admins' actions", audit.about(subject), q=subject.pk)
        return {"buttons": buttons, "history": history}

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        # Taken out of the query, where Django would read it as a filter.
        query = request.GET.copy()
        typed = query.pop("ask", [""])[-1].replace("\0", "").strip()[:_LONGEST_QUESTION]
        request.GET = query  # type: ignore[assignment]
        context = self._frame() | {"title": self.heading, "look_up": self.look_up(typed)}
        return super().changelist_view(request, context)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context.update(self._frame(), show_save_and_continue=False)
        if subject := options.get("obj"):
            context.update(self.around(request, subject))
        return super().render_change_form(request, context, *args, **options)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return redirect(list_url("console.auditentry", q=object_id))

    def deed_view(self, deed: Deed, request: HttpRequest, object_id: str) -> HttpResponse:
        subject = self.subject(request, object_id)
        if not deed.allowed(request, subject):
            raise PermissionDenied
        back, name = page_url(self.opts.label_lower, subject.pk), self.title_of(subject)
        if not deed.applies(subject):
            messages.error(request, f"“{deed.label}” is not possible as things now stand.")
            return redirect(back)
        form = deed.form(request, subject)
        if not form.is_valid() or not (what := deed.carry_out(request, subject, form)):
            return self.render(
                request, "deed", deed.label, deed=deed, form=form, back=back, subject_name=name
            )
        if deed.reveals:
            return self.reveal(request, subject, deed.reveals(subject))
        messages.success(request, what)
        return redirect(back if subject.pk else self.url("changelist"))

    def reveal(self, request: HttpRequest, subject: Model, secrets: Facts) -> HttpResponse:
        back = page_url(self.opts.label_lower, subject.pk)
        return self.render(request, "reveal", self.title_of(subject), secrets=secrets, back=back)

    def choose_game(self, request: HttpRequest) -> HttpResponse:
        return self.render(request, "choose_game", f"New {self.opts.verbose_name}")

    # Django hands what this gives to the next two, in the form's own transaction.
    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        return self.describe(form, add), form.cleaned_data["why"]

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        audit.record(request, "add", obj, *message)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        audit.record(request, "change", obj, *message)

    def _frame(self) -> dict[str, Any]:
        return {
            "opts": self.opts,
            "heading": self.heading,
            "list_url": self.url("changelist"),
            "games": {id: game.name for id, game in GAMES.items() if self.per_game},
        }


class WatchDesk(Desk):
    """For what no form may write, not even a superuser's: it changes only through deeds."""

    template = "subject"

    def facts(self, request: HttpRequest, subject: Any) -> Facts:
        raise NotImplementedError

    def tables(self, request: HttpRequest, subject: Any) -> list[Table]:
        return []

    def more(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        """What else the subject's template needs."""
        return {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        return require_safe(self._page)(request, object_id)

    def _page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        subject = self.subject(request, object_id)
        return self.render(
            request,
            self.template,
            self.title_of(subject),
            facts=self.facts(request, subject),
            tables=self.tables(request, subject),
            **self.around(request, subject),
            **self.more(request, subject),
        )
