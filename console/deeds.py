"""An action on one thing: a page that asks why, then a verb and its audit entry, together."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest

from api_schema.base import Problem
from console import audit
from console.markup import Facts

log = logging.getLogger(__name__)

Answers = dict[str, Any]
Fields = dict[str, forms.Field]


@dataclass(frozen=True)
class Deed:
    # Its place in the URL, and the audit log's `action`.
    name: str
    label: str
    explanation: str
    # Gives what was done, for the admin and for the log: so with no player's name in it.
    do: Callable[[Any, Answers], str]
    applies: Callable[[Any], object] = lambda subject: True
    fields: Callable[[Any], Fields] = lambda subject: {}
    # It cannot be undone, so a box must be ticked.
    destroys: bool = False
    # By default, that of changing the subject.
    permission: str = ""
    # What is shown once, in the answer itself, and kept neither in a session nor at any URL.
    reveals: Callable[[Any], Facts] | None = None

    def allowed(self, request: HttpRequest, subject: Model) -> bool:
        meta = subject._meta
        return request.user.has_perm(
            self.permission or f"{meta.app_label}.change_{meta.model_name}"
        )

    def form(self, request: HttpRequest, subject: Model) -> forms.Form:
        form = forms.Form(request.POST if request.method == "POST" else None)
        form.fields.update(self.fields(subject), why=audit.why_field())
        form.fields["why"].widget.attrs["autofocus"] = True
        if self.destroys:
            form.fields["sure"] = forms.BooleanField(
                label="I understand that this cannot be undone",
                label_suffix="",
                error_messages={"required": "Tick this box to go on."},
            )
        return form

    def carry_out(self, request: HttpRequest, subject: Model, form: forms.Form) -> str | None:
        """What was done. If nothing was, the form says why."""
        # Deleting a row clears its key.
        logged = type(subject)(pk=subject.pk)
        try:
            with transaction.atomic():
                what = self.do(subject, form.cleaned_data)
                audit.record(request, self.name, logged, what, form.cleaned_data["why"])
        except Problem as problem:
            form.add_error(None, problem.detail.en)
        except Exception:
            log.exception("The console could not %s %s", self.name, logged.pk)
            form.add_error(None, "The server failed. Its log has the cause.")
        else:
            return what
        return None


def deletion(model: type[Model], explanation: str, **more: Any) -> Deed:
    """In place of Django's own, which asks for no reason."""

    def delete(subject: Model, answers: Answers) -> str:
        subject.delete()
        return f"Deleted the {model._meta.verbose_name} “{subject}”."

    permission = f"{model._meta.app_label}.delete_{model._meta.model_name}"
    return Deed(
        "delete", "Delete", explanation, delete, destroys=True, permission=permission, **more
    )
