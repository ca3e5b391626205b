"""`addicat serve`: the production server."""

import errno
import logging
import os
import socket
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from addicat_service import environment
from addicat_service.db import migrating
from addicat_service.server import launch

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Brings the database up to date and starts the production server."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 lets other devices connect"
        )
        parser.add_argument("--port", type=int, default=8000, help="8000 by default; 0 picks a free one")
        parser.add_argument(
            "--workers", type=int, default=launch.default_workers(), help="processes; one a core by default"
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("--port must be from 0 to 65535.")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        config = launch.configure(workers)
        with _listen(host, port) as listener:
            migrating.migrate()
            migrating.disconnect()
            self._announce(listener)
            if settings.EMAIL_HOST and settings.DEFAULT_FROM_EMAIL == environment.FALLBACK_SENDER:
                logger.warning(
                    "Set ADDICAT_EMAIL_FROM: many mail servers refuse %s.", settings.DEFAULT_FROM_EMAIL
                )
            launch.run(config, listener)
        migrating.scrub_if_last()

    def _announce(self, listener: socket.socket) -> None:
        host, port = listener.getsockname()[:2]
        others = "IPv6 addresses, but not on IPv4" if ":" in host else "addresses"
        reach = f" (and this machine's other {others})" if host in EVERY_ADDRESS else ""
        host = EVERY_ADDRESS.get(host, host)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        data = environment.data_folder()
        place = data if connection.vendor == "sqlite" else f"PostgreSQL, {connection.settings_dict['NAME']}"
        self.stdout.write(f"Addi Cat's is at {url}{reach}\nAPI docs: {url}/api/docs\nData: {place}")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return launch.listen(host, port)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"--host {host!r} is not a known name or address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is already in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}.") from None
