"""The `addicat` command: Django's management commands, with the database made ready for them."""

import gc
import os
import sys
from importlib.metadata import version

import django
from django.core.management import execute_from_command_line, get_commands

from addicat_service import environment

NEED_NO_DATA = {"check", "collectstatic", "diffsettings", "findstatic", "spectacular"}
# `serve` migrates once it knows that its arguments are good. The others take the database as they find it.
SEE_TO_THE_DATABASE = {"serve", "backup", "restore", "after_restore", "accept_new_key"}
NEED_NO_TABLES = {"dbshell", "makemigrations", "showmigrations", "sqlmigrate", "squashmigrations"}
# On a new database these would report that all is well.
NEED_A_USED_DATABASE = {"tidy", "verify"}


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would print its own.
        print(version("addicat"))
        return
    gc.set_threshold(50_000)  # Loading and migrating make many objects, and little garbage.
    # Not setdefault: a variable left over from another Django project would run that project instead.
    os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
    try:
        django.setup()
        _run(sys.argv)
    except environment.BadSetting as error:
        sys.exit(f"addicat: {error}")


def _run(argv: list[str]) -> None:
    from addicat_service.db import migrating  # It needs the models, which load after this module.

    name = argv[1] if len(argv) > 1 else "help"
    only_asks = name not in get_commands() or "--help" in argv or "-h" in argv
    with migrating.explained():
        if only_asks or name in SEE_TO_THE_DATABASE | NEED_NO_DATA:
            execute_from_command_line(argv)
        elif name == "migrate":
            with migrating.migration_lock():
                migrating.check_key()
                execute_from_command_line(argv)
                migrating.check_key()
        else:
            with migrating.migration_lock():
                if name in NEED_A_USED_DATABASE:
                    migrating.require_tables()
            if name not in NEED_NO_TABLES:
                migrating.require_ready()
            execute_from_command_line(argv)
