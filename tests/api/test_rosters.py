"""Previewing and importing rosters: matching, access and limits."""

import json
import logging
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.test.utils import CaptureQueriesContext

from accounts.schools import classes
from accounts.schools.models import AuditEntry, Pupil
from addicat_service.api.core.fields import body_limit
from tests.accounts.rosters import files
from tests.database import everything_stored

CURL = "application/x-www-form-urlencoded"


@pytest.fixture
def send(school):
    def send(data, by=None, status=None, content_type=CURL, headers=None, **query):
        path = f"/schools/{school.id}/roster?{urlencode(query)}"
        data = data.encode() if isinstance(data, str) else data
        return (by or school.admin).post(
            path, data, status=status, content_type=content_type, headers=headers
        )

    return send


def actions(reply):
    return [pupil["action"] for pupil in reply["pupils"]]


def ids(reply):
    return [pupil["pupil_id"] for pupil in reply["pupils"]]


def doubts(reply):
    return [(doubt["code"], doubt["rows"]) for doubt in reply["doubts"]]


def errors(reply):
    return [(error["row"], error["code"]) for error in reply["errors"]]


def test_a_preview_says_what_would_happen_and_changes_nothing(send):
    before = everything_stored()
    reply = send(files.PLAIN, dry_run="true")
    zoe = {"row": 2, "first_name": "Zoé", "last_name": "Lefèvre", "class_names": ["2A"], "action": "create"}
    assert reply["pupils"][0] == zoe
    assert reply["columns"] == {"first_name": "First name", "last_name": "Last name", "class_name": "Class"}
    assert (reply["ignored_columns"], reply["new_classes"]) == (["Date of birth"], ["2A", "2B"])
    assert everything_stored() == before


def test_an_imported_pupil_is_in_the_importers_class_and_can_sign_in(school, send):
    reply = send(files.PLAIN, school.teacher)
    rooms = {room["name"]: room for room in school.teacher.pages(f"/schools/{school.id}/classes")}
    [pupil] = school.teacher.pages(f"/classes/{rooms['2B']['id']}/pupils")
    assert (pupil["id"], pupil["last_name"]) == (ids(reply)[2], "van Dyke")
    assert school.sign_in(pupil, rooms["2B"]).player["display_name"] == "Mary Jane"
    assert AuditEntry.objects.get(action="roster_imported").actor_id == school.teacher.id


@pytest.mark.parametrize(
    "data",
    [
        files.PLAIN,
        files.ONDE,
        files.zipped(files.ONEROSTER_1_2),
        "Ann Lee\nAnn Lee\nBo",
        'Name,Classes\nAnn,A\nAnn,"A, B"\nAnn,B\nAnn,A\nAnn,',
    ],
    ids=["plain", "onde", "oneroster", "no class", "namesakes"],
)
def test_a_second_import_changes_nothing(send, data):
    first = send(data, accept_doubts="perhaps_repeated,no_class")
    before = everything_stored()
    second = send(data, accept_doubts="perhaps_repeated,no_class")
    assert (set(actions(second)), ids(second)) == ({"unchanged"}, ids(first))
    assert Pupil.objects.count() == len(set(ids(first))) == len(ids(first))
    assert everything_stored() == before


def test_a_file_may_come_as_multipart_or_under_any_type(send):
    form = encode_multipart(
        BOUNDARY, {"file": SimpleUploadedFile("a.xlsx", files.workbook(A=files.PLAIN_ROWS))}
    )
    assert actions(send(form, content_type=MULTIPART_CONTENT)) == ["create"] * 3
    assert actions(send(files.PLAIN, content_type="application/json")) == ["unchanged"] * 3
    misnamed = encode_multipart(BOUNDARY, {"list": "Ann"})
    assert send(misnamed, content_type=MULTIPART_CONTENT, status=400)["code"] == "roster_no_file"
    assert send("Ann", content_type="multipart/form-data", status=400)["code"] == "roster_no_file"


