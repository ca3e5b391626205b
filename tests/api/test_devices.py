"""The list of a family's tokens, and the ways in which they end."""

from datetime import datetime, timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts import families, resets, tokens
from accounts.errors import Refusal
from accounts.models import Player
from tests.caller import PASSWORD, Caller

NEW = "five plus five"


def sign_in(username="pat", **body):
    return Caller.of(Caller().post("/tokens", {"username": username, "password": PASSWORD, **body}))


def child_token(parent, child_id, **body):
    return Caller.of(parent.post(f"/me/children/{child_id}/tokens", body or None))


def works(*callers):
    return [caller.send("GET", "/me").status_code == 200 for caller in callers]


@pytest.fixture
def parent(db):
    return Caller.account("pat", device_name="Laptop")


@pytest.fixture
def child_id(parent):
    return parent.post("/me/children", {"display_name": "Sam"})["id"]


def test_a_parent_lists_the_familys_devices_and_signs_out_one(parent, child_id):
    phone = sign_in(device_name="Phone")
    tablet = child_token(phone, child_id, device_name="Tablet")
    stranger = Caller.account("eve")

    listed = parent.pages("/tokens?limit=2")
    assert [(each["device_name"], each["player_id"], each["current"]) for each in listed] == [
        ("Tablet", child_id, False),
        ("Phone", parent.id, False),
        ("Laptop", parent.id, True),
    ]
    of_tablet, of_phone, _ = (f"/tokens/{each['id']}" for each in listed)
    assert stranger.refusal("DELETE", of_phone) == (404, "not_found")
    assert parent.refusal("DELETE", of_phone[:-1]) == (404, "not_found")
    assert Caller(listed[1]["id"]).refusal("GET", "/me") == (401, "invalid_token")
    for method, path in [("GET", "/tokens"), ("DELETE", "/tokens"), ("DELETE", of_phone)]:
        assert tablet.refusal(method, path) == (403, "managed_account")
    assert parent.get("/me/export")["tokens"][0].keys() >= {"device_name"}

    parent.delete(of_tablet)
    assert works(parent, phone, tablet) == [True, True, False]


def test_disconnecting_a_lost_tablet_signs_out_the_children_on_it_and_no_others(parent, child_id):
    tablet, guest, adopted = sign_in(device_name="Tablet"), Caller.guest(), Caller.guest()
    on_tablet, on_laptop = child_token(tablet, child_id), child_token(parent, child_id)
    tablet.post(f"/me/children/{child_id}/history", {"guest_token": guest.token})
    tablet.post("/me/children", {"guest_token": adopted.token})
    [lost] = [each["id"] for each in tablet.pages("/tokens") if each["current"]]

    parent.delete(f"/tokens/{lost}")

    assert works(tablet, on_tablet, guest, adopted) == [False] * 4
    assert works(parent, on_laptop) == [True, True]


def test_signing_in_ignores_a_dead_token_though_the_list_on_its_path_needs_one(parent):
    dead = Caller("no such token")
    assert dead.post("/tokens", {"username": "pat", "password": PASSWORD})["player"]["id"] == parent.id
    assert dead.refusal("GET", "/tokens") == (401, "invalid_token")


def test_use_is_noted_once_an_hour_and_never_by_a_move(wait, parent):
    def used_after():
        [_, laptop] = phone.get("/tokens")["results"]
        return datetime.fromisoformat(laptop["last_used_at"]) - datetime.fromisoformat(laptop["created_at"])

    def writes(request):
        with CaptureQueriesContext(connection) as queries:
            request()
        return sum('UPDATE "accounts_token"' in query["sql"] for query in queries)

    phone, game = sign_in(), parent.create()
    wait(hours=2)
    assert writes(lambda: parent.move(game, game["legal_moves"][0])) == 0
    assert used_after() == timedelta(0)
    assert [writes(lambda: parent.see(game)) for _ in range(2)] == [1, 0]
    assert used_after() // timedelta(hours=1) == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.sqlite
def test_a_read_goes_on_when_its_use_cannot_be_noted(wait, parent):
    def full_disk(execute, sql, *rest):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    wait(hours=2)
    with connection.execute_wrapper(full_disk):
        assert parent.get("/me")["id"] == parent.id


def change_password(parent):
    parent.put("/me/credentials", {"current_password": PASSWORD, "password": NEW})


def sign_out_others(parent):
    parent.delete("/tokens")


def reset_password(parent):
    code = resets.new_reset_code(Player.objects.get(pk=parent.id), timedelta(hours=1))
    Caller().post("/password-resets/confirm", {"code": code, "password": NEW})


@pytest.mark.parametrize(
    ("end", "own_go_on"), [(change_password, True), (sign_out_others, True), (reset_password, False)]
)
def test_the_childrens_tokens_end_with_the_other_devices(parent, child_id, end, own_go_on):
    other = sign_in()
    own_childs, others_childs = child_token(parent, child_id), child_token(other, child_id)
    neighbour = Caller.account("eve")
    their_child = child_token(neighbour, neighbour.post("/me/children", {"display_name": "Al"})["id"])
    in_flight = tokens.look_up(other.token)

    end(parent)

    assert works(parent, own_childs) == [own_go_on] * 2
    assert works(other, others_childs, neighbour, their_child) == [False, False, True, True]
    with pytest.raises(Refusal, match="invalid_token"):
        families.sign_in_child(in_flight, Player.objects.get(pk=child_id))
    with pytest.raises(Refusal, match="invalid_token"):
        families.sign_out_others(in_flight)


def test_an_app_that_asks_at_each_launch_is_never_refused_and_spares_the_kept_token(wait, parent, child_id):
    kept = child_token(parent, child_id)
    wait(days=1)
    kept.get("/me")
    wait(days=1)
    launches = [child_token(parent, child_id) for _ in range(105)]

    assert len(parent.pages("/tokens")) == 1 + 100
    assert works(kept, launches[5], launches[6], launches[-1]) == [True, False, True, True]


def test_the_body_for_a_childs_token_is_optional_and_checked_like_any_other(parent, child_id):
    path = f"/me/children/{child_id}/tokens"
    parent.post(path, status=201)
    assert parent.errors("POST", path, {"id": child_id}) == {"id": "unknown_field"}
    assert parent.post(path, b"{", status=400)["code"] == "malformed_json"
    assert parent.errors("POST", path, {"device_name": "x" * 61}) == {"device_name": "too_long"}
