"""A process on a loaded database that does what no request can.

It prints a line of JSON, with the tokens and ids that the measurements need. Then it runs each chore that is
named on its input, and prints the seconds that it took.
"""

import json
import sys
import time
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.test import Client

from accounts import tokens
from accounts.models import Player
from accounts.schools.models import SchoolClass
from addicat_service.privacy import housekeeping
from games.leaderboards import rebuild
from games.leaderboards.boards import Board
from games.leaderboards.models import Standing
from games.play import clocks

CHORES = {"sweep": clocks.settle_overdue, "tidy": housekeeping.tidy, "rebuild": rebuild.rebuild}


def serve() -> None:
    print(json.dumps(_cast()), flush=True)
    for line in sys.stdin:
        began = time.perf_counter()
        CHORES[line.strip()]()
        print(time.perf_counter() - began, flush=True)


def _cast() -> dict[str, Any]:
    regular, busiest = Player.objects.order_by("created_at")[:2]
    room = SchoolClass.objects.get(name="Class 1")
    players = {"regular": regular, "busiest": busiest, "teacher": room.teachers.get().player}
    for metric in ("wins", "rating"):
        board = Standing.objects.filter(board=Board("memory", metric).key, shown=True)
        players[f"last_by_{metric}"] = board.order_by("-score", "-player_id")[0].player
    browser = Client()
    browser.force_login(User.objects.create_superuser("operator"))
    headers = {role: {"Authorization": f"Bearer {tokens.issue(who).secret}"} for role, who in players.items()}
    rows = {model._meta.db_table: model._default_manager.count() for model in apps.get_models()}
    return {
        "headers": headers | {"operator": {"Cookie": f"sessionid={browser.cookies['sessionid'].value}"}},
        "ids": {role: who.id for role, who in players.items()} | {"class": room.id},
        "rows": {table: count for table, count in rows.items() if count}
        | {"games of the regular": regular.seats.count(), "games of the busiest": busiest.seats.count()},
    }
