"""Describes and shows the reply to a roster: what its import did, or would do."""

import re
from collections.abc import Iterator, Mapping

from accounts.schools.models import Pupil, SchoolClass
from accounts.schools.rosters.matching import ABOUT_WHO, INACTIVE_NAMESAKE, Match
from accounts.schools.rosters.places import Teachers
from accounts.schools.rosters.planning import Plan
from accounts.schools.rosters.records import Doubt, RowError
from accounts.schools.rosters.syncing import Sync
from addicat_languages import Words
from addicat_service.api.codes import say
from addicat_service.api.codes.rosters import DOUBTS, ROW_ERRORS, WARNINGS
from addicat_service.api.core import shapes
from addicat_service.api.core.shapes import GIVEN, Json, Shape, flag, many, one, present, text, whole, word

MOST_CANDIDATES = 10
# The most doubts of one code, unless each has its candidates. The last takes the rows of any more.
MOST_DOUBTS = 200
KEY = "The outside id's keyed hash, if any. Send it back in a corrected list."
ROW = "Its number in the file, from 1, as a spreadsheet shows it. In a zip, in the file of people."
ACTIONS = {
    "create": "A new pupil.",
    "update": "A pupil who gets another name, another class or an outside id.",
    "unchanged": "A pupil who is already as the row says.",
}
CLASS_ACTIONS = {
    "create": "A new class.",
    "rename": "A class that has another title.",
    "restore": "An archived class that a sync brings back.",
    "unchanged": "A class that keeps its name.",
}
TEACHER_ACTIONS = {
    "add": "A member of staff who is given the classes.",
    "remove": "A member of staff who loses the classes. Their codes and cards are renewed.",
    "invite": "A teacher whose address is not the verified one of any member of staff.",
}
REASONS = {
    "heading": "A title, a total, or the header again.",
    "no_name": "A numbered line with nothing on it.",
    "not_a_pupil": "The file gives this person another role, or none.",
    "not_active": "The file says that this person has left.",
    "repeated": "An earlier row is the same child, and takes this row's classes too.",
    "hidden": "A spreadsheet hides it, and `hidden_rows` is `skip`.",
    "other_school": "It is not of the `school` that was asked for.",
}


def _meanings(sentences: Mapping[str, Words]) -> dict[str, str]:
    return {code: re.sub(r"\{\w+\}", "…", sentence.en) for code, sentence in sentences.items()}


class RosterPupilShape(Shape):
    """A row that is a pupil."""

    row = whole(ROW, source="entry.row")
    first_name = text("The first name that the pupil will have.")
    last_name = text("The last name, if any.", required=False)
    class_names = many(str, "The classes that the row puts the pupil in.")
    action = word("What the import does.", ACTIONS)
    pupil_id = text("The pupil's id. In a preview, a new pupil has none.", required=False)
    previous_name = text("The whole name until now, if the row changes it.", required=False)
    left_out = text("A note that stood beside the name, and is not kept.", required=False)
    outside_key = text(KEY, required=False)

    def get_pupil_id(self, step: Match) -> str | None:
        return step.pupil.pk if step.pupil else None

    def get_left_out(self, step: Match) -> str:
        return step.entry.left_out[:200]


class RosterDraftShape(Shape):
    """A row that is not imported, as far as it was read, for a person to correct."""

    first_name = text("What stands for the first name.", required=False)
    last_name = text("What stands for the last name.", required=False)
    class_names = many(str, "The classes that it names.")
    outside_key = text(KEY, required=False)


class RosterCandidateShape(Shape):
    """One of the school's pupils, who may be the child that a row names."""

    pupil_id = text("The id to give in `settle`.", source="pk")
    first_name = text("Their first name.")
    last_name = text("Their last name, if any.", required=False)
    label = shapes.label_field()
    class_names = many(str, "Their live classes, among those that the caller may see.", source=GIVEN)


class RosterClassShape(Shape):
    """One of the file's classes."""

    name = text("The name that it will have.")
    action = word("What the import does.", CLASS_ACTIONS)
    class_id = text("Its id, unless it is new.", required=False)
    previous_name = text("With `rename`: its name until now.", required=False)
    outside_key = text(KEY, required=False)


class RosterMoveShape(Shape):
    """One of the school's pupils, whose classes a sync changes."""

    pupil_id = text("The pupil's id.")
    label = shapes.label_field()
    leaves = many(str, "The names of the classes that they leave, or that are archived.")
    joins = many(str, "The names of the classes that they join.")
    active = flag("False for one who is left in no class, and so is signed out.")


