"""The `tablee` command: Django's own command line, with our settings."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import config.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(f"tablee: {error}")
    execute_from_command_line(sys.argv)