def test_one_bad_row_stops_the_whole_import(send):
    before, data = everything_stored(), files.PLAIN + ",Nameless,2A\n"
    assert errors(send(data, dry_run="true")) == [(5, "missing_name")]
    problem = send(data, status=422, headers={"Accept-Language": "fr"})
    assert problem["errors"] == [
        {"field": "rows[5]", "code": "missing_name", "detail": "Cette ligne n’a pas de prénom."}
    ]
    assert everything_stored() == before


def test_an_outside_id_follows_a_pupil_and_omission_removes_nothing(send):
    first = send("UPN,First name,Last name,Class\nX1,Ann,Lee,A\nX2,Bo,Ray,A")
    second = send("UPN,First name,Class\nX1,Annie,B")
    assert (ids(second), actions(second)) == (ids(first)[:1], ["update"])
    assert second["pupils"][0]["previous_name"] == "Ann Lee"
    ann = Pupil.objects.get(pk=ids(first)[0])
    assert (str(ann), ann.player.display_name, ann.classes.count()) == ("Annie Lee", "Annie", 2)
    assert Pupil.objects.filter(inactive_since=None).count() == 2


def test_a_pupil_typed_in_gains_an_id_and_another_id_is_another_child(school, send):
    ann, room = school.add_pupil("Ann", "Lee"), school.room["id"]
    assert ids(send("UPN,Name\nX1,Ann Lee", class_id=room)) == [ann["id"]]
    assert actions(send("UPN,Name\nX2,Ann Lee", class_id=room)) == ["create"]


def test_a_whole_name_does_not_undo_a_teachers_split(school, send):
    school.add_pupil("Ana", "García López")
    assert actions(send("Name,Class\nAna García López,YEAR 2")) == ["unchanged"]


def test_a_name_in_another_class_must_be_settled(school, send):
    ann, data = school.add_pupil("Ann", "Lee"), "Name,Class\nAnn Lee,Chess"
    [error] = send(data, dry_run="true")["errors"]
    candidate = {"pupil_id": ann["id"], "first_name": "Ann", "last_name": "Lee", "class_names": ["Year 2"]}
    candidate["label"] = "Ann Lee"
    assert (error["code"], error["candidates"]) == ("ambiguous_pupil", [candidate])
    assert send(data, status=422)["code"] == "roster_has_errors"
    assert actions(send(data, dry_run="true", ambiguous="new")) == ["create"]
    assert actions(send(data, dry_run="true", ambiguous="same", settle="2:new")) == ["create"]
    assert ids(send(data, dry_run="true", ambiguous="same")) == [ann["id"]]
    assert ids(send(data, settle=f"2:{ann['id']}")) == [ann["id"]]
    assert actions(send(data)) == ["unchanged"]


def test_namesakes_in_unequal_numbers_must_be_settled(school, send):
    ann, data = school.add_pupil("Ann"), "Name,Class\nAnn,Year 2\nAnn,Year 2"
    assert errors(send(data, dry_run="true", ambiguous="same")) == [
        (2, "ambiguous_pupil"),
        (3, "ambiguous_pupil"),
    ]
    twice = send(data, settle=f"2:{ann['id']},3:{ann['id']}", status=400)
    assert twice["errors"][0]["code"] == "not_a_candidate"
    assert actions(send(data, settle=f"2:{ann['id']}", accept_doubts="perhaps_repeated")) == [
        "unchanged",
        "create",
    ]


def test_a_teacher_cannot_reach_another_teachers_class_or_pupils(school, send):
    [ann] = ids(send("UPN,Name,Class\nX1,Ann Lee,Year 2", school.teacher))
    other = school.hire("other")
    data = "UPN,Name,Class\n,Bo,Year 2\nX1,Ann Lee,Mine\n,Cy,\n,Ann Lee,Mine"
    reply = send(data, other, dry_run="true", ambiguous="same")
    assert errors(reply) == [(2, "not_your_class"), (3, "not_your_pupil"), (4, "class_needed")]
    assert actions(reply) == ["create"]
    assert ann not in str(reply)
    assert send(data, other, settle=f"5:{ann}", status=400)["errors"][0]["code"] == "not_a_candidate"
    assert send("Bo", other, class_id=school.room["id"], status=400)["errors"][0]["field"] == "class_id"