class RosterTeacherShape(Shape):
    """A teacher whose classes a sync changes, or who is yet to be invited."""

    name = text("Their name.")
    action = word("What happens, or is to be done.", TEACHER_ACTIONS)
    class_names = many(str, "The classes concerned.")
    player_id = text("A member of staff's id.", required=False)
    email = text("With `invite`: their address in the file, if any.", required=False)


class RosterErrorShape(Shape):
    """A row that stops the import."""

    row = whole(ROW)
    code = word("What is wrong.", _meanings(ROW_ERRORS))
    detail = text("The same as a sentence, fit to show a person.")
    class_names = many(str, "With `ambiguous_pupil`: the row's classes.", required=False)
    candidates = many(RosterCandidateShape, "With `ambiguous_pupil`: up to ten namesakes.", required=False)
    draft = one(RosterDraftShape, "What the row holds.", required=False)


class RosterDoubtShape(Shape):
    """A guess made in reading the file. It stops the import until it is answered or accepted."""

    code = word("What it is.", _meanings(DOUBTS))
    rows = many(int, "The rows in doubt. Empty if it is about the whole list.")
    column = text("The column in doubt, named as in `columns`.", required=False)
    detail = text("The same as a sentence that quotes the text, fit to show a person.")
    choices = many(str, "The values of `sheet`, `school` or `encoding` that would answer it.", required=False)
    candidates = many(
        RosterCandidateShape,
        "With a doubt about who a row is: whom it may be, among the caller's pupils.",
        required=False,
    )


class RosterSkipShape(Shape):
    """A row that is left out, and stops nothing."""

    row = whole(ROW)
    reason = word("Why it is left out.", REASONS)
    draft = one(
        RosterDraftShape, "What the row holds. Only the first 2,000 such rows have it.", required=False
    )


class RosterWarningShape(Shape):
    """Something to check before importing."""

    code = word("What it is.", _meanings(WARNINGS))
    detail = text("The same as a sentence, fit to show a person.")


class RosterColumnsShape(Shape):
    """Each field's column: its heading, or its number from 1 if it has no heading of its own."""

    first_name = text("First names.", required=False)
    last_name = text("Last names.", required=False)
    usage_name = text("The French nom d'usage, which replaces the last name where filled.", required=False)
    full_name = text("Both names in one cell.", required=False)
    class_name = text("Classes.", required=False)
    outside_id = text("The school system's ids.", required=False)
    role = text("Roles. Only pupils are imported.", required=False)
    status = text("Statuses. Those who have left are skipped.", required=False)
    enabled = text("Whether people may sign in. Those who may not are skipped.", required=False)
    end_date = text("The dates on which people leave. Those who have left are skipped.", required=False)
    school = text("Schools. More than one is a doubt.", required=False)


class RosterShape(Shape):
    """What an import did, or would do."""

    pupils = many(RosterPupilShape, "The pupils of the rows with no error, in the file's order.")
    errors = many(RosterErrorShape, "The rows to correct or settle. Only a preview has any.")
    doubts = many(RosterDoubtShape, "Where the reading may be wrong. A clean list has none.")
    warnings = many(RosterWarningShape, "Remarks about the file as a whole.")
    skipped = many(RosterSkipShape, "The rows that are not the header, a pupil, an error or empty.")
    new_classes = many(str, "The names of the classes that the import makes.")
    classes = many(RosterClassShape, "The file's classes.")
    removals = many(RosterMoveShape, "With `sync`: every pupil who leaves a class.", required=False)
    additions = many(RosterMoveShape, "With `sync`: the known pupils who only join one.", required=False)
    archived_classes = many(str, "With `sync`: the names of the classes that have gone.", required=False)
    teachers = many(RosterTeacherShape, "With `sync`: what changes for teachers.", required=False)
    changes_only = flag("With `sync`: whether the file is a delta, or only partly full.", required=False)
    header_row = whole("The row that was read as the header, if any.", required=False)
    columns = one(RosterColumnsShape, "Which column serves which field. `FIELD_column` changes one.")
    ignored_columns = many(str, "The other columns, named in the same way. Nothing in them is kept.")
    ignored_sheets = many(str, "A workbook's other sheets that hold something.")


