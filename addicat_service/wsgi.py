"""The service as a WSGI application, for servers other than `addicat serve`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "addicat_service.settings")

application = get_wsgi_application()

from addicat_service.db import migrating  # noqa: E402  # It needs the models.

migrating.require_ready()
migrating.disconnect()  # The server may fork, and its workers must not share a connection.
