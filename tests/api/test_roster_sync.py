"""Keeping a school in step with its school system's files."""

import json
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.oidc.models import Identity
from accounts.schools.models import Pupil, RosterPlace, SchoolClass
from tests.accounts.rosters import files
from tests.accounts.rosters.district import District
from tests.caller import Caller
from tests.database import everything_stored

HEADER = "Student ID,First name,Last name,Class\n"
START = {"2A": {"Ann Lee", "Bo Ray"}, "2B": {"Cy Fox"}}


@pytest.fixture
def send(school):
    def send(data, by=None, status=None, **query):
        query = {name: value for name, value in ({"sync": "true"} | query).items() if value}
        kind = "application/json" if isinstance(data, dict) else "text/csv"
        data = json.dumps(data) if isinstance(data, dict) else data
        data = data.encode() if isinstance(data, str) else data
        path = f"/schools/{school.id}/roster?{urlencode(query)}"
        return (by or school.admin).post(path, data, status=status, content_type=kind)

    return send


def started(send, version="1.1"):
    district = District(version)
    district.add_class("a", "2A")
    district.add_class("b", "2B")
    district.add_class("v", "2A", school="vale-1")
    district.add("u1", "Ann Lee", "a")
    district.add("u2", "Bo Ray", "a")
    district.add("u3", "Cy Fox", "b")
    district.add("u4", "Di Orr", "v", school="vale-1")
    send(district.export(), school="Hill")
    assert live() == START
    return district


@pytest.fixture
def district(send):
    return started(send)


@pytest.fixture(params=["1.1 bulk", "1.1 delta", "1.2 bulk", "1.2 delta"])
def system(request, send):
    """A synced district. Its `night` sends its file twice, and checks the preview and the second time."""
    version, mode = request.param.split()
    district = started(send, version)

    def night():
        data, before = district.export(mode == "delta"), everything_stored()
        preview = send(data, school="Hill", dry_run="true")
        assert everything_stored() == before
        reply, after = send(data, school="Hill"), everything_stored()
        assert reply["removals"] == preview["removals"]
        assert send(data, school="Hill")["removals"] == []
        assert everything_stored() == after
        return reply

    district.night = night
    return district


def live():
    rooms = SchoolClass.objects.filter(archived_at=None).exclude(name="Year 2")
    return {room.name: set(map(str, room.pupils.all())) for room in rooms}


def pupil(first_name):
    return Pupil.objects.get(first_name=first_name)


def room(name):
    return SchoolClass.objects.get(name=name, archived_at=None)


def signed_in(first_name):
    return Caller.of(Caller().post("/pupil-tokens", {"card_secret": pupil(first_name).card_secret}))


def removals(reply):
    return [(each["label"], each["leaves"], each["joins"], each["active"]) for each in reply["removals"]]


def doubts(reply):
    return [doubt["code"] for doubt in reply["doubts"]]


def test_a_night_with_no_changes_stores_nothing(system):
    before = everything_stored()
    assert system.night()["doubts"] == []
    assert everything_stored() == before


@pytest.mark.parametrize("how", ["removed", "disabled", "at the other school"])
def test_a_leaver_is_signed_out_of_everything_and_returns_with_their_history(school, system, how):
    ann = signed_in("Ann")
    ann.post("/me/answers", {"answers": [{"id": "1", "card": "3+4", "total": 7}]})
    school.admin.put(f"{school.path}/pupils/{ann.id}")
    if how == "removed":
        system.remove("u1")
    elif how == "disabled":
        system.users["u1"]["enabledUser"] = "false"
    else:
        system.add("u1", "Ann Lee", "v", school="vale-1")
    assert removals(system.night()) == [("Ann Lee", ["2A", "Year 2"], [], False)]
    assert ann.send("GET", "/me").status_code == 401
    assert pupil("Ann").last_class == room("2A")
    left_at = pupil("Ann").inactive_since
    system.night()
    assert pupil("Ann").inactive_since == left_at is not None

    system.add("u1", "Ann Lee", "a")
    system.night()
    assert live() == START
    assert signed_in("Ann").get("/me/progress")["attempts"] == 1


