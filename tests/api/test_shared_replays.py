"""Links that open a replay without a token."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from accounts.schools.models import Staff
from tests.caller import play_out, seated
from tests.school import School


def test_a_shared_replay_plays_and_tells_nothing_of_anyone(wait, anyone, ann, ben):
    game = ann.create(seat_count=3, local_players=["Samira"], seed="our-street", memory={"pairs": 2})
    assert ann.refusal("POST", f"/games/{game['id']}/replay/share") == (409, "game_not_over")
    play_out(ben.join(game), ann, ben)
    url = ann.post(f"/games/{game['id']}/replay/share", status=201)["url"]
    replay, frames = anyone.get(url), anyone.pages(f"{url}/frames?limit=3")
    own = ann.pages(f"/games/{game['id']}/replay/frames")
    assert [frame["memory"] for frame in frames] == [frame["memory"] for frame in own]
    assert [seat["name"] for seat in replay["seats"]] == [
        ann.player["alias"],
        "Kitten 2",
        ben.player["alias"],
    ]
    shown = json.dumps([replay, frames])
    for secret in (ann.id, ben.id, game["id"], '"Ann"', '"Ben"', "Samira", "our-street", "2026"):
        assert secret not in shown


def test_a_link_lasts_until_its_own_maker_revokes_it(anyone, ann, ben):
    game = ben.join(ann.create("war"))
    ann.post(f"/games/{game['id']}/resign")
    share = f"/games/{game['id']}/replay/share"
    anns, bens = ann.post(share), ben.post(share)
    assert ann.post(share) == anns != bens
    ann.delete(share, status=204)
    assert (
        anyone.refusal("GET", anns["url"])
        == anyone.refusal("GET", anns["url"] + "/frames")
        == (404, "not_found")
    )
    assert anyone.get(bens["url"])["kind"] == "war"
    assert ann.post(share) != anns


def test_a_teacher_who_no_longer_sees_a_game_can_still_revoke_their_link(anyone, school):
    pupil = school.pupil("Ada")
    game = pupil.post(f"/games/{pupil.create()['id']}/resign")
    share = f"/games/{game['id']}/replay/share"
    url = school.teacher.post(share)["url"]
    school.teacher.delete(school.path)
    school.teacher.delete(share, status=204)
    assert anyone.refusal("GET", url) == (404, "not_found")


def shared_game(pupil, *staff):
    """The path of a new game's share, and each member of staff's link."""
    game = pupil.post(f"/games/{pupil.create()['id']}/resign")
    share = f"/games/{game['id']}/replay/share"
    return share, [member.post(share) for member in staff]


def test_an_admins_delete_closes_a_teachers_link(anyone, school):
    share, [link] = shared_game(school.pupil("Ada"), school.teacher)
    school.admin.delete(share, status=204)
    assert anyone.refusal("GET", link["url"]) == (404, "not_found")


@pytest.mark.parametrize("before_the_upgrade", [False, True])
def test_links_to_a_schools_games_end_when_their_maker_leaves(anyone, school, before_the_upgrade):
    _, links = shared_game(school.pupil("Ada"), school.teacher, school.admin)
    links += shared_game(school.teacher, school.teacher)[1]
    if before_the_upgrade:
        Staff.objects.filter(player=school.teacher.id).delete()
        import_module("games.migrations.0012_departed_staffs_links").withdraw_links(apps, None)
    else:
        school.teacher.delete(f"/schools/{school.id}/staff/{school.teacher.id}")
    assert [anyone.send("GET", link["url"]).status_code for link in links] == [404, 200, 200]


def test_a_school_lists_and_withdraws_every_link_to_its_games_and_no_other(anyone, school):
    ada, vale, base = school.pupil("Ada"), School("vale"), f"/schools/{school.id}"
    _, older = shared_game(ada, school.teacher, school.admin)
    _, [newest] = shared_game(ada, school.teacher)
    _, [elsewhere] = shared_game(vale.pupil("Bo"), vale.teacher)
    _, [private] = shared_game(school.teacher, school.teacher)

    listed = school.admin.pages(f"{base}/share-links?limit=1")
    assert (listed[0]["code"], listed[0]["maker_name"]) == (newest["code"], "hill.teacher")
    assert {link["url"] for link in listed[1:]} == {link["url"] for link in older}
    assert len(school.admin.get(f"{base}/export")["share_links"]) == 3
    assert school.admin.refusal("DELETE", f"{base}/share-links/{elsewhere['code']}") == (404, "not_found")

    def still_open():
        return [
            anyone.send("GET", link["url"]).status_code == 200
            for link in (*older, newest, elsewhere, private)
        ]

    school.admin.delete(f"{base}/share-links/{older[0]['code']}", status=204)
    assert still_open() == [False, True, True, True, True]
    school.admin.delete(f"{base}/share-links", status=204)
    assert still_open() == [False, False, False, True, True]
    log = school.admin.get(f"{base}/audit-log?limit=2")["results"]
    assert [(entry["action"], entry["subject_id"]) for entry in log] == [
        ("links_withdrawn", school.id),
        ("links_withdrawn", listed[1]["game_id"]),
    ]


def test_a_player_lists_their_own_links_without_making_any(ann, ben):
    games = [seated([ann, ben])["id"] for _ in range(3)]
    for game_id in games:
        ann.post(f"/games/{game_id}/resign")
    links = [ann.post(f"/games/{game_id}/replay/share") | {"game_id": game_id} for game_id in games[:2]]
    assert ann.pages("/me/share-links?limit=1") == links[::-1]
    assert ann.pages(f"/me/share-links?game_ids={games[0]},{games[2]}") == links[:1]
    assert ben.pages("/me/share-links") == []
