"""Records the present code as a release that every later one is tested against."""

import argparse
import json
import os
import re
import shutil
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import django
import time_machine

from tests import contract
from tests.compatibility import interface, stage
from tests.compatibility.sample import Sample
from tests.rigs.issuer import Issuer, settings_for
from tests.rigs.server import Site
from tests.rigs.waiting import wait_until

FILLED_AT = "2026-03-04T09:00:00+00:00"
RECORDED_AT = "2026-03-04T10:00:00+00:00"


def write(path, value):
    path.write_text(json.dumps(value, indent=2) + "\n")


def record_database(site, folder):
    with closing(Issuer()) as issuer:
        server = stage.serve_at(site, FILLED_AT, ticking=True, env=settings_for("google", issuer.url))
        with time_machine.travel(datetime.fromisoformat(FILLED_AT)):  # For the ID token's dates.
            sample = Sample(server, issuer)
    server.stop()
    server = stage.serve_at(site, RECORDED_AT)
    moment = RECORDED_AT.replace("T", " ").removesuffix("+00:00")
    overdue = "SELECT id FROM games_game WHERE deadline < %s"
    silent = "SELECT id FROM games_seat WHERE present AND heard_at < %s"
    wait_until(lambda: not site.sql(overdue, moment), "the clocks to play")
    wait_until(lambda: not site.sql(silent, moment), "the players to be marked away")
    tokens = sample.credentials["tokens"]

    def read_all():
        return [[who, path, stage.read(server, tokens.get(who), path)] for who, path in sample.reads]

    # A visit is stored, and brings its player back to a game, so all are made before the rows are read.
    for token in tokens.values():
        server.client(token).get("/me", expect=None)
    read_all()
    stage.move_rows(site, "dump", folder / "database.jsonl")
    lines = [json.dumps(reply, separators=(",", ":")) + "\n" for reply in read_all()]
    (folder / "replies.jsonl").write_text("".join(lines))
    write(folder / "sample.json", {"at": RECORDED_AT, **sample.credentials, "unfinished": sample.unfinished})


def main():
    parser = argparse.ArgumentParser(prog="script/freeze", description=__doc__)
    parser.add_argument("name", help="the release, such as 0.1.0. A record of that name is replaced")
    name = parser.parse_args().name
    if not re.fullmatch(r"\w[\w.+-]*", name):
        parser.error(f"{name!r} is not the name of a release, such as 0.1.0")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as scratch, closing(Site(Path(scratch))) as site:
        draft = Path(scratch) / "record"
        draft.mkdir()
        shutil.copyfile(contract.FILE, draft / "openapi.yaml")
        write(draft / "commands.json", interface.commands())
        write(draft / "settings.json", interface.settings())
        write(draft / "digests.json", interface.digests())
        record_database(site, draft)
        shutil.rmtree(stage.RELEASES / name, ignore_errors=True)
        shutil.copytree(draft, stage.RELEASES / name)
    print(f"Recorded in {stage.RELEASES / name}")


if __name__ == "__main__":
    main()
