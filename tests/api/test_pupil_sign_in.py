"""Pictures, cards, lock-outs and signing a class out."""

from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

from accounts.schools import names
from tests.caller import Caller


def attempt(school, pupil, pictures):
    body = {"class_code": school.room["code"], "pupil_id": pupil["id"], "pictures": pictures}
    response = Caller().send("POST", "/pupil-tokens", body)
    return response.json().get("code", "signed in")


def fail(school, pupil, times):
    return [attempt(school, pupil, pupil["pictures"][::-1]) for _ in range(times)]


def card_of(school, pupil):
    return next(
        card for card in school.teacher.pages(f"{school.path}/cards") if card["pupil_id"] == pupil["id"]
    )


def test_there_are_twelve_pictures_and_each_has_a_drawing(anyone, client):
    pictures = anyone.get("/pictures", headers={"Accept-Language": "fr"})["results"]
    assert (len(pictures), pictures[0]["name"]) == (12, "Chat")
    for picture in pictures:
        drawing = b"".join(client.get(urlsplit(picture["svg_url"]).path).streaming_content)
        assert ElementTree.fromstring(drawing).tag.endswith("svg")


def test_a_class_code_shows_first_names_with_one_initial_at_most_and_then_numbers(anyone, school):
    for first, last in [
        *[("Léa", "Martin"), ("Lea", "Marchand"), ("Léa", "Dupont"), ("Sam", "Li"), ("Sam", "Lin")],
        *[("Tom", "Roux"), ("Tom", "Roux"), ("Zoé", "Secret"), ("李", "明"), ("=1+1", "x"), ("<b>", "")],
    ]:
        school.add_pupil(first, last)
    code = school.room["code"]
    found = anyone.get(f"/class-codes/{code[:4].lower()}%20{code[4:]}")["pupils"]
    assert [pupil["name"] for pupil in found] == [
        *[
            "<b>",
            "=1+1",
            "Léa D.",
            "Lea M. 2",
            "Léa M. 1",
            "Sam L. 1",
            "Sam L. 2",
            "Tom 1",
            "Tom 2",
            "Zoé",
            "李",
        ]
    ]
    cards = school.teacher.pages(f"{school.path}/cards")
    assert [card["list_name"] for card in cards] == [pupil["name"] for pupil in found]


def test_no_two_names_in_the_list_are_alike():
    sams = [("Sam", "Stone"), ("Sam", "Stone"), ("Sam", "Smith"), ("Sam", "Smith"), ("Sam S. 3", "")]
    shown = names.short_names(sams, [1, 2, 1, 2, None])
    assert shown[:2] == ["Sam S. 1", "Sam S. 2"]
    assert len(set(shown)) == 5


@pytest.mark.parametrize("code", ["AAAAAAAAA", "%00", "%F0%9F%90%88", "-"])
def test_a_wrong_class_code_is_a_404(anyone, school, code):
    assert anyone.refusal("GET", f"/class-codes/{code}") == (404, "unknown_code")


def test_a_pupils_token_lasts_twelve_hours(wait, school):
    sam = school.pupil("Sam")
    me = sam.get("/me")
    assert (me["type"], me["listed"], me["schools"][0]["role"]) == ("pupil", False, "pupil")
    wait(hours=12)
    assert sam.refusal("GET", "/me") == (401, "token_expired")


def test_ten_failures_lock_only_that_childs_pictures(anyone, school):
    sam, al = school.add_pupil("Sam"), school.add_pupil("Al")
    assert [*fail(school, sam, 9), attempt(school, sam, sam["pictures"])] == ["wrong_pictures"] * 9 + [
        "signed in"
    ]
    assert fail(school, sam, 100) == ["wrong_pictures"] * 10 + ["pupil_locked"] * 90
    assert attempt(school, sam, sam["pictures"]) == "pupil_locked"
    assert attempt(school, al, al["pictures"]) == "signed in"
    assert [pupil["locked"] for pupil in school.teacher.pages(f"{school.path}/pupils")] == [False, True]
    assert (
        anyone.post("/pupil-tokens", {"card_secret": card_of(school, sam)["url"]})["player"]["id"]
        == sam["id"]
    )
    school.teacher.post(f"/pupils/{sam['id']}/unlock")
    assert attempt(school, sam, sam["pictures"]) == "signed in"


