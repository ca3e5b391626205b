"""What becomes of a class's code and cards when someone who could copy them loses the class."""

import pytest

from tests.caller import Caller


class Copy:
    """A new pupil's card as staff could copy it, and a token that was got with it."""

    def __init__(self, school, room=None):
        self.pupil = school.add_pupil("Sam", room=room)
        self.school, self.path = school, f"/classes/{(room or school.room)['id']}"
        self.card = self.reprint()
        self.holder = Caller.of(Caller().post("/pupil-tokens", {"card_secret": self.card["card_secret"]}))

    def reprint(self):
        cards = self.school.admin.pages(f"{self.path}/cards")
        return next(card for card in cards if card["pupil_id"] == self.pupil["id"])

    def working(self):
        """Which of the token, the QR code and the class code with the pictures still sign in."""
        by_pictures = {name: self.card[name] for name in ("class_code", "pupil_id", "pictures")}
        replies = {
            "token": self.holder.send("GET", "/me"),
            "card": Caller().send("POST", "/pupil-tokens", {"card_secret": self.card["card_secret"]}),
            "code": Caller().send("POST", "/pupil-tokens", by_pictures),
        }
        return {way for way, reply in replies.items() if reply.status_code < 300}


ALL = {"token", "card", "code"}


def post_of(school, member):
    return f"/schools/{school.id}/staff/{member.id}"


def renewed(school):
    classes = school.admin.pages(f"/schools/{school.id}/classes")
    return [each["name"] for each in classes if "cards_renewed_at" in each]


@pytest.mark.parametrize(
    "lose",
    [
        pytest.param(lambda school: school.admin.delete(post_of(school, school.teacher)), id="removed"),
        pytest.param(lambda school: school.teacher.delete(post_of(school, school.teacher)), id="left"),
        pytest.param(lambda school: school.teacher.delete("/me"), id="erased"),
        pytest.param(lambda school: school.admin.patch(school.path, {"teacher_ids": []}), id="taken off"),
    ],
)
def test_a_teachers_copies_stop_working_and_the_pictures_stay(school, lose):
    copy, elsewhere = Copy(school), Copy(school, school.add_class("Year 5", school.admin))
    lose(school)
    assert (copy.working(), elsewhere.working(), renewed(school)) == (set(), ALL, ["Year 2"])
    copy.card = copy.reprint()
    assert (copy.working(), copy.card["pictures"]) == ({"card", "code"}, copy.pupil["pictures"])


def test_an_admin_made_a_teacher_keeps_only_the_classes_that_they_teach(school):
    deputy = school.hire("deputy", "admin")
    copy, own = Copy(school), Copy(school, school.add_class("Year 5", deputy))
    school.admin.patch(post_of(school, deputy), {"role": "teacher"})
    assert (copy.working(), own.working()) == (set(), ALL)


def test_nothing_is_renewed_for_an_admin_who_hands_a_class_over(school):
    room = school.add_class("Year 5", school.admin)
    copy = Copy(school, room)
    school.admin.patch(copy.path, {"teacher_ids": [school.teacher.id]})
    assert (copy.working(), renewed(school)) == (ALL, [])


def test_only_an_admin_can_keep_the_cards(school):
    copy, deputy = Copy(school), school.hire("deputy", "admin")
    off = {"teacher_ids": [], "keep_cards": True}
    leaving = f"{post_of(school, school.teacher)}?keep_cards=true"
    assert school.teacher.refusal("DELETE", leaving) == (403, "admin_required")
    assert school.teacher.refusal("PATCH", school.path, off) == (403, "admin_required")
    school.admin.patch(post_of(school, deputy), {"role": "teacher", "keep_cards": True})
    school.admin.patch(school.path, off)
    school.admin.patch(school.path, {"teacher_ids": [school.teacher.id]})
    school.admin.delete(leaving)
    assert (copy.working(), renewed(school)) == (ALL, [])


def test_a_teacher_who_steps_off_a_class_is_not_told_its_new_code(school):
    told = school.teacher.patch(school.path, {"teacher_ids": []})["code"]
    assert told == school.room["code"] != school.admin.get(school.path)["code"]


def test_last_years_cards_and_those_of_inactive_pupils_are_renewed_too(school):
    moved, inactive = Copy(school), Copy(school)
    later = f"/classes/{school.add_class('Year 3', school.admin)['id']}"
    school.admin.put(f"{later}/pupils/{moved.pupil['id']}")
    school.teacher.delete(f"{school.path}/pupils/{inactive.pupil['id']}")
    school.teacher.patch(school.path, {"archived": True})
    school.admin.delete(post_of(school, school.teacher))
    school.admin.patch(school.path, {"archived": False})
    school.admin.put(f"{school.path}/pupils/{inactive.pupil['id']}")
    assert (moved.working(), inactive.working(), renewed(school)) == (set(), set(), ["Year 2", "Year 3"])
