"""Django's `ModelAdmin`, made safe for large tables and for tables that hold secrets."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.crypto import salted_hmac
from django.utils.text import capfirst

from api_schema.wire import ID_PATTERN
from runtime.admin.actions import slug
from runtime.admin.display import NOTHING, Facts, Table, page_url
from runtime.admin.lists import CappedChangeList, CappedPaginator

_LONGEST_SEARCH = 300


class ModelAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    # The list's name, where the model's plural would not do.
    heading = ""
    # What other pages' links may filter the list by, besides `list_filter`.
    lookups: Sequence[str] = ()

    empty_value_display = NOTHING
    list_per_page = 50
    paginator = CappedPaginator
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    # An object's page

    def title(self, obj: Any) -> str:
        return str(obj)

    def summary(self, obj: Any) -> str:
        """How the object stands, for an admin who is about to act on it."""
        return ""

    def facts(self, request: HttpRequest, obj: Any) -> Facts:
        return {}

    def tables(self, request: HttpRequest, obj: Any) -> list[Table | None]:
        return []

    def page_context(self, request: HttpRequest, obj: Any) -> dict[str, Any]:
        buttons = [
            (label, page_url(self.opts.label_lower, obj.pk, slug(name)), action.confirm.final)
            for action, name, label in self.get_actions(request).values()
            if hasattr(action, "confirm") and action.confirm.applies(obj)
        ]
        return {
            "title": self.title(obj),
            "buttons": buttons,
            "facts": self.facts(request, obj),
            "tables": self.tables(request, obj),
            # A page that follows its object must not use up another tab's messages.
            **({"messages": ()} if "seen" in request.GET else {}),
        }

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context.update(heading=self.get_heading(), subtitle=None, show_save_and_continue=False)
        if obj := options.get("obj"):
            # A form that comes back with errors keeps the version from which it was filled.
            seen = request.POST.get(f"seen-{obj.pk}") or self.version(self.reread(request, obj))
            context.update(self.page_context(request, obj), seen=seen, show_delete=False)
        return super().render_change_form(request, context, *args, **options)

    def render(
        self, request: HttpRequest, template: str, title: str, **context: Any
    ) -> TemplateResponse:
        context |= {"opts": self.opts, "heading": self.get_heading(), "title": title}
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Any:
        known = re.fullmatch(ID_PATTERN, object_id)
        return super().get_object(request, object_id, from_field) if known else None

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        subject = f"the {self.opts.verbose_name} “{form.instance}”"
        fields = [form[name].label for name in form.changed_data if name != "why"]
        parts = [one.model._meta.verbose_name_plural for one in formsets or () if one.has_changed()]
        changed = ", ".join(map(str, fields + parts))
        return f"Added {subject}." if add else f"Changed {subject}: {changed or 'nothing'}."

    # A form or an action applies to what the admin saw, or is refused

    def state(self, obj: Any) -> object:
        """What must not have changed since the page was opened."""
        return model_to_dict(obj)

    def version(self, obj: Any) -> str:
        return salted_hmac(__name__, repr(self.state(obj)), algorithm="sha256").hexdigest()[:16]

    def changed_since(self, request: HttpRequest, obj: Any, seen: str | None) -> bool:
        """Locks the row, so that the answer holds until the commit."""
        self.model._default_manager.select_for_update(no_key=True).filter(pk=obj.pk).values(
            "pk"
        ).first()
        current = self.reread(request, obj)
        return current is None or (seen is not None and seen != self.version(current))

    def reread(self, request: HttpRequest, obj: Any) -> Any:
        """As stored: validating a form writes on its object."""
        return self.get_object(request, str(obj.pk)) if request.method == "POST" else obj

    # Actions, from an object's page

    def get_urls(self) -> list[URLPattern]:
        view, prefix = self.admin_site.admin_view(self.action_view), self.opts.label_lower
        names = [getattr(action, "__name__", str(action)) for action in self.actions or ()]
        urls = [
            path(
                f"<object_id>/{slug(name)}/",
                view,
                {"name": name},
                f"{prefix.replace('.', '_')}_{slug(name)}",
            )
            for name in names
        ]
        return [*urls, *super().get_urls()]

    def action_view(self, request: HttpRequest, object_id: str, name: str) -> HttpResponse:
        action: Any = self.get_actions(request).get(name, [None])[0]
        if not hasattr(action, "confirm") or not self.has_view_permission(request):
            raise PermissionDenied
        if (obj := self.get_object(request, object_id)) is None:
            return redirect(page_url(self.opts.label_lower, object_id))
        response: HttpResponse = action(self, request, self.get_queryset(request).filter(pk=obj.pk))
        return response

    # The list

    def get_changelist(self, request: HttpRequest, **options: Any) -> type[CappedChangeList]:
        return CappedChangeList

    def get_heading(self) -> str:
        return self.heading or str(capfirst(self.opts.verbose_name_plural))

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"title": self.get_heading(), **(extra_context or {})}
        return super().changelist_view(request, context)

    def search(self, request: HttpRequest, typed: str) -> Q | None:
        """What a search finds, where `search_fields` would be too slow or too strict."""
        return None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        typed = search_term.strip()[:_LONGEST_SEARCH]
        if typed and (found := self.search(request, typed)) is not None:
            return queryset.filter(found), False
        return super().get_search_results(request, queryset, typed)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column in a list's URL: `?seed__startswith=` would spell a seed out.
        filters = (one[0] if isinstance(one, tuple | list) else one for one in self.list_filter)
        offered = [getattr(one, "parameter_name", one) for one in (*filters, self.date_hierarchy)]
        linked = lookup in self.lookups and "\0" not in value
        return linked or lookup in offered or lookup.rpartition("__")[0] in offered


class ActionsOnlyAdmin(ModelAdmin):
    """For what no form may write, not even a superuser's: only its actions change it."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Django asks about an object for its form, and about none for an action.
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # Django would show every column, a seed included.
        return self.fields or self.readonly_fields


class LookUp(NamedTuple):
    answer: str
    # A label and a URL: where to go if the answer is wrong.
    remedy: tuple[str, str] | None = None


class LookUpAdmin(ModelAdmin):
    """Has a box above its list, in which to ask what the rows amount to."""

    question = ""

    def look_up(self, typed: str) -> LookUp:
        raise NotImplementedError

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # Taken out of the query, where Django would read it as a filter.
        query = request.GET.copy()
        typed = query.pop("ask", [""])[-1].replace("\0", "").strip()[:100]
        request.GET = query  # type: ignore[assignment]
        answer = self.look_up(typed) if typed and self.has_view_permission(request) else None
        context = {"question": self.question, "asked": typed, "look_up": answer}
        return super().changelist_view(request, context)
