"""Django's settings. What an operator may change comes from the environment."""

import os
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path

from django.http.request import split_domain_port

from aligner_site import _api, _environment, _servers
from alignment.aligning import DEFAULT_MODEL

_environment.reject_typos()

DATA_DIR = _environment.data_folder()
SECRET_KEY = _environment.secret_key(DATA_DIR)
DEBUG = _environment.variable("DEBUG") == "1"
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]

# The address of a team's server, behind a proxy. It is empty on somebody's own computer.
PUBLIC_URL = _servers.public_url()
_SCHEME, _, _HOST = PUBLIC_URL.partition("://")
if PUBLIC_URL:
    DEBUG = False  # Its error pages would show texts and settings to anybody.
    ALLOWED_HOSTS.append(split_domain_port(_HOST)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if _SCHEME == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_HOST = _HOST
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Downloading a model is the only use of the internet, and it reports nothing.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # Crossline says itself what went wrong.

# The models that the browser offers. The first is the default, and "none" means wording alone.
EMBEDDING_MODELS = [
    name.strip() for name in (_environment.variable("MODELS") or DEFAULT_MODEL).split(",")
]

INSTALLED_APPS = [
    "annotations",
    "axes",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "aligner_site.middleware.log_requests",
    "aligner_site.middleware.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "aligner_site.limits.UploadLimit",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "aligner_site.middleware.SignInRequired",
    "aligner_site.limits.RateLimit",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "annotations.views.errors.RefusalMiddleware",
    "aligner_site.middleware.DatabaseRefusals",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "aligner_site.urls"
WSGI_APPLICATION = "aligner_site.wsgi.application"

DATABASES = {"default": _servers.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A worker whose job has had no heartbeat for this long counts as dead.
WORKER_TIMEOUT = timedelta(seconds=_environment.number("WORKER_TIMEOUT", 20))
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
REDIS_URL = _servers.redis_url()
if REDIS_URL:
    INSTALLED_APPS.append("django_rq")
    # It has no tables. Its migration would make a database's state depend on REDIS_URL.
    MIGRATION_MODULES = {"django_rq": None}
    RQ_QUEUES = _servers.redis_queues(REDIS_URL)
    TASKS = {"default": {"BACKEND": "annotations.jobs.queues.redis.RankedBackend"}}

REST_FRAMEWORK = _api.FRAMEWORK
SPECTACULAR_SETTINGS = _api.SCHEMA

AUTH_USER_MODEL = "annotations.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "aligner_site.sessions.Backend",
]
# By name and address together, so that nobody can lock out a colleague, or a whole institute.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_VERBOSE = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username"]
AXES_LOCKOUT_TEMPLATE = "locked_out.html"
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
SESSION_ENGINE = "aligner_site.sessions"
# Cookies ignore the port, so Django's default names would clash with other local programs.
SESSION_COOKIE_NAME = "crossline_session"
CSRF_COOKIE_NAME = "crossline_csrf"
LANGUAGE_COOKIE_NAME = "crossline_language"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

UPLOAD_LIMIT = _environment.number("UPLOAD_MB", 200) * 2**20
UPLOADS_A_MINUTE = 120
STRANGERS_REQUESTS_A_MINUTE = 300
# Pasted texts arrive as form fields. Files stay in memory, since a folder of them on disk would
# take more open files than a process may have.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = UPLOAD_LIMIT
# A bulk import sends a folder of files, and then a table with several fields for each.
DATA_UPLOAD_MAX_NUMBER_FILES = 5000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10 * DATA_UPLOAD_MAX_NUMBER_FILES

# A wheel carries both folders inside this package. A checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_PLOTLY = find_spec("plotly")
assert _PLOTLY is not None and _PLOTLY.origin, "plotly is not installed"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "aligner_site.context.public_url",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "annotations.templatetags.crossline",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    _ASSETS / "static",
    ("typeface", _PACKAGE.parent / "alignment" / "typeface"),
    ("plotly", Path(_PLOTLY.origin).parent / "package_data"),
]
# Files are served from where they lie, so there is no collectstatic step. Browsers ask again each
# time and get a 304, so an upgrade never meets an old script.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
# Asking again for a font would show each page in another at first. A changed font needs a new name.
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.woff2$"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"
USE_TZ = True

_LOG_LEVEL = _environment.log_level("info" if PUBLIC_URL else "warning")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "crossline": {"level": _LOG_LEVEL},
        "crossline.downloads": {"level": _environment.log_level("info")},
        "axes": {"level": "WARNING" if PUBLIC_URL else "ERROR"},
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
