"""Django's settings. Those an operator may change come from the environment; docs/running.md lists them."""

from django.utils.functional import lazy

from addicat_languages import catalogues, language_name
from addicat_service import environment
from addicat_service.api.core import fields

SECRET_KEY = environment.secret_key()
DEBUG = False
# Any host is safe by default: a link built from the Host header only ever goes back to the caller.
ALLOWED_HOSTS = environment.words("ADDICAT_ALLOWED_HOSTS") or ["*"]
ADDICAT_THREADS = environment.number("ADDICAT_THREADS", 4)
ADDICAT_LOCK_SECONDS = min(environment.number("ADDICAT_LOCK_SECONDS", 10), 86_400)
DATABASES = {"default": environment.database(ADDICAT_THREADS, ADDICAT_LOCK_SECONDS)}
DIRECT_CONNECTION = environment.direct_connection("ADDICAT_DIRECT_DATABASE_URL")
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

ADDICAT_WAITING_DAYS = environment.days("ADDICAT_WAITING_DAYS", 1)
ADDICAT_IDLE_GAME_DAYS = environment.days("ADDICAT_IDLE_GAME_DAYS", 30)
ADDICAT_IDLE_GUEST_DAYS = environment.days("ADDICAT_IDLE_GUEST_DAYS", 365)
ADDICAT_RATE_LIMITS = environment.flag("ADDICAT_RATE_LIMITS", True)
ADDICAT_RATE_BURST = environment.number("ADDICAT_RATE_BURST", 300)
ADDICAT_RATE_PER_SECOND = environment.number("ADDICAT_RATE_PER_SECOND", 20)
ADDICAT_METRICS_TOKEN = environment.secret("ADDICAT_METRICS_TOKEN", shortest=16)
ADDICAT_WEBHOOK_URL = environment.webhook_url()
ADDICAT_WEBHOOK_KEY = environment.webhook_key()
ADDICAT_OIDC_PROVIDERS = environment.providers()
ADDICAT_PRIVACY_URL = environment.link("ADDICAT_PRIVACY_URL")
ADDICAT_SUPPORT_URL = environment.link("ADDICAT_SUPPORT_URL")

ADDICAT_HTTPS = environment.flag("ADDICAT_HTTPS", False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = ADDICAT_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if ADDICAT_HTTPS else 0
# These ask for `includeSubDomains` and `preload`, which would bind sites that are not ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

EMAIL_HOST = environment.text("ADDICAT_EMAIL_HOST")
EMAIL_PORT = environment.number("ADDICAT_EMAIL_PORT", 587)
EMAIL_HOST_USER = environment.text("ADDICAT_EMAIL_HOST_USER")
EMAIL_HOST_PASSWORD = environment.text("ADDICAT_EMAIL_HOST_PASSWORD")
EMAIL_USE_SSL = environment.flag("ADDICAT_EMAIL_USE_SSL", EMAIL_PORT == 465)
EMAIL_USE_TLS = not EMAIL_USE_SSL and environment.flag("ADDICAT_EMAIL_USE_TLS", True)
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = environment.mail_sender()

INSTALLED_APPS = [
    "addicat_service",
    "addicat_service.web",
    "accounts",
    "accounts.oidc",
    "accounts.schools",
    "games",
    "games.leaderboards",
    "games.progress",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "addicat_service.operations.health.checks",
    "addicat_service.operations.logs.note_route",
    "corsheaders.middleware.CorsMiddleware",
    "addicat_service.middleware.explain_redirect_loops",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "addicat_service.middleware.Sessions",
    "addicat_languages.middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "addicat_service.middleware.Operators",
    "addicat_service.middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

# A roster may come as a form's text, with the same limit as a file.
DATA_UPLOAD_MAX_MEMORY_SIZE = fields.ROSTER_BYTES + fields.FORM_BYTES

ROOT_URLCONF = "addicat_service.urls"
WSGI_APPLICATION = "addicat_service.wsgi.application"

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

# Files are served from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
ADDICAT_EDIT_PAGES = environment.flag("ADDICAT_EDIT_PAGES", False)

PASSWORD_HASHERS = ["accounts.players.Hasher"]
# For operators. Players' rules are in accounts/players.py.
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]

LANGUAGE_CODE = "en"
ADDICAT_CATALOGUES = catalogues.find_files(environment.folder("ADDICAT_LANGUAGES_DIR"))
LANGUAGES = [(code, lazy(language_name, str)(code)) for code in dict.fromkeys(["en", *ADDICAT_CATALOGUES])]
TIME_ZONE = "UTC"

# The API takes bearer tokens and no cookies, so a page on any origin may call it.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
# The API's own headers, and a star for any other, such as a tracer's.
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "last-event-id", "*"]
CORS_EXPOSE_HEADERS = ["Retry-After", "Content-Disposition", "X-Request-ID"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {
            "()": "addicat_service.operations.logs.JsonLines",
            "details": environment.flag("ADDICAT_LOG_DETAILS", False),
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "addicat_service.requests": {
            "level": "INFO" if environment.flag("ADDICAT_LOG_REQUESTS", False) else "WARNING"
        },
        "django": {"handlers": [], "level": "ERROR"},
        # The caller gets a 400. A traceback for every scanner that tries a host name would bury real errors.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["addicat_service.api.core.authentication.OptionalBearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["addicat_service.api.core.json.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["addicat_service.api.core.json.Renderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "addicat_service.api.core.schema.RouteSchema",
    "EXCEPTION_HANDLER": "addicat_service.api.core.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Addi Cat's",
    "VERSION": "1",
    "LICENSE": {"name": "MIT"},
    "OAS_VERSION": "3.0.3",
    "COMPONENT_SPLIT_PATCH": False,
    "SORT_OPERATIONS": False,
    "SORT_OPERATION_PARAMETERS": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["addicat_service.api.core.schema.finish"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