def test_an_archived_class_is_not_matched(school, send):
    school.add_pupil("Ann")
    school.teacher.patch(school.path, {"archived": True})
    assert send("Ann", class_id=school.room["id"], status=409)["code"] == "class_archived"
    reply = send("Name,Class\nAnn,Year 2", settle="2:new")
    assert (actions(reply), reply["new_classes"]) == (["create"], ["Year 2"])


def test_columns_can_be_corrected(send):
    reply = send(files.PLAIN, dry_run="true", first_name_column="Last name", last_name_column=1)
    assert reply["pupils"][0]["first_name"] == "Lefèvre"
    assert send(files.PLAIN, role_column="Job", status=400)["errors"][0]["field"] == "role_column"


def test_other_cells_and_outside_ids_are_neither_stored_nor_logged(send, caplog):
    caplog.set_level(logging.DEBUG)
    send(files.ONDE)
    for private in ("190000001ab", "09/01/2019"):
        assert private not in everything_stored()
    assert "MOREL" not in caplog.text


def test_the_limits_on_classes_hold(school, send, monkeypatch):
    monkeypatch.setattr(classes, "MAX_CLASS_SIZE", 2)
    monkeypatch.setattr(classes, "MAX_CLASSES", 2)
    school.add_pupil("Ann")
    assert errors(send("Bo\nCy", class_id=school.room["id"], dry_run="true")) == [(2, "no_room_in_class")]
    assert send(files.PLAIN, status=409)["code"] == "too_many_classes"


def test_only_a_roster_may_be_ten_mebibytes(school, send):
    assert body_limit(f"/api/v1/schools/{school.id}/roster") == 10 * 2**20
    assert body_limit(f"/api/v1/schools/{school.id}/classes") == 2**20
    assert actions(send("Name,Note\n" + f"Ann,{'x' * 100_000}\n" * 40, dry_run="true")) == ["create"] * 40
    assert send(b"x" * (10 * 2**20 + 1), status=413)["code"] == "body_too_large"


def test_queries_go_by_batches_and_not_by_rows(send):
    for data in (files.long_list(500), files.long_list(500).replace("Kid", "Kyd")):
        with CaptureQueriesContext(connection) as queries:
            assert "unchanged" not in actions(send(data, accept_doubts="odd_name"))
        assert len(queries) < 50


NUMBERED = "Student ID,First name,Last name,Class\n"


@pytest.mark.parametrize(
    "rows", ["1,Cy,Fox,B\n2,Di,Orr,B\n3,Ed,Po,B", "1,Tom,Lee,B", "1,Tom,Lee,A\n2,Di,Orr,A"]
)
def test_another_list_numbered_from_1_takes_over_no_pupil(school, send, rows):
    first = send(NUMBERED + "1,Ann,Lee,A\n2,Bo,Ray,A", school.teacher)
    assert doubts(send(NUMBERED + rows, school.teacher, status=422))[0] == ("reused_id", [2])
    second = send(NUMBERED + rows, school.teacher, accept_doubts="reused_id")
    assert set(actions(second)) == {"create"}
    assert [str(Pupil.objects.get(pk=each)) for each in ids(first)] == ["Ann Lee", "Bo Ray"]
    assert ids(send(NUMBERED + rows, school.teacher)) == ids(second)


def test_small_ids_still_carry_a_corrected_spelling_or_a_new_class(send):
    first = send(NUMBERED + "1,Ann,Lee,A\n2,Bo,Ray,A")
    second = send(NUMBERED + "1,Anne,Lee,A\n2,Bo,Ray,B")
    assert (ids(second), actions(second)) == (ids(first), ["update", "update"])


def test_a_list_numbered_afresh_keeps_its_pupils(send):
    first = send(NUMBERED + "1,Bo,Ray,A\n2,Cy,Fox,A")
    afresh = NUMBERED + "1,Ann,Lee,A\n2,Bo,Ray,A\n3,Cy,Fox,A"
    assert ids(send(afresh, accept_doubts="reused_id"))[1:] == ids(first)


