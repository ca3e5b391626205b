"""A district's school system, which makes OneRoster exports in full or as the changes since its last."""

from tests.accounts.rosters.files import zipped

COLUMNS = {
    "orgs": "name type",
    "users": "enabledUser orgSourcedIds role givenName familyName email",
    "roles": "userSourcedId role orgSourcedId",
    "classes": "title classCode schoolSourcedId",
    "enrollments": "classSourcedId schoolSourcedId userSourcedId role beginDate endDate",
}


class District:
    """Its records are dicts by id, in an attribute for each file. Its schools are Hill and Vale."""

    def __init__(self, version="1.1"):
        self.version = version
        self.orgs = {
            "hill-1": {"name": "Hill", "type": "school"},
            "vale-1": {"name": "Vale", "type": "school"},
        }
        self.users, self.roles, self.classes, self.enrollments = {}, {}, {}, {}
        self._sent = {name: {} for name in COLUMNS}

    def add_class(self, key, title, school="hill-1"):
        self.classes[key] = {"title": title, "classCode": key.upper(), "schoolSourcedId": school}

    def add(self, key, name, *classes, role="student", school="hill-1", email=""):
        """Lists a person, who is then in these classes alone."""
        first, last = name.split()
        self.users[key] = {"enabledUser": "true", "givenName": first, "familyName": last, "email": email}
        if self.version == "1.1":
            self.users[key] |= {"role": role, "orgSourcedIds": school}
        self.roles[f"r-{key}"] = {"userSourcedId": key, "role": role, "orgSourcedId": school}
        self.move(key, *classes)

    def move(self, key, *classes):
        for each in self.classes:
            self.enrollments.pop(f"{key}-{each}", None)
        for each in classes:
            self.enrol(key, each)

    def enrol(self, key, class_key, **dates):
        self.enrollments[f"{key}-{class_key}"] = {
            "classSourcedId": class_key,
            "schoolSourcedId": self.classes[class_key]["schoolSourcedId"],
            "userSourcedId": key,
            "role": self.roles[f"r-{key}"]["role"],
            **dates,
        }

    def remove(self, key):
        self.move(key)
        del self.users[key], self.roles[f"r-{key}"]

    def files(self, delta=False):
        """In a delta, a file with no changes is absent, and a deleted record has only its id."""
        members, manifest = {}, f"propertyName,value\noneroster.version,{self.version}\n"
        for name, listed in COLUMNS.items():
            columns, now, sent = listed.split(), getattr(self, name), self._sent[name]
            if self.version == "1.1" and name == "roles":
                continue
            if self.version == "1.2" and name == "users":
                columns = [each for each in columns if each not in ("role", "orgSourcedIds")]
            rows = [(key, "active", row) for key, row in now.items() if not delta or sent.get(key) != row]
            rows += [(key, "tobedeleted", {}) for key in sent if delta and key not in now]
            lines = [["sourcedId", "status", "dateLastModified", *columns]]
            for key, status, row in rows:
                state = [status, "2026-01-05T01:00:00Z"] if delta else ["", ""]
                lines.append([key, *state, *(row.get(column, "") for column in columns)])
            if rows or not delta:
                members[f"{name}.csv"] = "".join(",".join(line) + "\n" for line in lines)
            manifest += f"file.{name},{'bulk' if not delta else 'delta' if rows else 'absent'}\n"
            self._sent[name] = {key: dict(row) for key, row in now.items()}
        return members | {"manifest.csv": manifest}

    def export(self, delta=False):
        return zipped(self.files(delta))

    def pupils_by_class(self, school="hill-1"):
        """The whole names of each class's pupils, by its title."""
        found = {row["title"]: set() for row in self.classes.values() if row["schoolSourcedId"] == school}
        for row in self.enrollments.values():
            if row["role"] == "student" and row["schoolSourcedId"] == school:
                user = self.users[row["userSourcedId"]]
                found[self.classes[row["classSourcedId"]]["title"]].add(
                    f"{user['givenName']} {user['familyName']}"
                )
        return found
