"""Who has no other class, and when they would be erased."""


def leavers(school):
    return [(each["label"], each["purge_at"][:10]) for each in school.teacher.pages(f"{school.path}/leavers")]


def test_only_another_live_class_keeps_a_pupil_and_the_day_is_the_real_one(wait, school):
    ids = {name: school.add_pupil(name, "Roy")["id"] for name in ("Ann", "Ben", "Cy")}
    for name, archived in (("Ben", False), ("Cy", True)):
        path = f"/classes/{school.admin.post(f'/schools/{school.id}/classes', {'name': name})['id']}"
        school.admin.send("PUT", f"{path}/pupils/{ids[name]}")
        school.admin.patch(path, {"archived": archived})
    expected = [("Ann Roy", "2027-03-04"), ("Cy Roy", "2027-03-04")]
    assert leavers(school) == expected

    school.teacher.patch(school.path, {"archived": True})
    wait(days=3)
    assert leavers(school) == expected
    inactive = school.admin.pages(f"/schools/{school.id}/pupils?active=false")
    assert [(each["label"], each["purge_at"][:10]) for each in inactive] == expected
