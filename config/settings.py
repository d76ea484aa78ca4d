"""The one settings file, fed by the environment. docs/settings.md lists the variables."""

import sys
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from config import environment as env
from config import mail

DATA_DIR = env.data_dir()
SQLITE_FILE = DATA_DIR / "tablee.sqlite3"
SECRET_KEY = env.text("TABLEE_SECRET_KEY") or env.generated_key(DATA_DIR)
DEBUG = env.flag("TABLEE_DEBUG", False)
# Nothing is mailed or cached by host name, and a phone reaches a laptop by whatever address works.
ALLOWED_HOSTS = env.items("TABLEE_ALLOWED_HOSTS", "*")

PUBLIC_URL = env.url("TABLEE_PUBLIC_URL", "http", "https").rstrip("/")
REDIS_URL = env.url("REDIS_URL", "redis", "rediss", "unix")
SANDBOX = env.flag("TABLEE_SANDBOX", False)
RATE_LIMITS = env.flag("TABLEE_RATE_LIMITS", True)
THREADS = int(env.number("TABLEE_THREADS", 4, 1, 256))
BOT_PAUSE = env.number("TABLEE_BOT_PAUSE", 0.8, 0, 4)
DAILY_ZONE = env.zone("TABLEE_DAILY_ZONE", "Europe/Paris")
PACK_MATCHES = env.flag("TABLEE_PACK_MATCHES", False)
RETENTION_DAYS = env.number("TABLEE_RETENTION_DAYS", 0, 0, 36_500)
# For that long, webhooks may be resent and guests come back for a result.
if 0 < RETENTION_DAYS < 30:
    raise ImproperlyConfigured("TABLEE_RETENTION_DAYS must be 30 or more, or 0 to keep everything.")
METRICS_TOKEN = env.text("TABLEE_METRICS_TOKEN")
DRAIN_SECONDS = env.number("TABLEE_DRAIN_SECONDS", 0, 0, 300)
# Above the two minutes for which Caddy keeps an idle connection, so that the proxy closes it first.
HTTP_TIMEOUT = env.number("TABLEE_HTTP_TIMEOUT", 130, 1, 3600)

EMAIL_URL = env.url("EMAIL_URL", *mail.PORTS)
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = (
    mail.server(EMAIL_URL)
)
DEFAULT_FROM_EMAIL = mail.sender(env.text("TABLEE_EMAIL_FROM"), PUBLIC_URL)
# Within the time that the outbox gives an attempt.
EMAIL_TIMEOUT = 8

TRUSTED_PROXIES = env.networks("TABLEE_TRUSTED_PROXIES")
CSRF_TRUSTED_ORIGINS = ["/".join(PUBLIC_URL.split("/")[:3])] if PUBLIC_URL else []
if env.flag("TABLEE_HTTPS", False):
    if not TRUSTED_PROXIES:
        raise ImproperlyConfigured(
            "TABLEE_HTTPS needs TABLEE_TRUSTED_PROXIES: the address of the proxy that ends TLS."
        )
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
    # Under the year that browsers' preload lists ask for, so that nobody gets on one by accident.
    SECURE_HSTS_SECONDS = 30 * 86_400
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

