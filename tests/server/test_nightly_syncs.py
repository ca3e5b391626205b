"""A year of a school's nightly files, sent to a real server while others play.

`NIGHTS=365` runs the whole year. By default a dozen nights hold every kind of event.
"""

import json
import os
import random
import statistics
import time
from http.client import HTTPConnection
from itertools import product
from urllib.parse import urlsplit

from tests.accounts.rosters.district import District
from tests.accounts.rosters.files import zipped
from tests.rigs.client import PREFIX
from tests.rigs.crowd import Crowd

NIGHTS = int(os.environ.get("NIGHTS", "12"))
PUPILS, CLASSES = 3000, 120
NAMES = ["".join(parts).title() for parts in product("bdfgklmnprstvz", "aeiou", "lmnrv", ["an", "el", "ik"])]


class Year:
    """Changes a district a little each day."""

    def __init__(self):
        self.chance, self.district = random.Random(1), District()
        self.names, self.away = {}, []
        for number in range(CLASSES):
            self.district.add_class(f"c{number}", f"Room {number}")
        for _ in range(PUPILS):
            self.admit()

    def admit(self, key=None):
        key = key or f"p{len(self.names)}"
        name = self.names.setdefault(key, " ".join(self.chance.sample(NAMES, 2)))
        self.district.add(key, name, self.chance.choice(list(self.district.classes)))

    def pass_a_day(self, night):
        district, chance = self.district, self.chance
        rooms = list(district.classes)
        leaver, other, renamed, *movers = chance.sample(list(district.users), 8)
        self.admit(self.away.pop(0) if len(self.away) > 2 else None)
        self.admit()
        for key in leaver, other:
            district.remove(key)
            self.away.append(key)
        district.users[renamed]["familyName"] = chance.choice(NAMES)
        self.names[renamed] = "{givenName} {familyName}".format(**district.users[renamed])
        for key in movers:
            district.move(key, chance.choice(rooms))
        one, two, three = (district.classes[key] for key in chance.sample(rooms, 3))
        one["title"], two["title"], three["title"] = two["title"], one["title"], f"Base {night}"
        if night % 10 == 0:
            old = chance.choice(rooms)
            district.add_class(f"n{night}", district.classes[old]["title"])
            for row in [row for row in district.enrollments.values() if row["classSourcedId"] == old]:
                district.move(row["userSourcedId"], f"n{night}")
            del district.classes[old]


def test_a_year_of_nightly_files_ends_equal_to_the_last_with_every_history_intact(site):
    server, year, seconds = site.serve(), Year(), {True: [], False: []}
    district, account = year.district, {"username": "head", "password": "a long pass phrase"}
    admin = server.client(server.client().post("/players", account, expect=201).json()["token"])
    school = admin.post("/schools", {"name": "Hill"}, expect=201).json()["id"]

    def sync(data, expect=200):
        # The usual client would take longer to check the reply than the server takes to make it.
        connection, began = HTTPConnection(urlsplit(server.url).netloc, timeout=120), time.monotonic()
        path = f"{PREFIX}/schools/{school}/roster?sync=true&school=Hill"
        connection.request("POST", path, data, {"Authorization": f"Bearer {admin.token}"})
        reply = connection.getresponse()
        body = json.loads(reply.read())
        connection.close()
        assert reply.status == expect, str(body)[:1000]
        return body, time.monotonic() - began

    def ids_in(reply):
        return dict(zip(district.users, (each["pupil_id"] for each in reply["pupils"]), strict=True))

    ids = ids_in(sync(district.export())[0])
    # Everyone who is to leave, move or be renamed in the first days, and some others, has a history.
    ahead = Year()
    for night in range(1, 3):
        ahead.pass_a_day(night)
    touched = {
        row["userSourcedId"]
        for key, row in district.enrollments.items()
        if key not in ahead.district.enrollments
    }
    players = {ids[key] for key in touched | set(list(ids)[:10])}
    for pupil_id, secret in site.sql("SELECT player_id, card_secret FROM schools_pupil"):
        if pupil_id in players:
            token = (
                server.client().post("/pupil-tokens", {"card_secret": secret}, expect=None).json()["token"]
            )
            server.client(token).post("/me/answers", {"answers": [{"id": "1", "card": "3+4", "total": 7}]})

    with Crowd(site, server, size=2) as crowd:
        for night in range(1, NIGHTS + 1):
            year.pass_a_day(night)
            if night == NIGHTS // 2:
                members = district.files()
                members["users.csv"] = members["users.csv"][: len(members["users.csv"]) // 2]
                assert "many_leavers" in [each["code"] for each in sync(zipped(members), 422)[0]["doubts"]]
                continue
            # A full file comes once a week, and after the one that was refused.
            is_full = night % 7 == 1 or night == NIGHTS // 2 + 1
            reply, took = sync(district.export(delta=not is_full))
            seconds[is_full].append(took)
            for key, pupil_id in ids_in(reply).items() if is_full else ():
                assert ids.setdefault(key, pupil_id) == pupil_id
    assert not crowd.refusals

    members = site.sql(
        "SELECT name, first_name, last_name FROM schools_schoolclass room"
        " JOIN schools_schoolclass_pupils ON schoolclass_id = room.id"
        " JOIN schools_pupil ON pupil_id = player_id WHERE archived_at IS NULL"
    )
    expected = {
        (title, *name.split()) for title, names in district.pupils_by_class().items() for name in names
    }
    assert set(map(tuple, members)) == expected
    counts = "SELECT count(*), count(inactive_since) FROM schools_pupil"
    assert tuple(site.sql(counts)[0]) == (len(year.names), len(year.away))
    for pupil_id in players:
        assert admin.get(f"/pupils/{pupil_id}/progress").json()["attempts"] == 1

    revision = site.sql("SELECT revision FROM schools_school")
    reply, unchanged = sync(district.export())
    assert site.sql("SELECT revision FROM schools_school") == revision
    assert all(ids.get(key, pupil_id) == pupil_id for key, pupil_id in ids_in(reply).items())
    full, delta = (statistics.median(seconds[each]) for each in (True, False))
    print(f"Seconds a sync: {full:.2f} full, {delta:.2f} delta, {unchanged:.2f} with no change")
