"""The ready-made groups. Neither can see face-down cards, or change anyone's rights."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.admin import site
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import Q, QuerySet


def _may(model: str, *verbs: str) -> set[str]:
    app, name = model.split(".")
    return {f"{app}.{verb}_{name}" for verb in ("view", *verbs)}


MODERATORS = {
    *_may("console.auditentry"),
    *_may("games.match", "change"),
    *_may("lobbies.dailydeal"),
    *_may("lobbies.lobby", "change"),
    *_may("lobbies.tournament", "change"),
    *_may("players.filteredword", "add", "change", "delete"),
    *_may("players.player", "change"),
    *_may("players.report", "change"),
}
OPERATORS = {
    *MODERATORS,
    *_may("games.deck", "add", "change", "delete"),
    *_may("games.wordcorrection", "add", "change", "delete"),
    *_may("lobbies.lobby", "add"),
    *_may("lobbies.tournament", "add"),
    *_may("players.app", "add", "change"),
    *_may("players.delivery", "change"),
}
GROUPS = {"Moderators": MODERATORS, "Operators": OPERATORS}


def meaningful() -> set[str]:
    """Django makes many more permissions, which no page of the console looks at."""
    known = {right.replace(".view_", ".") for right in OPERATORS} | {"auth.user", "auth.group"}
    pages = {one._meta.label_lower for one in installed.get_models() if site.is_registered(one)}
    added = (_may(model, "add", "change", "delete") for model in pages - known)
    return {*OPERATORS, "console.see_secrets"}.union(*added)


def permissions(names: set[str]) -> QuerySet[Permission]:
    wanted = Q(pk=None)
    for app, codename in (name.split(".") for name in names):
        wanted |= Q(content_type__app_label=app, codename=codename)
    return Permission.objects.filter(wanted).select_related("content_type")


def make_groups(apps: Apps = installed, **signal: Any) -> None:
    """After `migrate`. A group that exists is left as the superuser has made it."""
    try:
        apps.get_model("console", "AuditEntry")
    except LookupError:
        return
    for name, rights in GROUPS.items():
        if Group.objects.filter(name=name).exists():
            continue
        # Django gets to the apps listed after this one only later.
        for label in {right.partition(".")[0] for right in rights}:
            create_permissions(installed.get_app_config(label), verbosity=0, apps=apps)
        with transaction.atomic():
            Group.objects.get_or_create(name=name)[0].permissions.add(*permissions(rights))