@pytest.mark.parametrize("prefix", ["", "10", "X93520000", "5f0c-aa-"])
def test_an_id_with_another_name_never_gives_a_pupil_to_another_child(school, send, prefix):
    def listed(*names):
        return NUMBERED + "\n".join(f"{prefix}{at},{name},Year 2" for at, name in enumerate(names, 1))

    ann, bo = ids(send(listed("Ann,Lee", "Bo,Ray")))
    before, others = everything_stored(), listed("Cy,Fox", "Di,Orr")
    problem = send(others, status=422)
    assert (problem["code"], doubts(problem)) == (
        "roster_has_doubts",
        [("reused_id", [2]), ("reused_id", [3])],
    )
    assert [doubt["candidates"][0]["pupil_id"] for doubt in problem["doubts"]] == [ann, bo]
    assert doubts(send(others, ambiguous="same", status=422)) == doubts(problem)
    assert everything_stored() == before

    reply = send(others, settle=f"2:new,3:{bo}")
    assert (actions(reply), ids(reply)[1]) == (["create", "update"], bo)
    assert [str(Pupil.objects.get(pk=each)) for each in (ann, bo)] == ["Ann Lee", "Di Orr"]
    assert actions(send(others)) == ["unchanged"] * 2


@pytest.mark.parametrize(
    ("row", "is_same"),
    [
        ("Annie,Lee,B", True),
        ("Ann,Fox,A", True),
        ("Lee,Ann,A", True),
        ("Ann,L.,B", True),
        ("Tom,Lee,A", False),
        ("Annabel,Fox,A", False),
        ("Ann,Fox,B", False),
    ],
)
def test_an_id_renames_a_pupil_unasked_only_if_the_row_could_be_them(send, row, is_same):
    send(NUMBERED + "X1,Ann,Lee,A")
    reply = send(NUMBERED + f"X1,{row}", dry_run="true")
    assert (actions(reply), doubts(reply)) == (
        (["update"], []) if is_same else (["create"], [("reused_id", [2])])
    )


def test_a_column_headed_only_id_is_doubted_when_its_ids_come_back_with_other_names(send):
    send("ID,Name,Class\n101,Ann Lee,A\n102,Bo Ray,A")
    problem = send("ID,Name,Class\n101,Cy Fox,A\n102,Di Orr,A", status=422)
    assert doubts(problem) == [("reused_id", [2]), ("reused_id", [3])]


def test_a_reused_id_tells_a_teacher_nothing_of_a_colleagues_pupil(school, send):
    [ann] = ids(send(NUMBERED + "X1,Ann,Lee,Year 2", school.teacher))
    other, data = school.hire("other"), NUMBERED + "X1,Cy,Fox,Mine"
    problem = send(data, other, status=422)
    assert (doubts(problem), problem["doubts"][0]["candidates"]) == ([("reused_id", [2])], [])
    assert "Ann" not in str(problem)
    assert send(data, other, settle=f"2:{ann}", status=400)["errors"][0]["code"] == "not_a_candidate"


def test_next_years_list_finds_the_pupils_of_archived_classes(school, send):
    last_year = ids(send("Ann Lee\nBo Ray", class_id=school.room["id"]))
    school.teacher.patch(school.path, {"archived": True})
    data = "Name,Class\nAnn Lee,Year 3\nBo Ray,Year 3\nCy Fox,Year 3"
    asked = [("inactive_namesake", [2]), ("inactive_namesake", [3])]
    assert doubts(send(data, status=422)) == asked
    assert doubts(send(data, school.hire("other"), ambiguous="same", status=422)) == asked
    assert ids(send(data, school.teacher, ambiguous="same"))[:2] == last_year
    assert Pupil.objects.count() == Pupil.objects.filter(inactive_since=None).count() == 3


def test_next_years_list_does_not_double_the_pupils_of_a_colleagues_live_class(school, send):
    send("Ann Lee\nBo", class_id=school.room["id"])
    other, data = school.hire("other"), "Name,Class\nAnn Lee,Year 3\nBo,Year 3"
    problem = send(data, other, accept_doubts="odd_name", status=422)
    assert (doubts(problem), problem["doubts"][0]["candidates"]) == ([("colleagues_namesake", [2])], [])
    both = [("colleagues_namesake", [2]), ("colleagues_namesake", [3])]
    assert doubts(send(data, other, ambiguous="same", accept_doubts="odd_name", status=422)) == both
    assert actions(send(data, other, settle="2:new", accept_doubts="odd_name")) == ["create"] * 2