def test_a_mover_is_in_the_new_class_only_and_stays_signed_in(school, system):
    ann, _ = signed_in("Ann"), signed_in("Bo")
    school.admin.put(f"{school.path}/pupils/{ann.id}")
    school.admin.post(f"/classes/{room('2A').pk}/games", {"kind": "memory", "table_size": 2})
    [table] = ann.pages("/games")
    system.move("u1", "b")
    assert removals(system.night()) == [("Ann Lee", ["2A"], ["2B"], True)]
    assert {each.name for each in pupil("Ann").classes.all()} == {"2B", "Year 2"}
    assert ann.see(table)["status"] not in ("waiting", "playing")


def test_a_class_a_pupil_and_an_enrolment_may_each_come_alone(system):
    system.add_class("c", "2C")
    system.night()
    system.add("u5", "Ed Poe")
    system.night()
    system.enrol("u5", "c")
    system.night()
    system.users["u5"]["familyName"] = "Hart"
    system.night()
    assert live() == START | {"2C": {"Ed Hart"}}


def test_what_was_made_by_hand_is_left_alone(school, system):
    school.add_pupil("Hal", "Day", {"id": room("2B").pk})
    school.admin.put(f"/classes/{room('2B').pk}/pupils/{pupil('Ann').pk}")
    assert system.night()["removals"] == []
    system.move("u3", "a")
    del system.classes["b"]
    assert system.night()["archived_classes"] == []
    assert live() == {"2A": {"Ann Lee", "Bo Ray", "Cy Fox"}, "2B": {"Ann Lee", "Hal Day"}}


def test_classes_keep_their_ids_through_swapped_shared_and_taken_titles(system):
    a, b = room("2A").pk, room("2B").pk
    system.classes["a"]["title"], system.classes["b"]["title"] = "2B", "2A"
    assert system.night()["removals"] == []
    assert (room("2B").pk, room("2A").pk) == (a, b)
    system.classes["a"]["title"] = "Year 2"
    system.night()
    assert room("Year 2 (A)").pk == a
    system.classes["a"]["title"] = system.classes["b"]["title"] = "Maths"
    system.night()
    assert (room("Maths (A)").pk, room("Maths (B)").pk) == (a, b)


def test_next_years_class_takes_the_title_and_a_class_that_returns_is_restored(system):
    old, cy = room("2B").pk, signed_in("Cy")
    system.add_class("b2", "2B")
    system.move("u3", "b2")
    del system.classes["b"]
    assert system.night()["archived_classes"] == ["2B"]
    assert live() == START
    assert room("2B").pk != old
    system.add_class("b", "Owls")
    system.enrol("u1", "b")
    system.night()
    assert live() == START | {"Owls": {"Ann Lee"}}
    assert room("Owls").pk == old
    cy.get("/me")


def test_an_enrolment_holds_between_its_dates(system, wait):
    soon, later = (str(timezone.now().date() + timedelta(days)) for days in (3, 9))
    system.enrol("u1", "a", endDate=soon)
    system.enrol("u1", "b", beginDate=later)
    system.add("u5", "Ed Poe")
    system.enrol("u5", "b", beginDate=later)
    system.night()
    assert live() == START
    wait(days=5)
    system.night()
    assert live() == {"2A": {"Bo Ray"}, "2B": {"Ann Lee", "Cy Fox"}}
    wait(days=6)
    system.night()
    assert live()["2B"] == {"Ann Lee", "Cy Fox", "Ed Poe"}


def test_a_pupil_moved_before_the_year_begins_is_in_the_new_class_alone(system):
    later = str(timezone.now().date() + timedelta(9))
    for each in system.enrollments.values():
        each["beginDate"] = later
    system.night()
    assert live() == START
    system.move("u1")
    system.enrol("u1", "b", beginDate=later)
    system.enrollments["u2-a"]["classSourcedId"] = "b"
    system.night()
    assert live() == {"2A": set(), "2B": {"Ann Lee", "Bo Ray", "Cy Fox"}}


