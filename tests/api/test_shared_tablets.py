"""Pupils who share a tablet: how the server knows, and how it seats them."""

import pytest

from games.progress.tables import arrange
from tests.caller import Caller


def sign_in(school, pupil, tablet_id=None):
    body = {"class_code": school.room["code"], "pupil_id": pupil["id"], "pictures": pupil["pictures"]}
    return Caller.of(Caller().post("/pupil-tokens", body | {"tablet_id": tablet_id}))


@pytest.fixture
def six(school):
    """Ada and Cy share one tablet, and Bo and Flo another. Di has her own, and Ed's app does not say."""
    tablets = {"Ada": "red", "Bo": "blue", "Cy": "red", "Di": "green", "Ed": None, "Flo": "blue"}
    return {name: sign_in(school, school.add_pupil(name), tablet) for name, tablet in tablets.items()}


def seat(school, **body):
    games = school.teacher.post(f"{school.path}/games", {"kind": "memory", **body})["results"]
    return sorted(
        sorted(place.get("name") for place in game["seats"] if "level" not in place) for game in games
    )


def sharing(school):
    tablets = school.teacher.get(f"{school.path}/lesson")["shared_tablets"]
    return {frozenset(tablet["pupil_ids"]) for tablet in tablets}


def test_sharers_sit_together_unless_told_not_to(school, six):
    ids = [pupil.id for pupil in six.values()]
    together = [["Ada", "Cy"], ["Bo", "Flo"], ["Di", "Ed"]]
    assert seat(school) == together
    assert seat(school, pupil_ids=ids) == together
    assert seat(school, pupil_ids=ids, sharers_together=False) == [["Ada", "Bo"], ["Cy", "Di"], ["Ed", "Flo"]]


def test_a_pupil_who_signs_in_on_another_tablet_leaves_the_first(school):
    ada, bo = school.add_pupil("Ada"), school.add_pupil("Bo")
    first, again, beside = (sign_in(school, pupil, "red") for pupil in (ada, ada, bo))
    assert first.get("/me")["id"] == again.get("/me")["id"]
    spare = sign_in(school, ada, "spare")
    assert [each.send("GET", "/me").status_code for each in (first, again, beside, spare)] == [
        401,
        401,
        200,
        200,
    ]


def test_those_not_signed_in_get_each_other_as_partners(school):
    sign_in(school, school.add_pupil("Ada"), "red")
    for name in ("Bo", "Cy", "Di"):
        school.add_pupil(name)
    tables = school.teacher.post(f"{school.path}/games", {"kind": "memory"})["results"]
    assert [[seat["type"] for seat in game["seats"]].count("bot") for game in tables] == [1, 0, 1]
    assert tables[0]["seats"][0]["name"] == "Ada"


def test_chosen_partners_come_before_tablets(school, six):
    ada, di = six["Ada"].id, six["Di"].id
    assert seat(school, partners=[[ada, di]]) == [["Ada", "Di"], ["Bo", "Flo"], ["Cy", "Ed"]]
    for body, errors in [
        ({"partners": [[ada, di], [ada]]}, {"partners[1][0]": "seated_twice"}),
        ({"partners": [[ada, "abc"]]}, {"partners[0][1]": "unknown_id"}),
        ({"partners": [[ada, di, six["Ed"].id]]}, {"partners[0]": "wrong_length"}),
        ({"partners": [[ada]], "tables": [[di]]}, {"tables": "not_together"}),
    ]:
        assert school.teacher.errors("POST", f"{school.path}/games", {"kind": "quick"} | body) == errors


def test_the_teacher_sees_who_shares_now(school, six):
    ada, bo, cy, di, _, flo = (pupil.id for pupil in six.values())
    assert sharing(school) == {frozenset([ada, cy]), frozenset([bo, flo])}
    version = school.teacher.get(f"{school.path}/lesson")["version"]
    card = next(card for card in school.teacher.pages(f"{school.path}/cards") if card["pupil_id"] == cy)
    Caller().post("/pupil-tokens", {"card_secret": card["card_secret"], "tablet_id": "green"})
    assert school.teacher.get(f"{school.path}/lesson")["version"] != version
    six["Flo"].delete("/tokens/current")
    assert sharing(school) == {frozenset([cy, di])}
    assert [token["tablet_id"] for token in school.admin.get(f"/pupils/{ada}/export")["tokens"]] == ["red"]


@pytest.mark.parametrize(
    ("size", "most", "sharers", "tables"),
    [
        (2, 4, [], ["ab", "cd", "ef", "g"]),
        (2, 4, ["adg"], ["adg", "bc", "ef"]),
        (3, 4, ["bg", "ce"], ["bga", "ced", "f"]),
        (2, 2, ["adg"], ["bc", "ef", "ad", "g"]),
        (2, 2, ["az"], ["ab", "cd", "ef", "g"]),
        (1, 4, ["ab"], list("abcdefg")),
    ],
)
def test_tables_grow_to_hold_a_tablets_pupils_if_the_game_allows(size, most, sharers, tables):
    assert ["".join(table) for table in arrange("abcdefg", size, most, sharers)] == tables