def test_the_same_child_is_not_guessed_between_a_live_and_an_inactive_namesake(school, send):
    both = [school.add_pupil("Ann", "Lee", room)["id"] for room in (school.add_class("Oak"), school.room)]
    school.teacher.patch(school.path, {"archived": True})
    [error] = send("Name,Class\nAnn Lee,Year 3", ambiguous="same", dry_run="true")["errors"]
    assert [each["pupil_id"] for each in error["candidates"]] == both


@pytest.mark.parametrize("last_name", ["lee", "L.", ""])
def test_a_pupil_removed_by_mistake_is_found_and_gets_no_twin(school, last_name):
    ann, teacher, path = school.add_pupil("Ann", "Lee"), school.teacher, f"{school.path}/pupils"
    teacher.delete(f"{path}/{ann['id']}")
    removed = f"/schools/{school.id}/pupils?last_class_id={school.room['id']}"
    assert [each["id"] for each in teacher.get(removed)["results"]] == [ann["id"]]
    twin = {"first_name": "Ann", "last_name": last_name}
    assert teacher.post(path, twin, status=409)["code"] == "former_namesake"
    assert teacher.post(path, twin | {"different_child": True})["id"] != ann["id"]
    teacher.put(f"{path}/{ann['id']}")
    assert teacher.get(removed)["results"] == []
    assert school.sign_in(ann).id == ann["id"]


def test_a_pupil_of_an_archived_class_gets_no_twin(school):
    school.add_pupil("Ann", "Lee")
    school.teacher.patch(school.path, {"archived": True})
    path = f"/classes/{school.add_class('Year 3')['id']}/pupils"
    assert school.teacher.post(path, {"first_name": "Ann", "last_name": "Lee"}, status=409)


def as_json(pupils):
    return {"data": json.dumps({"pupils": pupils}), "content_type": "application/json"}


def test_a_district_is_not_imported_until_each_doubt_is_answered_or_accepted(send):
    before, data = everything_stored(), "Name,School\nAnn Lee,Hill\nMrs Patel,Hill\nBo Ray,Vale"
    adult, schools = ("perhaps_adult", [3]), ("several_schools", [4])
    assert doubts(send(data, status=422)) == [adult, schools]
    assert doubts(send(data, accept_doubts="perhaps_adult", status=422)) == [schools]
    assert doubts(send(data, school="Hill", status=422)) == [adult]
    assert send(data, accept_doubts="all", status=400)["errors"][0]["code"] == "unknown_doubt"
    assert everything_stored() == before
    assert actions(send(data, school="Hill", accept_doubts="no_class, perhaps_adult")) == ["create"] * 2


def test_a_doubt_quotes_its_text_and_stops_the_import(send):
    data, french = "Ann Lee - nut allergy\nMrs Patel\nBo Ray", {"Accept-Language": "fr"}
    problem = send(data, headers=french, status=422)
    reply = send(data, headers=french, accept_doubts="perhaps_adult")
    assert (problem["code"], problem["doubts"]) == ("roster_has_doubts", reply["doubts"])
    detail = "« Mrs Patel » fait penser à un adulte, et non à un élève."
    assert reply["doubts"] == [{"code": "perhaps_adult", "rows": [2], "column": "1", "detail": detail}]
    assert (actions(reply), reply["pupils"][0]["left_out"]) == (["create"] * 3, "nut allergy")
    assert "allergy" not in everything_stored()


def test_a_corrected_preview_is_imported_with_its_outside_ids(send):
    data = "UPN,Name,Class\nX1,Lee Ann,A\nX2,Mrs Hill,A\nX3,,A"
    preview = send(data, dry_run="true")
    ann = preview["pupils"][0] | {"first_name": "Ann (SEN)", "last_name": "Lee"}
    nameless = {"row": 4} | preview["errors"][0]["draft"] | {"first_name": "Bo"}
    whole = json.dumps(preview | {"pupils": [ann, nameless]})
    reply = send(whole, content_type="application/json")
    assert [str(Pupil.objects.get(pk=each)) for each in ids(reply)] == ["Ann Lee", "Bo"]
    assert actions(send(whole, content_type="application/json")) == ["unchanged"] * 2
    assert ids(send("UPN,Name,Class\nX1,Annie Lee,A\nX3,Bob,A")) == ids(reply)