def test_a_row_with_a_class_and_no_id_stays_out_of_the_default_class(school, send):
    reply = send(f"{HEADER}u1,Ann,Lee,2A\n,Bo,Ray,2A\nu3,Cy,Fox,\n", class_id=school.room["id"])
    assert [each["class_names"] for each in reply["pupils"]] == [["2A"], ["2A"], ["Year 2"]]


def test_a_default_class_does_not_hide_that_enrolments_are_missing(school, send, district):
    for number, name in enumerate(["Ed Poe", "Flo Hart", "Gus Day", "Hal King"]):
        district.add(f"n{number}", name, "a")
    send(district.export(), school="Hill")
    district.enrollments.clear()
    refused = send(district.export(), school="Hill", class_id=school.room["id"], status=422)
    assert [doubt["code"] for doubt in refused["doubts"]] == ["many_leavers"]


def test_teachers_get_their_classes_by_a_verified_address_alone(school, system):
    other = school.hire("other")
    Player.objects.filter(pk=school.teacher.id).update(email="jo@hill.test", email_status="given")
    Identity.objects.create(player_id=other.id, subject="1", email="AL@hill.test", email_verified=True)
    system.add("t1", "Jo Hart", "a", role="teacher", email="Jo@hill.test")
    system.add("t2", "Al Dunn", "b", role="teacher", email="al@hill.test")
    listed = [(each["action"], each.get("email"), each["class_names"]) for each in system.night()["teachers"]]
    assert listed == [("add", None, ["2B"]), ("invite", "Jo@hill.test", ["2A"])]
    assert not room("2A").teachers.exists()
    Player.objects.filter(pk=school.teacher.id).update(email_status="verified")
    system.night()
    code = school.teacher.get(f"/classes/{room('2A').pk}")["code"]

    system.move("t1", "b")
    system.night()
    assert room("2A").code != code
    assert not room("2A").teachers.exists()
    assert (room("2B").teachers.count(), room("Year 2").teachers.count()) == (2, 1)
    assert "t1" not in json.dumps(list(RosterPlace.objects.values_list("teacher_key")))


def test_a_new_title_renames_a_class_without_a_sync_and_a_class_with_no_id_is_adopted(school, send):
    district = District()
    district.add_class("a", "Year 2")
    district.add("u1", "Ann Lee", "a")
    send(district.export(), school.teacher, sync="")
    district.classes["a"]["title"] = "Owls"
    send(send(district.export(), school.teacher, sync="", dry_run="true"), school.teacher, sync="")
    assert (live(), room("Owls").pk) == ({"Owls": {"Ann Lee"}}, school.room["id"])
    for title in ("Elm", "Oak"):
        send(f"Student ID,Name,Class,Class ID\nS1,Bo Ray,{title},7", sync="")
    assert live() == {"Owls": {"Ann Lee"}, "Oak": {"Bo Ray"}}


@pytest.mark.parametrize(
    "damage", ["users.csv", "enrollments.csv", "classes.csv", "no enrolments", "mid-row"]
)
def test_a_cut_off_file_cannot_empty_a_school(school, send, district, damage):
    for number in range(12):
        district.add(f"k{number}", f"Kid Lee{'abcdefghijkl'[number]}", "b")
    send(district.export(), school="Hill")
    for each in Pupil.objects.all():
        school.admin.put(f"{school.path}/pupils/{each.pk}")
    members, before = district.files(), everything_stored()
    if damage == "no enrolments":
        del members["enrollments.csv"]
    elif damage == "mid-row":
        members["enrollments.csv"] = members["enrollments.csv"][:-12]
    else:
        members[damage] = "".join(members[damage].splitlines(True)[:2])
    problem = send(files.zipped(members), school="Hill", status=422)
    assert doubts(problem) == ["cut_off" if damage == "mid-row" else "many_leavers"]
    assert send(district.export()[:-40], school="Hill", status=422)["code"] == "roster_damaged"
    assert everything_stored() == before