@pytest.mark.parametrize("reopened", [True, False])
@pytest.mark.slow
def test_sixty_failures_close_a_classs_pictures_for_the_hour(wait, anyone, school, reopened):
    al = school.add_pupil("Al")
    for number in range(6):
        assert attempt(school, al, al["pictures"]) == "signed in"
        fail(school, school.add_pupil(f"Pupil {number}"), 10)
    assert attempt(school, al, al["pictures"]) == "class_closed"
    assert school.teacher.get(school.path)["closed_until"].startswith("2026-03-04T10:00")
    assert anyone.post("/pupil-tokens", {"card_secret": card_of(school, al)["card_secret"]})["token"]
    school.teacher.post(f"{school.path}/reopen") if reopened else wait(hours=1)
    assert attempt(school, al, al["pictures"]) == "signed in"


def test_a_reset_revokes_the_pictures_the_card_and_the_tokens(anyone, school):
    sam = school.add_pupil("Sam")
    signed_in, card = school.sign_in(sam), card_of(school, sam)
    assert card["qr_code"].startswith("data:image/svg+xml")
    new = school.teacher.post(f"/pupils/{sam['id']}/reset-pictures")
    assert signed_in.refusal("GET", "/me") == (401, "invalid_token")
    assert anyone.refusal("POST", "/pupil-tokens", {"card_secret": card["card_secret"]}) == (
        404,
        "unknown_code",
    )
    assert [attempt(school, sam, pupil["pictures"]) for pupil in (sam, new)] == [
        "wrong_pictures",
        "signed in",
    ]


def test_signing_a_class_out_leaves_pictures_and_other_classes_alone(school):
    sam = school.add_pupil("Sam")
    signed_in, elsewhere = school.sign_in(sam), school.pupil("Al", room=school.add_class("Club"))
    school.teacher.post(f"{school.path}/sign-out", status=204)
    assert [caller.send("GET", "/me").status_code for caller in (signed_in, elsewhere)] == [401, 200]
    assert attempt(school, sam, sam["pictures"]) == "signed in"


def test_neither_an_old_code_nor_another_class_nor_an_inactive_pupils_card_signs_in(anyone, school):
    sam, al = school.add_pupil("Sam"), school.add_pupil("Al", room=school.add_class("Club"))
    assert attempt(school, al, al["pictures"]) == "unknown_code"
    card = {"card_secret": card_of(school, sam)["card_secret"]}
    school.teacher.post(f"{school.path}/code")
    assert attempt(school, sam, sam["pictures"]) == "unknown_code"
    assert anyone.post("/pupil-tokens", card)["token"]
    school.teacher.patch(school.path, {"archived": True})
    assert anyone.refusal("POST", "/pupil-tokens", card) == (404, "unknown_code")


def test_a_sign_in_is_by_card_or_by_pictures(anyone):
    assert anyone.errors("POST", "/pupil-tokens", {"class_code": "A", "pupil_id": "a"}) == {
        "pictures": "card_or_pictures"
    }
    assert anyone.errors("POST", "/pupil-tokens", {"card_secret": "a", "pupil_id": "a"}) == {
        "card_secret": "card_or_pictures"
    }


def test_the_work_of_shortening_names_grows_no_faster_than_the_class(monkeypatch):
    folded, name_key = [], names.name_key
    monkeypatch.setattr(names, "name_key", lambda name: folded.append(name) or name_key(name))
    work = []
    for size in (50, 100):
        folded.clear()
        shown = names.short_names(
            [(f"Ada {number // 2}", "AB"[number % 2] + "ell") for number in range(size)]
        )
        assert shown[:2] == ["Ada 0 A.", "Ada 0 B."]
        work.append(len(folded))
    assert work[1] <= 2 * work[0]