def test_a_corrected_list_renames_only_a_pupil_whom_the_caller_sees(school, send):
    ann = school.add_pupil("Ann", "Lee")
    row = {"first_name": "Anne", "class_names": ["Mine"], "pupil_id": ann["id"]}
    assert errors(send(**as_json([row]), by=school.hire("other"), dry_run="true")) == [(1, "not_your_pupil")]
    assert errors(send(**as_json([row, row, {"first_name": ""}]), dry_run="true")) == [
        (2, "repeated_id"),
        (3, "missing_name"),
    ]
    assert send(**as_json([{"firstname": "Bo"}]), status=400)["errors"][0]["field"] == "pupils[0].firstname"
    assert send(**as_json([row]))["pupils"][0]["previous_name"] == "Ann Lee"


@pytest.mark.parametrize("is_withdrawn", [False, True])
def test_an_inactive_namesake_is_a_doubt_that_settle_answers(school, send, is_withdrawn):
    ann, data = school.add_pupil("Ann", "Lee"), "Name,Class\nAnn Lee,Year 3"
    if is_withdrawn:
        school.teacher.delete(f"{school.path}/pupils/{ann['id']}")
    else:
        school.teacher.patch(school.path, {"archived": True})
    [doubt] = send(data, school.teacher, dry_run="true")["doubts"]
    assert (doubt["code"], doubt["rows"]) == ("inactive_namesake", [2])
    assert [each["pupil_id"] for each in doubt["candidates"]] == [ann["id"]]
    assert send(data, dry_run="true", settle="2:new")["doubts"] == []

    other = school.hire("other")
    assert send(data, other, dry_run="true")["doubts"][0]["candidates"] == []
    assert send(data, other, settle=f"2:{ann['id']}", status=400)["errors"][0]["code"] == "not_a_candidate"

    reply = send(data, school.teacher, settle=f"2:{ann['id']}")
    assert (ids(reply), reply["doubts"]) == ([ann["id"]], [])
    assert Pupil.objects.get().inactive_since is None


def test_several_lists_are_named_one_by_one(send):
    problem = send(files.workbook(**{"Oak, Elm": files.PLAIN_ROWS, "Ash": files.PLAIN_ROWS}), status=422)
    assert [error["detail"] for error in problem["errors"]] == ["Oak, Elm", "Ash"]


@pytest.mark.parametrize("wrap", [lambda data: SimpleUploadedFile("a.csv", data), bytes.decode])
def test_multipart_has_the_same_limit_as_a_body(send, wrap):
    data = (b"Name,Note\n" + (b"Ann," + b"x" * 110_000 + b"\n") * 100)[: 10 * 2**20]
    form = {"content_type": MULTIPART_CONTENT, "dry_run": "true"}
    assert len(send(encode_multipart(BOUNDARY, {"file": wrap(data)}), **form)["pupils"]) == 96
    assert send(encode_multipart(BOUNDARY, {"file": wrap(data + b"x")}), status=413, **form)


def test_a_list_that_comes_back_uncorrected_asks_about_the_corrected_pupils(school, send):
    known = [school.add_pupil(*name.split()) for name in ("Ann Lee", "Osian Pryce", "Bo Chandler", "Cy Fox")]
    data, room = "Ann Lee\nPryce Osian\nBo Chandlor\nAnna Lee\nDi Fox", school.room["id"]
    doubts = send(data, class_id=room, dry_run="true")["doubts"]
    assert [(doubt["code"], doubt["rows"], doubt["candidates"][0]["pupil_id"]) for doubt in doubts] == [
        ("similar_pupil", [2], known[1]["id"]),
        ("similar_pupil", [3], known[2]["id"]),
    ]
    assert send(data, class_id=room, dry_run="true", settle="2:new,3:new")["doubts"] == []
