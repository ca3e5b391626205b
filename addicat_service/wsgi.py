"""The service as a WSGI application, for servers other than `addicat serve`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "addicat_service.settings")

application = get_wsgi_application()

from addicat_service.server import database  # noqa: E402  # It needs the models.

database.require_ready()
database.disconnect()  # The server may fork, and its workers must not share a connection.
