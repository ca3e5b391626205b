"""A school for tests, made through the API: an admin, a teacher, and a class that the teacher teaches."""

from tests.caller import Caller


class School:
    """`admin` and `teacher` are callers. `room` is the teacher's class, and `path` its route."""

    def __init__(self, name="hill", time_zone="Europe/Paris"):
        self.name = name
        self.admin = Caller.account(f"{name}.head")
        self.id = self.admin.post("/schools", {"name": name.title(), "time_zone": time_zone})["id"]
        self.teacher = self.hire("teacher")
        self.room = self.add_class("Year 2")
        self.path = f"/classes/{self.room['id']}"

    def hire(self, username, role="teacher"):
        newcomer = Caller.account(f"{self.name}.{username}")
        code = self.admin.post(f"/schools/{self.id}/invitations", {"role": role})["code"]
        newcomer.post("/schools/join", {"code": code})
        return newcomer

    def add_class(self, name, teacher=None, **settings):
        return (teacher or self.teacher).post(f"/schools/{self.id}/classes", {"name": name, **settings})

    def add_pupil(self, first_name, last_name="", room=None):
        """The pupil as staff see them."""
        body = {"first_name": first_name, "last_name": last_name}
        return self.admin.post(f"/classes/{(room or self.room)['id']}/pupils", body)

    def sign_in(self, pupil, room=None):
        body = {
            "class_code": (room or self.room)["code"],
            "pupil_id": pupil["id"],
            "pictures": pupil["pictures"],
        }
        return Caller.of(Caller().post("/pupil-tokens", body))

    def pupil(self, first_name, last_name="", room=None):
        """A new pupil, signed in."""
        return self.sign_in(self.add_pupil(first_name, last_name, room), room)

    def home_code(self, pupil, maker=None):
        letters = (maker or self.teacher).post(f"{self.path}/home-codes", {"pupil_ids": [pupil.id]})
        return letters["results"][0]["code"]

    def at_home(self, pupil, parent):
        """Links a parent to a pupil of the class, and gives the pupil as signed in at home."""
        parent.post("/me/pupils", {"code": self.home_code(pupil)})
        return Caller.of(parent.post(f"/me/pupils/{pupil.id}/tokens"))

    def key(self, scope, maker=None):
        made = (maker or self.admin).post(
            f"/schools/{self.id}/keys", {"name": f"Our {scope}", "scope": scope}
        )
        return Caller(made["key"], made)
