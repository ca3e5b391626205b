"""Long replies are compressed, and none that could give a secret away."""

import gzip
import json
import re

import pytest
from django.db import transaction
from django.middleware.gzip import GZipMiddleware

from tests import contract
from tests.api.world import OPERATIONS, request_for
from tests.caller import Caller, play_out, seated
from tests.rigs.client import PREFIX

SECRET = re.compile(r"token$|code$|pictures|secret|password|url$|csrf")
ALWAYS = {"getReplay", "listFrames", "getSharedReplay", "listSharedFrames", "listDecks", "getDeck"}
WITHOUT_SECRETS = {"exportMe", "exportChild"}


def fields_of(node, seen=()):
    """The name of every field that a part of the schema can hold, as `Shape.field`."""
    if isinstance(node, list):
        return {name for item in node for name in fields_of(item, seen)}
    if not isinstance(node, dict):
        return set()
    if "$ref" not in node:
        own = {f"{seen[-1]}.{name}" for name in node.get("properties", [])}
        return own | fields_of([value for key, value in node.items() if key != "example"], seen)
    shape = node["$ref"].rpartition("/")[2]
    return (
        set() if shape in seen else fields_of(contract.SCHEMA["components"]["schemas"][shape], (*seen, shape))
    )


def secrets_of(name):
    return set(filter(SECRET.search, fields_of(OPERATIONS[name][2]["responses"]["200"])))


def fetch(caller, path):
    """A reply to a client that takes gzip, and its body as it was sent."""
    headers = {"Authorization": f"Bearer {caller.token}", "Accept-Encoding": "gzip, br"}
    response = caller.client.get(PREFIX + path, headers=headers)
    assert response.status_code == 200
    return response, response.getvalue()


def test_no_other_operation_is_compressed(world, school, monkeypatch):
    reached = set()
    monkeypatch.setattr(
        GZipMiddleware, "process_response", lambda _, request, reply: reached.add(name) or reply
    )
    for name in sorted(OPERATIONS):
        for caller in world.callers.values() if OPERATIONS[name][0].upper() == "GET" else [school.admin]:
            with transaction.atomic():
                caller.send(*request_for(name, world))
                transaction.set_rollback(True)
    assert ALWAYS | {"exportMe"} <= reached <= ALWAYS | WITHOUT_SECRETS


@pytest.mark.parametrize("name", sorted(ALWAYS))
def test_a_reply_that_is_always_compressed_has_no_field_for_a_secret(name):
    assert secrets_of(name) == set()


@pytest.mark.parametrize("name", sorted(WITHOUT_SECRETS))
def test_an_export_has_no_secret_but_those_that_keep_it_plain(name):
    harmless = {"Award.code", "Profile.has_password"}
    assert secrets_of(name) - harmless == {"Game.join_code", "GameRecord.share_code", "Pupil.pictures"}


def test_a_replay_shrinks_to_a_tenth_and_reads_the_same(ann, ben):
    game = play_out(seated([ann, ben], "war", war={"round_limit": 20}), ann, ben)
    path = f"/games/{game['id']}/replay/frames"
    (response, body), plain = fetch(ann, path), ann.send("GET", path)
    assert gzip.decompress(body) == plain.body
    assert int(response["Content-Length"]) == len(body) < len(plain.body) / 10
    assert "Content-Encoding" not in plain
    for each in response, plain:
        assert {"Accept-Encoding", "Accept-Language"} <= set(each["Vary"].split(", "))


def test_an_export_is_compressed_only_while_it_holds_no_secret(school):
    def is_compressed(caller, path="/me/export"):
        response, body = fetch(caller, path)
        assert json.loads(gzip.decompress(body) if "Content-Encoding" in response else body)
        return "Content-Encoding" in response

    ann = Caller.account("ann")
    assert is_compressed(ann)
    game = ann.create("war")
    assert not is_compressed(ann)
    school.admin.join(game)
    ann.post(f"/games/{game['id']}/resign")
    assert is_compressed(ann)
    ann.post(f"/games/{game['id']}/replay/share")
    assert not is_compressed(ann)
    assert not is_compressed(school.admin, f"/pupils/{school.add_pupil('Mia')['id']}/export")
    school.admin.get(f"/schools/{school.id}/export")
    assert not is_compressed(school.admin, f"/schools/{school.id}/export")