@pytest.mark.parametrize(
    ("size", "gone", "is_doubt"), [(10, 5, False), (10, 6, True), (30, 6, False), (30, 7, True)]
)
def test_many_leavers_are_over_a_fifth_and_more_than_five(send, size, gone, is_doubt):
    send(files.long_list(size))
    preview = send(files.long_list(size - gone), dry_run="true")
    assert (doubts(preview), len(preview["removals"])) == (["many_leavers"] * is_doubt, gone)
    send(files.long_list(size - gone), accept_doubts="many_leavers")
    assert Pupil.objects.filter(inactive_since=None).count() == size - gone


def test_a_delta_that_enrols_someone_unknown_asks_for_a_full_export(send, district):
    district.enrol("u4", "a")
    assert doubts(send(district.export(delta=True), school="Hill", status=422)) == ["unknown_records"]


def test_a_deltas_file_of_people_sent_alone_removes_nobody_by_absence(send, district):
    district.remove("u3")
    district.users["u1"]["givenName"] = "Anna"
    assert removals(send(district.files(delta=True)["users.csv"])) == [("Cy Fox", ["2B"], [], False)]
    assert live()["2A"] == {"Anna Lee", "Bo Ray"}


APPLE = {
    "students.csv": "person_id,first_name,last_name,location_id\n11,Ida,Wren,L\n12,Omar,Finch,L\n",
    "classes.csv": "class_id,class_number,instructor_id,location_id\n21,Owls,13,L\n",
    "rosters.csv": "roster_id,class_id,student_id\nr1,21,11\n",
    "staff.csv": "person_id,first_name,last_name,email_address\n13,Olga,Pike,olga@hill.test\n",
}
CLEVER = files.CLEVER | {
    "teachers.csv": "Teacher_id,Teacher_email,First_name,Last_name\n13,o@hill.test,Olga,Pike\n"
}
SDS = files.SDS_CLASSIC | {"TeacherRoster.csv": "Section SIS ID,SIS ID\n21,13\n"}
# Its term has ended, so it is read as on its last day.
OLD_SDS = SDS | {"Section.csv": "SIS ID,Section Name,Term EndDate\n21,Owls,6/30/2018\n"}


@pytest.mark.parametrize("members", [APPLE, CLEVER, SDS, OLD_SDS, files.SDS_2_1])
def test_other_systems_zips_are_synced_too(send, members):
    reply = send(files.zipped(members))
    assert (live(), [each["name"] for each in reply["teachers"]]) == ({"Owls": {"Ida Wren"}}, ["Olga Pike"])
    later = {
        name: "".join(line for line in text.splitlines(True) if "Ida" not in line)
        for name, text in members.items()
    }
    assert removals(send(files.zipped(later))) == [("Ida Wren", ["Owls"], [], False)]


def test_a_first_sync_moves_pupils_who_were_imported_before_and_removes_none_that_it_has_not_matched(send):
    send(HEADER + "S1,Ann,Lee,2A\nS2,Bo,Ray,2A\nS3,Cy,Fox,2A", sync="")
    send(HEADER + "S1,Ann,Lee,2B\nS2,Bo,Ray,2A\n,Di,Orr,2A")
    send(HEADER + "S1,Ann,Lee,2B")
    assert live() == {"2A": {"Cy Fox", "Di Orr"}, "2B": {"Ann Lee"}}


def test_a_sync_needs_ids_and_an_admin(school, send):
    assert send(files.PLAIN, status=422)["code"] == "roster_no_ids"
    assert send(files.long_list(1), school.teacher, status=403)["code"] == "admin_required"


def test_one_classs_list_is_the_truth_about_that_class_alone(school, send):
    send(HEADER + "S1,Ann,Lee,Year 2\nS2,Bo,Ray,Year 2\nS3,Cy,Fox,2B")
    reply = send("Student ID,Name\nS1,Ann Lee", class_id=school.room["id"])
    assert (removals(reply), live()) == ([("Bo Ray", ["Year 2"], [], False)], {"2B": {"Cy Fox"}})


@pytest.mark.parametrize("row", ["Ann,Hart,2B", "Max,Lee,2A", "Ann,Van der Class,2A"])
def test_one_changed_name_stops_no_sync(send, row):
    [first] = send(HEADER + "S1,Ann,Lee,2A")["pupils"]
    [second] = send(HEADER + f"S1,{row}")["pupils"]
    assert (second["pupil_id"], second["previous_name"]) == (first["pupil_id"], "Ann Lee")


