"""The route that previews and imports a class list."""

import re
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils import timezone

from accounts.errors import Invalid, Refusal
from accounts.schools.access import access_school
from accounts.schools.classes import MAX_CLASSES
from accounts.schools.models import School
from accounts.schools.rosters import lists, planning, reading, syncing
from accounts.schools.rosters.lists import MAX_CLASSES_A_PUPIL
from accounts.schools.rosters.matching import SAME, Settlements
from accounts.schools.rosters.plain_text import ENCODINGS
from accounts.schools.rosters.records import MAX_ROSTER_PUPILS, NEW, Choices, Roster
from addicat_service.api.codes import rosters as codes
from addicat_service.api.codes import say
from addicat_service.api.core import fields
from addicat_service.api.core.fields import Body, Choice, Flag, Id, Items, Query, Text, Whole
from addicat_service.api.core.json import object_in
from addicat_service.api.core.lanes import BULK
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.problems import MOST_ERRORS, problem
from addicat_service.api.core.shapes import Json
from addicat_service.api.schools.roster_preview import RosterShape, show_doubts, show_roster
from games.progress import tables

FILE = {"type": "string", "format": "binary", "description": "The class list, of up to 10 MiB."}
FORM = {"type": "object", "description": "An upload.", "properties": {"file": FILE}, "required": ["file"]}
# The fields of a preview that mean nothing when it is sent back.
ONLY_SHOWN = {*RosterShape().fields, "action", "previous_name", "left_out", "class_id"}
ONLY_SHOWN -= {"pupils", "classes", "changes_only"}


def _column(holds: str) -> Any:
    return Text(
        2000, required=False, help_text=f"The column of {holds}: a heading, a number from 1, or 0 for none."
    )


def _key(of: str) -> Any:
    return Text(64, required=False, help_text=f"As the preview gave it, so that the {of} is kept.")


class RosterQuery(Query):
    """Where to import, and corrections to a preview."""

    dry_run = Flag(required=False, help_text="Preview: reply with what would happen, and change nothing.")
    sync = Flag(
        required=False,
        help_text="Take the file for the truth about the pupils and classes that have its ids, and remove "
        "those who have gone. Only for a school admin or a roster key.",
    )
    class_id = Id(required=False, help_text="The class for rows that name none.")
    first_name_column = _column("first names")
    last_name_column = _column("last names")
    usage_name_column = _column("the nom d'usage")
    full_name_column = _column("whole names")
    class_name_column = _column("classes")
    outside_id_column = _column("the school system's ids")
    role_column = _column("roles")
    status_column = _column("statuses")
    enabled_column = _column("whether people may sign in")
    end_date_column = _column("the dates on which people leave")
    school_column = _column("schools")
    header_row = Whole(required=False, help_text="The header's row, from 1, or 0 if there is no header.")
    name_order = Choice(
        ["first_last", "last_first"], required=False, help_text="The order in a whole name with no comma."
    )
    sheet = Text(200, required=False, help_text="The sheet of a workbook, or the file of a zip, to read.")
    school = Text(2000, required=False, help_text="In a file for several schools, the one to read.")
    hidden_rows = Choice(["keep", "skip"], required=False, help_text="For rows that a spreadsheet hides.")
    encoding = Choice(ENCODINGS, required=False, help_text="The encoding of a file that is not in Unicode.")
    settle = Text(
        50_000,
        required=False,
        help_text="Says who each `ambiguous_pupil`, `inactive_namesake` or `reused_id` is: "
        "`4:new,7:PUPIL_ID`.",
    )
    ambiguous = Choice(
        [NEW, SAME],
        required=False,
        help_text="Settles the other ambiguous rows: all are `new` children, or each is the `same` child as "
        "the only pupil of its name, live or inactive, where no other row may be that pupil.",
    )
    accept_doubts = Text(
        2000,
        required=False,
        help_text="The codes of the doubts, with commas between, for which the preview is right as it is.",
    )


class CorrectedPupil(Body):
    """One of a preview's `pupils`, as a person has corrected it."""

    row = Whole(
        required=False, help_text="The number by which the reply names it. By default, its place from 1."
    )
    first_name = Text(2000, allow_blank=True, help_text="The first name. An empty one is a row's error.")
    last_name = Text(2000, required=False, allow_blank=True, help_text="The last name, if any.")
    class_names = Items(
        Text(2000, allow_blank=True),
        0,
        MAX_CLASSES_A_PUPIL,
        required=False,
        help_text="By default, `class_id`.",
    )
    outside_key = _key("outside id")
    pupil_id = Id(required=False, help_text="The pupil whom this row is, or `new` for none of its namesakes.")


class CorrectedClass(Body):
    """One of a preview's `classes`."""

    name = Text(2000, help_text="Its name, as in the pupils' `class_names`.")
    outside_key = _key("class's id")


class CorrectedRoster(Body):
    """A class list as JSON. A preview may be sent back whole: its other fields are passed over."""

    example = {"pupils": [{"first_name": "Ann", "last_name": "Lee", "class_names": ["2B"]}]}

    pupils = Items(CorrectedPupil(), 1, MAX_ROSTER_PUPILS, help_text="The pupils to import.")
    classes = Items(CorrectedClass(), 0, MAX_CLASSES, required=False, help_text="The classes that have ids.")
    changes_only = Flag(required=False, help_text="As the preview gave it. A sync refuses a delta's list.")


