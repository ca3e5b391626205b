"""Reads the operator's settings from environment variables. An empty variable counts as unset."""

import base64
import ipaddress
import os
import re
import secrets
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.utils.functional import lazy

from accounts.oidc.providers import USUAL_ISSUERS, Provider, is_secure, is_web_address
from addicat_service.api.core import lanes

DATABASE_FILE = "addicat.sqlite3"
KEY_FILE = "secret-key"
FALLBACK_SENDER = "addicat@localhost"
SHORTEST_WEBHOOK_KEY = 24
MOST_DAYS = 36_500
MOST_PROVIDERS = 20
CONNECTION_TIMEOUTS = {
    "connect_timeout": 10,
    # Only these would show that a server has vanished without closing its connections.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
ON = ("1", "on", "true", "yes")
OFF = ("0", "off", "false", "no")


class BadSetting(ImproperlyConfigured):
    """A setting that cannot be used. Its message is one line that names the variable to change."""


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool) -> bool:
    value = text(name, str(default))
    if value.lower() not in ON + OFF:
        raise BadSetting(f"{name} must be on or off, not {value!r}.")
    return value.lower() in ON


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and len(value) <= 18 and int(value) >= 1):
        raise BadSetting(f"{name} must be a whole number of 1 or more, not {value!r}.")
    return int(value)


def days(name: str, default: int) -> int:
    value = number(name, default)
    if value > MOST_DAYS:
        raise BadSetting(f"{name} may be {MOST_DAYS} days at most, not {value}.")
    return value


def secret(name: str, shortest: int) -> str:
    value = text(name)
    if 0 < len(value) < shortest:
        raise BadSetting(f"{name} must have at least {shortest} characters.")
    return value


def words(name: str) -> list[str]:
    return [word.strip() for word in text(name).split(",") if word.strip()]


def folder(name: str) -> Path | None:
    if not text(name):
        return None
    path = Path(text(name)).expanduser().absolute()
    if not path.is_dir():
        raise BadSetting(f"{name} must be a folder, and {path} is not one.")
    return path


def networks(name: str) -> list[str]:
    """Reads a list of addresses or networks, such as 10.0.0.7 or 10.0.0.0/8."""
    found = words(name)
    for word in found:
        try:
            ipaddress.ip_network(word)
        except ValueError:
            raise BadSetting(f"{name} must list addresses or networks, not {word!r}.") from None
    return found


def webhook_url() -> str:
    url = text("ADDICAT_WEBHOOK_URL")
    if url and not is_web_address(url):
        # It may hold a secret, so the message does not repeat it.
        raise BadSetting("ADDICAT_WEBHOOK_URL must look like https://host/path, with no user or password.")
    return url


def webhook_key() -> bytes:
    """Reads and decodes the secret with which webhooks are signed. It is needed only with a URL."""
    try:
        key = base64.b64decode(text("ADDICAT_WEBHOOK_SECRET").removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if webhook_url() and len(key) < SHORTEST_WEBHOOK_KEY:
        raise BadSetting(
            f"ADDICAT_WEBHOOK_SECRET must be whsec_ and {SHORTEST_WEBHOOK_KEY} or more bytes in base64."
        )
    return key


def mail_sender() -> str:
    """Reads the address that mail comes from, which is by default the login if that is an address.

    A login such as `apikey` is never used, since it may be half of a secret.
    """
    login = text("ADDICAT_EMAIL_HOST_USER")
    return text("ADDICAT_EMAIL_FROM", login if re.fullmatch(r"[^\s@]+@[^\s@]+", login) else FALLBACK_SENDER)


def link(name: str) -> str:
    """Reads a web or `mailto:` address that the pages link to."""
    url = text(name)
    if url and not (is_web_address(url) or re.fullmatch(r"mailto:[^\s@]+@[^\s@]+", url)):
        raise BadSetting(f"{name} must look like https://host/path or mailto:name@host, not {url!r}.")
    return url


def providers() -> list[Provider]:
    """Reads the OpenID Connect providers, each of which has variables of its own."""
    ids = list(dict.fromkeys(word.lower() for word in words("ADDICAT_OIDC_PROVIDERS")))
    if len(ids) > MOST_PROVIDERS:
        raise BadSetting(f"ADDICAT_OIDC_PROVIDERS may list {MOST_PROVIDERS} providers at most.")
    for name in os.environ:
        found = re.fullmatch("ADDICAT_OIDC_([A-Z0-9]+)_CLIENT_ID", name)
        if found and text(name) and found[1].lower() not in ids:
            raise BadSetting(f"ADDICAT_OIDC_PROVIDERS must list {found[1].lower()}, since {name} is set.")
    return [_provider(provider_id) for provider_id in ids]


def _provider(provider_id: str) -> Provider:
    if not re.fullmatch("[a-z0-9]{1,32}", provider_id):
        raise BadSetting(
            f"ADDICAT_OIDC_PROVIDERS must list ids of up to 32 letters and digits, not {provider_id!r}."
        )
    prefix = f"ADDICAT_OIDC_{provider_id.upper()}"
    issuer = text(f"{prefix}_ISSUER", USUAL_ISSUERS.get(provider_id, ""))
    issuer = issuer.removesuffix("/.well-known/openid-configuration")
    if not is_secure(issuer) or "?" in issuer or "#" in issuer:
        raise BadSetting(f"{prefix}_ISSUER must look like https://host/path. Only localhost may use http.")
    if not text(f"{prefix}_CLIENT_ID"):
        raise BadSetting(f"{prefix}_CLIENT_ID is required, since ADDICAT_OIDC_PROVIDERS lists {provider_id}.")
    if provider_id in USUAL_ISSUERS and not text(f"{prefix}_CLIENT_SECRET"):
        raise BadSetting(f"{prefix}_CLIENT_SECRET is required: {provider_id.title()} asks for it.")
    return Provider(
        id=provider_id,
        name=text(f"{prefix}_NAME", provider_id.title()),
        issuer=issuer,
        client_id=text(f"{prefix}_CLIENT_ID"),
        client_secret=text(f"{prefix}_CLIENT_SECRET"),
        audiences=tuple(words(f"{prefix}_AUDIENCES")),
    )


def data_folder() -> Path:
    usual = platformdirs.user_data_dir("addicat", appauthor=False)
    return Path(text("ADDICAT_DATA_DIR", usual)).expanduser().absolute()


def make_data_folder() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadSetting(f"ADDICAT_DATA_DIR: cannot keep data in {folder}: {error.strerror}.") from None
    return folder


def database(threads: int, lock_seconds: int) -> dict[str, Any]:
    """Builds the `default` entry of Django's DATABASES."""
    return _postgresql(threads) if text("DATABASE_URL") else _sqlite(lock_seconds)


def _sqlite(lock_seconds: int) -> dict[str, Any]:
    return {
        "ENGINE": "addicat_service.db.sqlite",
        "NAME": str(data_folder() / DATABASE_FILE),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer takes the lock as it begins, where it can wait, and not halfway, where it must fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": lock_seconds,
            # Moves rewrite the same few pages, so a longer log has less to copy back for each. It also has
            # room for the largest roster, whose transaction would be half as long again with a checkpoint.
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA wal_autocheckpoint=10000;"
            # On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
            "PRAGMA fullfsync=ON;"
            # Only some builds of SQLite overwrite deleted rows by default.
            "PRAGMA secure_delete=ON",
        },
    }


