"""The present code against every release that `script/freeze` has recorded."""

import json
import random
from datetime import datetime, timedelta

import pytest
import yaml

from tests import contract
from tests.caller import PASSWORD
from tests.compatibility import interface, stage
from tests.compatibility.breaks import breaks
from tests.rigs.waiting import wait_until

RELEASES = sorted(path for path in stage.RELEASES.iterdir() if path.is_dir())
ESTIMATES = ("chance", "state", "states", "help", "help_count", "provisional", "practise_next", "tips")
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text())


def known_part(present, old):
    """A reply without the fields that have been added since."""
    if isinstance(present, dict) and isinstance(old, dict):
        return {key: known_part(value, old[key]) for key, value in present.items() if key in old}
    if isinstance(present, list) and isinstance(old, list) and len(present) == len(old):
        return list(map(known_part, present, old))
    return present


def without_estimates(reply):
    """The models of 0.1.0 and 0.2.0 were corrected, so what they estimated is not compared. Counts are."""
    if isinstance(reply, dict):
        return {key: without_estimates(value) for key, value in reply.items() if key not in ESTIMATES}
    return list(map(without_estimates, reply)) if isinstance(reply, list) else reply


def has_moved_on(game, old):
    return game["status"] != "playing" or game["turn"] > old["turn"]


def assert_verified(site):
    verified = site.run("verify", env=stage.ENVIRONMENT)
    assert verified.returncode == 0, verified.stdout + verified.stderr


def test_a_release_is_recorded():
    assert RELEASES


@every_release
def test_the_schema_has_no_breaking_change(release):
    old = yaml.load((release / "openapi.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    # Corrections: lists of assignments no longer hide practices, and no answer is refused for its age.
    corrected = "/assignments query parameter practice: default changed", "value too_old is gone"
    assert [each for each in breaks(old, contract.SCHEMA) if not each.endswith(corrected)] == []


@every_release
def test_no_command_or_flag_is_gone(release):
    old = recorded(release, "commands")
    assert "--port" in old["serve"]
    assert list(interface.command_breaks(old, interface.commands())) == []


def test_a_lost_command_a_lost_flag_and_a_new_demand_are_named():
    old = {"serve": {"--port": False, "--host": False}, "verify": {}}
    new = {"serve": {"--host": False, "--key": True, "--quiet": False}, "demo": {"argument 1": True}}
    assert list(interface.command_breaks(old, new)) == [
        "serve: --port is gone",
        "serve: --key is now required",
        "verify is gone",
    ]


@every_release
def test_no_setting_is_gone(release):
    assert (
        {"DATABASE_URL", "ADDICAT_HTTPS"} <= set(recorded(release, "settings")) <= set(interface.settings())
    )


@every_release
def test_no_released_migration_or_recorded_game_was_edited(release):
    old = recorded(release, "digests")
    assert "games/migrations/0001_initial.py" in old
    assert known_part(interface.digests(), old) == old


@pytest.mark.slow
@every_release
@pytest.mark.first_run
def test_a_stored_database_opens_whole_and_its_games_go_on(release, site):
    sample = recorded(release, "sample")
    tokens = sample["tokens"]
    stage.move_rows(site, "load", release / "database.jsonl")
    server = stage.serve_at(site, sample["at"])  # It migrates as it starts.

    for who, path, old in map(json.loads, (release / "replies.jsonl").read_text().splitlines()):
        old = without_estimates(old) if "/progress" in path and release.name < "0.3" else old
        # A correction: every stored account is now protected.
        old = json.loads(json.dumps(old).replace('"protected": false', '"protected": true'))
        # A correction: lists of assignments hid practices, as they now do only when asked to.
        if release.name == "0.2.0" and path.endswith("/assignments"):
            path += "?practice=false"
        assert known_part(stage.read(server, tokens.get(who), path), old) == old, path
    head = server.client(tokens["teacher"])
    [school_id] = [school["id"] for school in head.pages("/schools")]
    pupils = "SELECT player_id, card FROM progress_answer JOIN schools_pupil USING (player_id) ORDER BY id"
    followed = [(each["pupil_id"], each["card"]) for each in head.pages(f"/schools/{school_id}/answers")]
    assert followed == [row for row in site.sql(pupils) if "+" in row[1]] != []
    for sign_in in sample["sign_ins"]:
        session = server.client().post(sign_in["path"], sign_in["body"], 201).json()
        assert session["player"]["id"] == sign_in["id"]
    kinds = set()
    for game_id, players in sample["unfinished"].items():
        game = stage.play(game_id, [server.client(tokens[who]) for who in players], random.Random(1))
        assert game["status"] == "finished"
        kinds.add(game["kind"])
    assert kinds >= {"memory", "war", "quick"}
    assert_verified(site)

    # A stored account is now protected, and its stored tokens are among its devices.
    ann, child = server.client(tokens["ann"]), server.client(tokens["child"])
    devices = list(ann.pages("/tokens"))
    assert [device["current"] for device in devices].count(True) == 1
    assert child.get("/me").json()["id"] in {device["player_id"] for device in devices}
    ann.call("PATCH", "/me", {"email": "new@example.org"}, expect=403)
    ann.post("/me/confirm", {"password": PASSWORD})
    ann.call("PATCH", "/me", {"email": "new@example.org"}, expect=200)
    ann.call(
        "PUT", "/me/credentials", {"current_password": PASSWORD, "password": "five plus five"}, expect=200
    )
    # A correction: release 0.1.0 did not store which device made a child's token, so those always end.
    child.get("/me", expect=401 if release.name == "0.1.0" else 200)
    ann.call("DELETE", "/me", expect=204)


@pytest.mark.slow
@every_release
@pytest.mark.first_run
@pytest.mark.sqlite
def test_the_clocks_of_a_stored_database_run_on(release, site):
    sample = recorded(release, "sample")
    stage.move_rows(site, "load", release / "database.jsonl")
    later = datetime.fromisoformat(sample["at"]) + timedelta(days=2)
    ann = stage.serve_at(site, later.isoformat()).client(sample["tokens"]["ann"])

    replies = map(json.loads, (release / "replies.jsonl").read_text().splitlines())
    games = {path: old for _, path, old in replies if path.removeprefix("/games/") in sample["unfinished"]}
    assert games
    for path, old in games.items():
        wait_until(lambda p=path, o=old: has_moved_on(ann.get(p).json(), o), "the clock to play")
    assert_verified(site)
