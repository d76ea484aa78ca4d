"""Admin actions with an intermediate page, which says what will happen and asks why."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from api_schema.base import Problem
from runtime.admin.display import list_url, page_url, sentence

log = logging.getLogger(__name__)

MAX_WHY = 200
STALE = "This has changed since you opened the page, so nothing was done."

Answers = dict[str, Any]
Fields = dict[str, forms.Field]
# What was done, for the admin and the audit log: so with no player's name in it. A response may
# come with it, to be given instead of the page from which the admin came.
Done = str | tuple[str, HttpResponse]
Act = Callable[[Any, Any, Answers], Done]
Action = Callable[[Any, HttpRequest, QuerySet[Any]], HttpResponse]


def why_field() -> forms.CharField:
    return forms.CharField(
        max_length=MAX_WHY,
        help_text="Kept in the audit log, under your name. Players never see it.",
        widget=forms.TextInput({"class": "why", "autocomplete": "off"}),
    )


def slug(action_name: str) -> str:
    """An action's name in URLs and in the audit log."""
    return action_name.removesuffix("_selected").replace("_", "-")


@dataclass(frozen=True)
class Confirm:
    """Turns `method(self, obj, answers)` into an admin action, and a button on each object's page.

    `answers` holds the values of `fields`, the `request`, and `seen`: the object's version on the
    page that asked.
    """

    explanation: str
    applies: Callable[[Any], object] = lambda obj: True
    # An action with questions of its own takes one row at a time.
    fields: Callable[[Any], Fields] | None = None
    # It cannot be undone, so a box must be ticked.
    final: bool = False

    # Or the page would try to call it, and show no explanation.
    do_not_call_in_templates = True

    def __call__(self, act: Act) -> Action:
        @wraps(act)
        def action(model_admin: Any, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
            return self._view(act, model_admin, request, queryset)

        vars(action)["confirm"] = self
        return action

    def _view(
        self, act: Act, model_admin: Any, request: HttpRequest, queryset: QuerySet[Any]
    ) -> HttpResponse:
        kind, label = (
            model_admin.opts.label_lower,
            model_admin.get_actions(request)[act.__name__][2],
        )
        pk = request.resolver_match and request.resolver_match.kwargs.get("object_id")
        back = page_url(kind, pk) if pk else request.get_full_path()
        objects = [obj for obj in queryset if self.applies(obj)]
        if not objects:
            messages.error(request, f"“{label}” is not possible as things now stand.")
            return redirect(back)
        if self.fields and len(objects) > 1:
            messages.error(request, f"“{label}” takes one row at a time.")
            return redirect(back)
        form = self._form(request, objects[0])
        if form.is_valid() and (results := _run(act, model_admin, request, objects, form)):
            if isinstance(results[0], tuple):
                return results[0][1]
            return redirect(list_url(kind) if pk and not queryset.all().exists() else back)
        rows = [
            (obj.pk, model_admin.title(obj), model_admin.summary(obj), model_admin.version(obj))
            for obj in objects
        ]
        context = {"confirm": self, "action": act.__name__, "form": form, "rows": rows}
        context |= {"back": back, "left_out": len(queryset) - len(objects)}
        page: HttpResponse = model_admin.render(request, "admin/confirm.html", label, **context)
        return page

    def _form(self, request: HttpRequest, obj: Any) -> forms.Form:
        # `index` is the name of the list's Go button.
        answered = request.method == "POST" and "index" not in request.POST
        form = forms.Form(request.POST if answered else None)
        form.initial["why"] = request.POST.get("why")
        form.fields.update(self.fields(obj) if self.fields else {}, why=why_field())
        form.fields["why"].widget.attrs["autofocus"] = True
        if self.final:
            form.fields["sure"] = forms.BooleanField(
                label="I understand that this cannot be undone",
                error_messages={"required": "Tick this box to go on."},
            )
        return form


def _run(
    act: Act, model_admin: Any, request: HttpRequest, objects: list[Any], form: forms.Form
) -> list[Done]:
    """For all of the objects or for none. The form then says why."""
    results, said = [], []
    try:
        with transaction.atomic():
            for obj in objects:
                seen = request.POST.get(f"seen-{obj.pk}")
                if model_admin.changed_since(request, obj, seen):
                    raise forms.ValidationError(STALE)
                answers = form.cleaned_data | {"seen": seen, "request": request}
                results.append(done := act(model_admin, obj, answers))
                said.append(done if isinstance(done, str) else done[0])
                model_admin.log_change(request, obj, said[-1])
    except forms.ValidationError as error:
        form.add_error(None, error)
    except Problem as problem:
        field = getattr(problem, "field", None)
        form.add_error(field if field in form.fields else None, sentence(problem))
    except Exception:
        log.exception("The admin action %s failed", act.__name__)
        form.add_error(None, "The server failed. Its log has the cause.")
    else:
        for what in dict.fromkeys(said):
            times = f" ({said.count(what)} rows)" if said.count(what) > 1 else ""
            model_admin.message_user(request, what + times, messages.SUCCESS)
        return results
    return []


def deletion(explanation: str, applies: Callable[[Any], object] = lambda obj: True) -> Action:
    """Takes the name, and so the place, of Django's own action, which asks for no reason."""

    def delete_selected(model_admin: Any, obj: Any, answers: Answers) -> str:
        model_admin.model.objects.filter(pk=obj.pk).delete()
        return f"Deleted the {obj._meta.verbose_name} “{obj}”."

    confirmed = Confirm(explanation, applies, final=True)(delete_selected)
    return admin.action(confirmed, description="Delete", permissions=["delete"])
