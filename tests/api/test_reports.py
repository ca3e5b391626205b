"""Reports, the operator's queue, and suspension."""

import pytest
from django.contrib.auth.models import Permission

from addicat_service.privacy import housekeeping
from games.models import Block, Report
from games.safety import player_reports
from tests.api.meetings import QUICK, played, playmates, sitting
from tests.caller import PASSWORD, Caller, seated

QUEUE = "/admin/games/report/"


def about(player, game, reason="name"):
    return {"player_id": player.id, "game_id": game["id"], "reason": reason}


def queue(client, **query):
    return [report.name_seen for report in client.get(QUEUE, query).context["cl"].result_list]


def test_the_queue_shows_each_name_as_its_reporter_saw_it(admin_client):
    ann, ben = Caller.account("ann"), Caller.account("ben", display_name="Ben")
    parent = Caller.account("parent")
    sam = parent.child("Sam")
    game = ben.create("war", seat_count=4, local_players=["<b>Rude"])
    ann.join(game), sam.join(game)
    ben.patch("/me", {"display_name": "Polite"})
    made = ann.post("/reports", about(ben, game), status=201)
    assert ann.post("/reports", about(ben, game)) == made
    sam.post("/reports", about(ben, game, "pestering"))
    parent.post("/reports", about(ben, game, "cheating"))
    ann.post("/reports", about(ben, ben.create("war", invited_ids=[ann.id]), "pestering"))
    aliases = f"{ben.player['alias']}, Kitten 2"
    assert queue(admin_client) == ["Ben, <b>Rude", aliases, aliases, "Ben"]
    assert "Ben, &lt;b&gt;Rude" in admin_client.get(f"{QUEUE}{made['id']}/change/").text
    admin_client.post(QUEUE, {"action": "dismiss", "_selected_action": [made["id"]]})
    assert (len(queue(admin_client)), queue(admin_client, outcome="dismissed")) == (3, ["Ben, <b>Rude"])


def test_a_report_needs_a_shared_game_and_a_listed_reason_and_has_a_daily_cap(
    ann, ben, cleo, wait, monkeypatch
):
    game = played(ann, ben)
    for reporter, player in [(cleo, ben), (ann, cleo)]:
        assert reporter.refusal("POST", "/reports", about(player, game)) == (404, "not_found")
    assert ann.errors("POST", "/reports", about(ben, game, "He is mean")) == {"reason": "invalid_choice"}
    monkeypatch.setattr(player_reports, "MOST_A_DAY", 1)
    ann.post("/reports", about(ben, game))
    assert ann.refusal("POST", "/reports", about(ben, game, "cheating")) == (409, "too_many_reports")
    wait(days=1)
    ann.post("/reports", about(ben, game, "cheating"))


def test_a_suspended_player_plays_only_alone_or_with_bots_until_it_is_lifted(ann, ben, admin_client):
    old, running, solo = played(ann, ben), seated([ann, ben], "war"), ben.create()
    hosted, invitation = ben.create("war"), ann.create("war", invited_ids=[ben.id])
    public = ben.post("/games/match", QUICK)
    report = ann.post("/reports", about(ben, old))
    admin_client.post(QUEUE, {"action": "suspend", "_selected_action": [report["id"]]})

    assert (queue(admin_client), ben.get("/me")["suspended"], playmates(ann)) == ([], True, set())
    statuses = [ben.see(game)["status"] for game in (running, hosted, solo)]
    assert statuses == ["finished", "abandoned", "playing"]
    assert ann.post("/games/match", QUICK)["id"] != public["id"]
    assert sitting(ann, invitation) == [ann.id, None]
    for path, body in [
        ("/games", QUICK),
        ("/games", {"kind": "memory", "invited_ids": [ann.id]}),
        ("/games/join", {"code": ann.create("war")["join_code"]}),
        ("/games/match", QUICK),
        (f"/games/{old['id']}/rematch", None),
        (f"/games/{invitation['id']}/accept", None),
    ]:
        assert ben.refusal("POST", path, body) == (403, "suspended"), path
    assert ann.refusal("POST", f"/games/{old['id']}/rematch") == (409, "declined_today")
    ben.move(solo)
    with_bot = ben.post(f"/games/{ben.create('war', bots=['easy'])['id']}/resign")
    assert ben.post(f"/games/{with_bot['id']}/rematch")["status"] == "playing"

    admin_client.post("/admin/accounts/player/", {"action": "lift", "_selected_action": [ben.id]})
    assert ("suspended" in ben.get("/me"), ben.join(ann.create("war"))["status"]) == (False, "playing")