class SchoolRoster(Route, url="schools/<id:school_id>/roster"):
    @operation(
        "importRoster",
        "Import a class list",
        query=RosterQuery,
        reply=RosterShape,
        refusals=[
            *(code for code in codes.PROBLEMS if code.startswith("roster_")),
            *("body_too_large", "bad_encoding", "malformed_json", "nested_too_deep", "not_an_object"),
            *("admin_required", "class_archived", "class_full", "too_many_classes", "too_many_pupils"),
        ],
        # Mobile generators take the first, and Dart's can send no other.
        request={
            "multipart/form-data": FORM,
            "application/octet-stream": FILE,
            "application/json": CorrectedRoster,
        },
        lane=BULK,
    )
    def post(self, school_id: str, query: Json) -> Json | HttpResponse:
        """Imports pupils and classes from a list, or with `dry_run` previews the import.

        Send CSV, pasted names, a workbook or a school system's zip, as the body with any content type, or
        as multipart. Any member of staff may import, and then teaches the classes that it makes.

        With `sync`, pupils and teachers also leave the classes that the file no longer gives them, and nobody
        teaches a class by importing it. The reply lists the `removals`.

        A preview's `doubts` say where the reading is unsure. An import with an open doubt changes nothing,
        and its problem has the `doubts`. Show them to a person, and then answer each with a parameter, send
        the corrected list as JSON, or name its code in `accept_doubts`.

        A preview lists its rows' errors in a 200. An import with any error changes nothing, and its
        problem's `errors` name the first 50 rows, as `rows[7]`. A second import of a file changes nothing.
        """
        post = access_school(self.player, school_id, as_admin=query.get("sync", False))
        settlements, choices = _settlements(query), _choices(post.school, query)
        try:
            roster = _roster_of(self.request._request, choices)
        except reading.SeveralLists as refusal:
            sheets = [{"field": "sheet", "code": "possible_sheet", "detail": name} for name in refusal.names]
            return problem(refusal.code, sheets[:MOST_ERRORS], **refusal.params)
        if query.get("dry_run"):
            return show_roster(planning.Plan(post, roster, query.get("class_id"), settlements))
        plan = planning.apply(post, roster, query.get("class_id"), settlements)
        if plan.errors or plan.open_doubts:
            return _refuse(plan)
        if plan.sync:
            tables.end_stranded(school_id)
        return show_roster(plan)


def _choices(school: School, query: Json) -> Choices:
    columns = {name.removesuffix("_column"): query[name] for name in query if name.endswith("_column")}
    known = ("header_row", "name_order", "sheet", "encoding", "school", "hidden_rows")
    said = {name: query[name] for name in known if name in query}
    choices = Choices(columns, today=timezone.localdate(timezone=school.zone), **said)
    return syncing.remembering(school.pk, choices) if query.get("sync") else choices


def _roster_of(request: HttpRequest, choices: Choices) -> Roster:
    data = _file_of(request)
    # Some clients call every body JSON, a file too.
    opening = data[:100].translate(None, b"\0\xef\xbb\xbf\xfe\xff").lstrip()
    if request.content_type != "application/json" or not opening.startswith((b"{", b"[")):
        return reading.read(data, choices)
    body = {name: value for name, value in object_in(data).items() if name not in ONLY_SHOWN}
    for items in (body.get("pupils"), body.get("classes")):
        for item in items if isinstance(items, list) else ():
            for name in ONLY_SHOWN if isinstance(item, dict) else ():
                item.pop(name, None)
    return lists.read_corrected(CorrectedRoster().run_validation(body), choices)


def _settlements(query: Json) -> Settlements:
    rows = {}
    for item in query["settle"].split(",") if "settle" in query else []:
        parts = re.fullmatch(r"([0-9]{1,7}):(\w+)", item.strip())
        if not parts:
            raise Invalid("settle", "invalid_settlement")
        rows[int(parts[1])] = parts[2]
    accepted = set(query.get("accept_doubts", "").replace(",", " ").split())
    if unknown := accepted - codes.DOUBTS.keys():
        raise Invalid("accept_doubts", "unknown_doubt", name=min(unknown)[:40])
    return Settlements(rows, query.get("ambiguous"), accepted)


def _file_of(request: HttpRequest) -> bytes:
    length = request.META.get("CONTENT_LENGTH", "")
    limit = fields.body_limit(request.path_info, request.content_type or "")
    if str(length).isdecimal() and int(length) > limit:
        raise Refusal("body_too_large", limit=fields.ROSTER_BYTES)
    if request.content_type != "multipart/form-data":
        data = request.read(fields.ROSTER_BYTES)
    else:
        try:
            upload = request.FILES.get("file")
            data = upload.read() if upload else request.POST.get("file", "").encode()
        except (MultiPartParserError, SuspiciousOperation):
            raise Refusal("roster_no_file") from None
    if len(data) > fields.ROSTER_BYTES:
        raise Refusal("body_too_large", limit=fields.ROSTER_BYTES)
    if not data:
        raise Refusal("roster_no_file")
    return data


def _refuse(plan: planning.Plan) -> HttpResponse:
    errors, doubts = plan.errors, show_doubts(plan.open_doubts, plan)
    if not errors:
        return problem("roster_has_doubts", doubts=doubts, count=len(doubts), first=doubts[0]["detail"])
    shown = [
        {"field": f"rows[{error.row}]", "code": error.code, "detail": say(error.code, **error.params)}
        for error in errors[:MOST_ERRORS]
    ]
    first = {"row": errors[0].row, "first": shown[0]["detail"]}
    return problem("roster_has_errors", shown, doubts=doubts, count=len(errors), **first)