def show_roster(plan: Plan) -> Json:
    roster, skipped = plan.roster, sorted(plan.roster.skipped.items())
    return present(
        pupils=[RosterPupilShape.of(step) for step in plan.steps],
        errors=[_show_error(error, plan) | _draft(error.row, plan) for error in plan.errors],
        doubts=show_doubts(plan.doubts, plan),
        warnings=[{"code": code, "detail": say(code)} for code in roster.warnings],
        skipped=[{"row": row, "reason": reason} | _draft(row, plan) for row, reason in skipped],
        new_classes=[each.name for each in plan.directory.new_classes],
        classes=[_show_class(each, plan) for each in plan.classes],
        **(_show_sync(plan.sync) if plan.sync else {}),
        header_row=roster.header_row,
        columns=roster.columns,
        ignored_columns=roster.ignored_columns,
        ignored_sheets=roster.ignored_sheets,
    )


def _show_class(school_class: SchoolClass, plan: Plan) -> Json:
    old = plan.directory.was_live.get(school_class.pk)
    is_new = school_class.pk not in plan.directory.stored_classes
    action = "create" if is_new else {None: "restore", school_class.name: "unchanged"}.get(old, "rename")
    return present(
        name=school_class.name,
        action=action,
        class_id=None if is_new else school_class.pk,
        previous_name=old if action == "rename" else None,
        outside_key=school_class.outside_key,
    )


def _show_sync(sync: Sync) -> Json:
    moves = [
        {"pupil_id": pupil.pk, "label": pupil.label, "leaves": leaves, "joins": joins, "active": active}
        for pupil, joins, leaves, active in sync.moves
    ]
    export = sync.export
    return {
        "removals": [move for move in moves if move["leaves"]],
        "additions": [move for move in moves if not move["leaves"]],
        "archived_classes": sorted(each.name for each in sync.archived),
        "teachers": list(_show_teachers(sync.teachers)),
        "changes_only": not (export.all_pupils and export.all_classes and export.all_places),
    }


def _show_teachers(teachers: Teachers) -> Iterator[Json]:
    for action, pairs in (("remove", teachers.relieved), ("add", teachers.appointed)):
        for pk, post in teachers.staff.items():
            if names := sorted(teachers.directory.classes[of].name for of, post_id in pairs if post_id == pk):
                person = {"name": post.player.staff_name, "player_id": post.player_id}
                yield person | {"action": action, "class_names": names}
    for (name, email), own in sorted(teachers.uninvited.items()):
        yield {"name": name, "action": "invite", "class_names": sorted(own)} | present(email=email)


def _draft(row: int, plan: Plan) -> Json:
    if (match := plan.matches.get(row)) is None:
        return {}
    draft = present(first_name=match.first_name[:200], last_name=match.last_name[:200])
    draft["class_names"] = [name[:200] for name in match.class_names or match.entry.class_names]
    return {"draft": draft | present(outside_key=match.outside_key)}


def show_doubts(doubts: list[Doubt], plan: Plan) -> list[Json]:
    kept: dict[str, list[Doubt]] = {}
    for doubt in doubts:
        alike = kept.setdefault(doubt.code, [])
        if len(alike) < MOST_DOUBTS or doubt.code in ABOUT_WHO:
            alike.append(doubt._replace(rows=list(doubt.rows)))
        else:
            alike[-1].rows.extend(doubt.rows)
    return [_show_doubt(doubt, plan) for alike in kept.values() for doubt in alike]


def _show_doubt(doubt: Doubt, plan: Plan) -> Json:
    shown = present(code=doubt.code, rows=doubt.rows, column=doubt.column)
    shown |= present(choices=list(doubt.choices) or None, detail=DOUBTS[doubt.code].said(**doubt.params))
    if doubt.code in ABOUT_WHO:
        shown["candidates"] = _show_candidates(plan.matches[doubt.rows[0]].perhaps[doubt.code], plan)
    return shown


def _show_error(error: RowError, plan: Plan) -> Json:
    shown: Json = {"row": error.row, "code": error.code, "detail": say(error.code, **error.params)}
    if error.code == "ambiguous_pupil":
        match = plan.matches[error.row]
        pupils = match.candidates[:MOST_CANDIDATES] + match.perhaps.get(INACTIVE_NAMESAKE, [])
        shown |= {"class_names": match.class_names, "candidates": _show_candidates(pupils, plan)}
    return shown


def _show_candidates(pupils: list[Pupil], plan: Plan) -> list[Json]:
    visible = [pupil for pupil in pupils if pupil.pk in plan.directory.visible][:MOST_CANDIDATES]
    return [RosterCandidateShape.of(each, class_names=plan.directory.class_names(each)) for each in visible]
