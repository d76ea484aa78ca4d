"""Who did what, and why."""

from django import forms
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from console.models import MAX_WHY, AuditEntry


def why_field() -> forms.CharField:
    return forms.CharField(
        max_length=MAX_WHY,
        help_text="Kept in the audit log, under your name. Players never see it.",
        widget=forms.TextInput({"class": "why", "autocomplete": "off"}),
    )


def record(request: HttpRequest, action: str, subject: Model, what: str, why: str) -> None:
    """Call it in the transaction that makes the change."""
    AuditEntry.objects.create(
        who=request.user.get_username(),
        action=action,
        kind=subject._meta.label_lower,
        subject=subject.pk,
        what=what,
        why=why,
    )


def about(subject: Model) -> QuerySet[AuditEntry]:
    entries = AuditEntry.objects.filter(kind=subject._meta.label_lower, subject=subject.pk)
    return entries.order_by("-id")
