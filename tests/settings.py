"""The service's own settings, cut off from the developer's data and environment."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name == "DATABASE_URL" or name.startswith("ADDICAT_"):
        del os.environ[name]

os.environ["ADDICAT_DATA_DIR"] = tempfile.mkdtemp(prefix="addicat-tests-")
atexit.register(shutil.rmtree, os.environ["ADDICAT_DATA_DIR"], ignore_errors=True)

from tests.rigs import postgresql  # noqa: E402

if postgresql.running:
    os.environ["DATABASE_URL"] = postgresql.running.url("addicat")
    os.environ["ADDICAT_SECRET_KEY"] = postgresql.SECRET_KEY

from addicat_service.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Tests play faster than people. Those of the limits turn them on again.
ADDICAT_RATE_LIMITS = False
# Otherwise each of the thousands of in-process callers would first list every static file.
WHITENOISE_AUTOREFRESH = True
if not postgresql.running:
    # pytest-django does not know our backend for SQLite, and would name a file for each of xdist's workers.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
