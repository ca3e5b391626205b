"""Makes a teacher's class through the API, and takes the steps that the teachers' pages share."""

import uuid
from types import SimpleNamespace

from tests.web.players import sign_up


def new_account(server, name=None):
    account = {"username": f"t{uuid.uuid4().hex[:12]}", "password": "three plus four", "display_name": name}
    return sign_up(server, **account)[0]


def new_class(server, names=()):
    session = new_account(server, "Head")
    api = server.client(session["token"])
    school = f"/schools/{api.post('/schools', {'name': 'Hill Street'}, expect=201).json()['id']}"
    made = api.post(f"{school}/classes", {"name": "Year 2"}, expect=201).json()
    path = f"/classes/{made['id']}"
    pupils = {name: api.post(f"{path}/pupils", {"first_name": name}, expect=201).json() for name in names}
    return SimpleNamespace(
        session=session, api=api, school=school, path=path, code=made["code"], pupils=pupils
    )


def names_in(room, path=None):
    pupils = room.api.pages(f"{path or room.path}/pupils")
    return {(pupil["first_name"], pupil.get("last_name")) for pupil in pupils}


def confirm(visitor, name):
    visitor.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def tab(visitor, name):
    visitor.page.get_by_role("navigation").get_by_role("link", name=name).click()


def choose_file(visitor, text):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    visitor.page.get_by_label("Choose a file").set_input_files(file)