DATABASES: dict[str, Any]
if _url := env.url("DATABASE_URL", "postgres", "postgresql"):
    _postgres = dj_database_url.parse(_url, conn_max_age=None)
    # The URL's own parameters win.
    _options = {
        "application_name": "tablee",
        "connect_timeout": 3,
        # Never a standby, whose reads are behind. Of several hosts, the old primary may still
        # answer and could store no move. A lone host that is read-only still serves reads.
        "target_session_attrs": "read-write" if "," in _url.rpartition("@")[2] else "primary",
        **(_postgres.get("OPTIONS") or {}),
    }
    DATABASES = {"default": {**_postgres, "ENGINE": "runtime.postgres", "OPTIONS": _options}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "runtime.sqlite",
            "NAME": SQLITE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A reader that turns writer would otherwise fail with "database is locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # FULL: an acknowledged move survives a power cut, not only a killed process.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
                # A task checkpoints sooner, beside the moves rather than within one.
                "PRAGMA wal_autocheckpoint=8000",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "console",
    "realtime",
    "accounts",
    "lobbies",
    "games",
    "players",
    "runtime",
    "api_schema",
    "web",
    "console.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_otp",
    "django_otp.plugins.otp_totp",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "api_schema.middleware.Conventions",
    "players.middleware.AppGate",
    "api_schema.compression.Compression",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
# For staff. Players' passwords have checks of their own.
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
REQUIRE_TOTP = env.flag("TABLEE_REQUIRE_TOTP", False)
OTP_TOTP_ISSUER = "Tablée"
# Seconds to wait after a wrong code, doubled at each further one.
OTP_TOTP_THROTTLE_FACTOR = 1 if RATE_LIMITS else 0
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
CHANNEL_LAYERS = {
    "default": {"BACKEND": "runtime.layers.redis.RedisLayer", "CONFIG": {"url": REDIS_URL}}
    if REDIS_URL
    else {"BACKEND": "runtime.layers.memory.MemoryLayer"}
}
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
    "DEFAULT_AUTHENTICATION_CLASSES": ["players.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": [
        "players.throttling.PlayerThrottle",
        "rest_framework.throttling.ScopedRateThrottle",
    ],
    "DEFAULT_PAGINATION_CLASS": "api_schema.pagination.KeysetPagination",
    "DEFAULT_PARSER_CLASSES": ["api_schema.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["api_schema.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api_schema.negotiation.LenientNegotiation",
    "EXCEPTION_HANDLER": "api_schema.exceptions.exception_handler",
    # The client's address has already been found, by TABLEE_TRUSTED_PROXIES.
    "NUM_PROXIES": 0,
}
# The contract is generated below the apps whose types it publishes, so it finds them by name.
CONTRACT = {
    "GAMES": "games.contract.describe",
    "PROBLEM": "games.contract.Problem",
    "WEBHOOK": "players.webhooks.Webhook",
    "NOTICE_WEBHOOK": "players.webhooks.NoticeWebhook",
    "CLIENT_MESSAGE": "realtime.messages.ClientMessage",
    "SERVER_MESSAGE": "realtime.messages.ServerMessage",
}
WEB_PUSH_HOSTS = env.items("TABLEE_WEB_PUSH_HOSTS")
# What sends each destination's deliveries. A node imports one only when it has one to send.
OUTBOX = {
    "apple": "players.sign_in.apple.Apple",
    "mail": "players.sign_in.mailer.Mailer",
    "webhook": "players.webhooks.Webhooks",
    "apns": "accounts.pushes.ApnsPushes",
    "fcm": "accounts.pushes.FcmPushes",
    "web_push": "accounts.pushes.WebPushes",
}

_format = env.choice("TABLEE_LOG_FORMAT", "text" if sys.stderr.isatty() else "json", "json", "text")
_level = env.choice("TABLEE_LOG_LEVEL", "info", "debug", "warning", "error")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "runtime.logs.JsonLines"},
        "text": {"()": "runtime.logs.PlainLines"},
    },
    "filters": {"few_repeats": {"()": "runtime.logs.FewRepeats"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": _format,
            "filters": ["few_repeats"],
        }
    },
    "root": {"handlers": ["stderr"], "level": _level.upper()},
    "loggers": {
        "daphne": {"level": "WARNING"},
        # A refused move is ordinary play, not something to warn an operator of.
        "django": {"handlers": [], "level": "ERROR"},
        # These would log the addresses of webhooks, which may hold secrets.
        "httpcore": {"level": "WARNING"},
        "httpx": {"level": "WARNING"},
        # This one would log the headers sent to Apple.
        "hpack": {"level": "WARNING"},
    },
}