@pytest.mark.parametrize("reported", [0, 1], ids=["parent", "child"])
def test_a_suspension_covers_the_family_and_costs_the_rest_of_it_no_game(ann, admin_client, reported):
    parent = Caller.account("parent")
    family = [parent, parent.child()]
    game = seated([ann, family[1 - reported]], "war")
    players = "/admin/accounts/player/"
    admin_client.post(players, {"action": "suspend", "_selected_action": [family[reported].id]})
    assert (ann.see(game)["status"], playmates(ann)) == ("abandoned", set())

    parent.post("/me/confirm", {"password": PASSWORD})
    parent.delete(f"/me/children/{family[1].id}")
    newborn = parent.child(listed=True)
    for each in parent, newborn:
        assert each.get("/me")["suspended"]
        for path, body in [
            ("/games/match", QUICK),
            ("/games/join", {"code": ann.create("war")["join_code"]}),
        ]:
            assert each.refusal("POST", path, body) == (403, "suspended")
    admin_client.post(players, {"action": "lift", "_selected_action": [newborn.id]})
    assert seated([ann, parent, newborn], "war")["status"] == "playing"


@pytest.mark.parametrize("since", ["nothing", "a decline", "a block"])
def test_a_child_and_the_parent_report_someone_for_an_invitation(db, since):
    parent, other = Caller.account("parent"), Caller.account("other")
    sam, tom = parent.child("Sam"), other.child("Tom")
    played(sam, tom)
    game = tom.create("war", invited_ids=[sam.id])
    [listed] = parent.pages(f"/me/children/{sam.id}/games?invited=true")
    assert (listed["id"], parent.see(game)["seats"][0]["name"]) == (game["id"], tom.player["alias"])
    if since == "a decline":
        sam.post(f"/games/{game['id']}/decline")
    elif since == "a block":
        sam.put(f"/me/blocks/{tom.id}")
    for reporter in parent, sam:
        reporter.post("/reports", about(tom, game, "pestering"), status=201)
    assert Caller.guest().refusal("POST", "/reports", about(tom, game)) == (404, "not_found")


def test_a_pupil_is_never_suspended_and_an_operator_who_may_only_look_suspends_nobody(
    ann, school, client, admin_client, django_user_model
):
    looker = django_user_model.objects.create_user("looker", is_staff=True)
    looker.user_permissions.add(Permission.objects.get(codename="view_player"))
    client.force_login(looker)
    for operator, player in [(client, ann), (admin_client, school.pupil("Al"))]:
        operator.post("/admin/accounts/player/", {"action": "suspend", "_selected_action": [player.id]})
        assert "suspended" not in player.get("/me")


def test_blocks_and_reports_are_exported_to_their_maker_erased_with_either_and_reports_expire(
    wait, ann, ben, cleo
):
    game = played(ann, ben, cleo)
    made = {
        (one, other): (one.put(f"/me/blocks/{other.id}"), one.post("/reports", about(other, game)))
        for one, other in [(ann, ben), (ben, cleo), (cleo, ann)]
    }
    export = ann.get("/me/export")
    assert (*export["blocks"], *export["reports"]) == made[ann, ben]
    ben.delete("/me")
    wait(days=179)
    cleo.get("/me"), ann.get("/me")
    housekeeping.tidy()
    assert (Block.objects.get().player_id, Report.objects.get().reporter_id) == (cleo.id, cleo.id)
    wait(days=1)
    housekeeping.tidy()
    assert (Block.objects.count(), Report.objects.count()) == (1, 0)