def direct_connection(name: str) -> dict[str, Any]:
    """Builds psycopg's arguments for going round a pooler, if any. None of them comes from DATABASE_URL."""
    if not text(name):
        return {}
    entry = _parse_postgresql(name)
    if not text("DATABASE_URL"):
        raise BadSetting(f"{name} is only for the listener, so DATABASE_URL must be set too.")
    parts = {"dbname": "NAME", "user": "USER", "password": "PASSWORD", "host": "HOST", "port": "PORT"}
    given = {argument: entry[key] for argument, key in parts.items() if entry[key]}
    return {**CONNECTION_TIMEOUTS, **given, **entry.get("OPTIONS", {})}


def _parse_postgresql(name: str) -> dict[str, Any]:
    # The URL holds a password, so no message repeats it.
    refusal = BadSetting(
        f"{name} must look like postgresql://user:password@host:5432/database."
        " In a password, write / as %2F, # as %23, ? as %3F and @ as %40."
    )
    try:
        entry: dict[str, Any] = dict(dj_database_url.parse(text(name)))
    except ValueError:
        raise refusal from None
    if entry["ENGINE"] != "django.db.backends.postgresql" or not entry["NAME"]:
        raise refusal
    return entry


def _postgresql(threads: int) -> dict[str, Any]:
    entry = _parse_postgresql("DATABASE_URL")
    pool = {
        "min_size": 1,
        # One for each thread that serves requests, and two that the chores share.
        "max_size": threads + lanes.CONNECTIONS + 2,
        "timeout": 3,
        # Left alone, the pool doubles its pause after each failure, and so outstays a long outage.
        "reconnect_timeout": 1,
    }
    options = {**CONNECTION_TIMEOUTS, "prepare_threshold": 2, **entry.get("OPTIONS", {}), "pool": pool}
    return entry | {"ENGINE": "addicat_service.db.postgresql", "OPTIONS": options}


def secret_key() -> str:
    """Returns the operator's secret key, or else the data folder's own.

    The folder's key is read or made at first use, so that tools which only import the settings (mypy,
    the schema generator) leave the data folder alone.
    """
    if key := secret("ADDICAT_SECRET_KEY", shortest=32):
        return key
    if text("DATABASE_URL"):
        raise BadSetting("ADDICAT_SECRET_KEY is required with DATABASE_URL: give every server the same one.")
    return lazy(_stored_key, str)()


def has_key() -> bool:
    path = data_folder() / KEY_FILE
    return bool(text("ADDICAT_SECRET_KEY")) or (path.exists() and path.stat().st_size > 0)


def wrong_key() -> BadSetting:
    path = data_folder() / KEY_FILE
    if text("ADDICAT_SECRET_KEY"):
        otherwise = "" if text("DATABASE_URL") else f", or unset it if the key is in {path}"
        fault = f"ADDICAT_SECRET_KEY is not the database's secret key. Put it back as it was{otherwise}."
    else:
        fault = (
            f"The database's secret key is not in {path}."
            " Put that file back, set ADDICAT_SECRET_KEY to the key, or restore a backup."
        )
    return BadSetting(
        f"{fault} If the key is lost for good, run `addicat accept_new_key`:"
        " only pupils' roster ids are lost, and the next import matches them by name."
    )


@cache
def _stored_key() -> str:
    if not has_key() and (data_folder() / DATABASE_FILE).exists():
        raise wrong_key()
    return make_key()


def make_key() -> str:
    """Returns the key in the data folder, and first makes one if there is none."""
    path = make_data_folder() / KEY_FILE
    try:
        # The lock makes processes that start together agree on one key.
        with open(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+", errors="replace") as file:
            locks.lock(file, locks.LOCK_EX)
            key = file.read().strip()
            if not key:
                key = secrets.token_urlsafe(48)
                file.write(key + "\n")
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise BadSetting(f"ADDICAT_DATA_DIR: cannot use {path}: {error.strerror}.") from None
    return key