@pytest.mark.parametrize("is_same", [True, False])
def test_an_id_with_a_wholly_new_name_is_asked_about_once(send, is_same):
    ann, later = send(HEADER + "S1,Ann,Lee,2A")["pupils"][0]["pupil_id"], HEADER + "S1,Max,Fox,2A"
    assert doubts(send(later, status=422)) == ["reused_id"]
    send(later, **({"settle": f"2:{ann}"} if is_same else {"accept_doubts": "reused_id"}))
    assert (pupil("Max").pk == ann, live()) == (is_same, {"2A": {"Max Fox"}})
    assert send(later)["pupils"][0]["action"] == "unchanged"


def test_twins_who_exchange_ids_keep_their_own_histories(send):
    first = send(HEADER + "S1,Ann,Lee,2A\nS2,Tom,Lee,2A")["pupils"]
    second = send(HEADER + "S2,Ann,Lee,2A\nS1,Tom,Lee,2A")["pupils"]
    assert [each["pupil_id"] for each in first] == [each["pupil_id"] for each in second]
    assert live() == {"2A": {"Ann Lee", "Tom Lee"}}


def test_a_row_in_error_is_no_removal(send):
    send(HEADER + "S1,Ann,Lee,2A\nS2,Bo,Ray,2B")
    preview = send(HEADER + "S1,Ann,Lee,2A\nS2,,Ray,2B", dry_run="true")
    assert (len(preview["errors"]), preview["removals"]) == (1, [])


def test_a_corrected_preview_is_synced_as_its_file_would_be(send, district):
    a = room("2A").pk
    district.classes["a"]["title"] = "Owls"
    district.remove("u2")
    preview = send(district.export(), school="Hill", dry_run="true")
    assert send(preview)["removals"] == preview["removals"]
    assert (live(), room("Owls").pk) == ({"Owls": {"Ann Lee"}, "2B": {"Cy Fox"}}, a)
    district.add("u1", "Anna Lee", "b")
    delta = district.export(delta=True)
    assert send(send(delta, dry_run="true"), status=422)["code"] == "roster_corrected_delta"
    send(delta)
    assert live() == {"Owls": set(), "2B": {"Anna Lee", "Cy Fox"}}


def test_a_pupils_places_are_exported_and_erased_with_them(school, district):
    path = f"/pupils/{pupil('Cy').pk}"
    export = school.admin.get(f"{path}/export")
    assert (export["in_roster"], export["roster_places"]) == (True, [{"class_id": room("2B").pk}])
    school.admin.delete(path)
    assert RosterPlace.objects.count() == 2
    school.admin.delete(f"/schools/{school.id}")
    assert not RosterPlace.objects.exists()


def test_a_pupil_whose_role_has_ended_comes_back_only_with_a_role(send):
    district = started(send, "1.2")
    role = district.roles.pop("r-u1")
    assert removals(send(district.export(delta=True))) == [("Ann Lee", ["2A"], [], False)]
    district.users["u1"]["familyName"] = "Hart"
    send(district.export(delta=True))
    assert live()["2A"] == {"Bo Ray"}
    district.roles["r-u1"] = role
    district.roles["second"] = {"userSourcedId": "u2", "role": "student", "orgSourcedId": "vale-1"}
    assert [each["joins"] for each in send(district.export(delta=True))["additions"]] == [["2A"]]
    assert live()["2A"] == {"Ann Hart", "Bo Ray"}


def test_a_file_that_has_lost_its_teachers_does_not_renew_every_card(school, send, district):
    Player.objects.filter(pk=school.teacher.id).update(email="jo@hill.test", email_status="verified")
    for key in "cdefgh":
        district.add_class(key, f"Room {key}")
    district.add("t1", "Jo Hart", *"cdefgh", role="teacher", email="jo@hill.test")
    send(district.export(), school="Hill")
    del district.users["t1"]
    assert send(district.export(), school="Hill")["teachers"] == []
    district.move("t1")
    assert doubts(send(district.export(), school="Hill", status=422)) == ["many_teachers"]
