"""The one settings file, fed by the environment. docs/settings.md lists the variables."""

from pathlib import Path
from typing import Any

import dj_database_url

from config import environment as env

DATA_DIR = env.data_dir()
SECRET_KEY = env.text("TABLEE_SECRET_KEY") or env.generated_key(DATA_DIR)
DEBUG = env.flag("TABLEE_DEBUG", False)
# Nothing is mailed or cached by host name, and a phone reaches a laptop by whatever address works.
ALLOWED_HOSTS = env.items("TABLEE_ALLOWED_HOSTS", "*")

PUBLIC_URL = env.url("TABLEE_PUBLIC_URL", "http", "https").rstrip("/")
REDIS_URL = env.url("REDIS_URL", "redis", "rediss", "unix")
SANDBOX = env.flag("TABLEE_SANDBOX", False)
RATE_LIMITS = env.flag("TABLEE_RATE_LIMITS", True)
THREADS = int(env.number("TABLEE_THREADS", 8, 1, 256))
BOT_PAUSE = env.number("TABLEE_BOT_PAUSE", 0.8, 0, 4)

DATABASES: dict[str, Any]
if _url := env.url("DATABASE_URL", "postgres", "postgresql"):
    DATABASES = {"default": dj_database_url.parse(_url, conn_max_age=None)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "tablee.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A reader that turns writer would otherwise fail with "database is locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # FULL: an acknowledged move survives a power cut, not only a killed process.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "config",
    "lobbies",
    "games",
    "players",
    "api_schema",
    "web",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "api_schema.middleware.conventions",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Static files are served from where they are installed, so there is no collectstatic step.
STATIC_URL = "/static/"
STATIC_ROOT: Path | None = None
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"
USE_TZ = True

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "UNAUTHENTICATED_USER": None,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "INFO"},
    "loggers": {
        "daphne": {"level": "WARNING"},
        # A refused move is ordinary play, not something to warn an operator of.
        "django": {"handlers": [], "level": "ERROR"},
    },
}
