"""The `addicat` command with the toy game added. Its server must have one worker."""

import os
from pathlib import Path

import django
from django.conf import settings

from addicat_service.command import main

os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
# This stands for putting lucky.js in the pages' own folder.
settings.STATICFILES_DIRS = [Path(__file__).parent / "static"]
django.setup()

from addicat_service.api.games.kinds import register  # noqa: E402

register("tests.toy_game.lucky")
main()
