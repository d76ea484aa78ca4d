from django.apps import AppConfig
from django.contrib.admin import apps as admin
from django.db.models.signals import post_migrate


class ConsoleConfig(AppConfig):
    name = "console"
    default = True

    def ready(self) -> None:
        from console.roles import make_groups

        post_migrate.connect(make_groups, sender=self)


class AdminConfig(admin.AdminConfig):
    """Django's admin, with the console as its site."""

    default = False
    default_site = "console.site.Console"
