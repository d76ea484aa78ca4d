from django.apps import AppConfig
from django.contrib.admin import apps as admin


class ConsoleConfig(AppConfig):
    name = "console"
    default = True


class AdminConfig(admin.AdminConfig):
    """Django's admin, with the console as its site."""

    default = False
    default_site = "console.site.Console"
