"""The `addicat` command with the toy game added. Its server must have one worker."""

import os
from pathlib import Path

import django

from addicat_service.command import main

os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
django.setup()

from addicat_service.api.games.kinds import register  # noqa: E402
from addicat_service.web import files  # noqa: E402

# A test of the pages bundles them with lucky.js, into its site's folder.
files.FOLDER = Path("addicat_service/web/bundle")
register("tests.toy_game.lucky")
main()
