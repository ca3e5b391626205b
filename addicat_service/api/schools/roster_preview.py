"""Describes and shows the reply to a roster: what its import did, or would do."""

import re

from accounts.schools.models import Pupil
from accounts.schools.rosters.matching import COLLEAGUES_NAMESAKE, INACTIVE_NAMESAKE, REUSED_ID, SIMILAR_PUPIL
from accounts.schools.rosters.planning import Plan, Step
from accounts.schools.rosters.records import Doubt, Entry, Roster, RowError
from addicat_service.api.codes import say
from addicat_service.api.codes.rosters import DOUBTS, ROW_ERRORS, WARNINGS
from addicat_service.api.codes.sentence import Sentence
from addicat_service.api.core.shapes import Json, Shape, label_field, many, one, present, text, whole, word

MOST_CANDIDATES = 10
# The most doubts of one code. The last of them takes the rows of any more.
MOST_DOUBTS = 200
# These have candidates, and so stay one for each row.
ABOUT_WHO = {REUSED_ID, INACTIVE_NAMESAKE, COLLEAGUES_NAMESAKE, SIMILAR_PUPIL}
KEY = "The outside id's keyed hash, if any. Send it back in a corrected list."
ROW = "Its number in the file, from 1, as a spreadsheet shows it. In a zip, in the file of people."
ACTIONS = {
    "create": "A new pupil.",
    "update": "A pupil who gets another name, another class or an outside id.",
    "unchanged": "A pupil who is already as the row says.",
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


def _meanings(sentences: dict[str, Sentence]) -> dict[str, str]:
    return {code: re.sub(r"\{\w+\}", "…", sentence.en) for code, sentence in sentences.items()}


class RosterPupilShape(Shape):
    """A row that is a pupil."""

    row = whole(ROW)
    first_name = text("The first name that the pupil will have.")
    last_name = text("The last name, if any.", required=False)
    class_names = many(str, "The classes that the row puts the pupil in.")
    action = word("What the import does.", ACTIONS)
    pupil_id = text("The pupil's id. In a preview, a new pupil has none.", required=False)
    previous_name = text("The whole name until now, if the row changes it.", required=False)
    left_out = text("A note that stood beside the name, and is not kept.", required=False)
    outside_key = text(KEY, required=False)


class RosterDraftShape(Shape):
    """A row that is not imported, as far as it was read, for a person to correct."""

    first_name = text("What stands for the first name.", required=False)
    last_name = text("What stands for the last name.", required=False)
    class_names = many(str, "The classes that it names.")
    outside_key = text(KEY, required=False)


class RosterCandidateShape(Shape):
    """One of the school's pupils, who may be the child that a row names."""

    pupil_id = text("The id to give in `settle`.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if any.", required=False)
    label = label_field()
    class_names = many(str, "Their live classes, among those that the caller may see.")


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

    example = {
        "pupils": [
            {"row": 2, "first_name": "Ann", "last_name": "Lee", "class_names": ["2B"], "action": "create"}
        ],
        "errors": [],
        "doubts": [],
        "warnings": [],
        "skipped": [],
        "new_classes": ["2B"],
        "header_row": 1,
        "columns": {"first_name": "Forename", "last_name": "Surname", "class_name": "Class"},
        "ignored_columns": ["Date of birth"],
        "ignored_sheets": [],
    }

    pupils = many(RosterPupilShape, "The pupils of the rows with no error, in the file's order.")
    errors = many(RosterErrorShape, "The rows to correct or settle. Only a preview has any.")
    doubts = many(RosterDoubtShape, "Where the reading may be wrong. A clean list has none.")
    warnings = many(RosterWarningShape, "Remarks about the file as a whole.")
    skipped = many(RosterSkipShape, "The rows that are not the header, a pupil, an error or empty.")
    new_classes = many(str, "The names of the classes that the import makes.")
    header_row = whole("The row that was read as the header, if any.", required=False)
    columns = one(RosterColumnsShape, "Which column serves which field. `FIELD_column` changes one.")
    ignored_columns = many(str, "The other columns, named in the same way. Nothing in them is kept.")
    ignored_sheets = many(str, "A workbook's other sheets that hold something.")


def show_roster(roster: Roster, plan: Plan) -> Json:
    return present(
        pupils=[_show_step(step, plan.matches[step.row].entry) for step in plan.steps],
        errors=[_show_error(error, plan) | _draft(error.row, plan) for error in plan.errors],
        doubts=show_doubts(plan.doubts, plan),
        warnings=[{"code": code, "detail": say(code)} for code in roster.warnings],
        skipped=[
            {"row": row, "reason": reason} | _draft(row, plan)
            for row, reason in sorted(roster.skipped.items())
        ],
        new_classes=list(plan.new_classes.values()),
        header_row=roster.header_row,
        columns=roster.columns,
        ignored_columns=roster.ignored_columns,
        ignored_sheets=roster.ignored_sheets,
    )


def _show_step(step: Step, entry: Entry) -> Json:
    return present(
        row=step.row,
        first_name=step.names[0],
        last_name=step.names[1],
        class_names=step.class_names,
        action=step.action,
        pupil_id=step.pupil.pk if step.pupil else None,
        previous_name=step.previous_name,
        left_out=entry.left_out[:200],
        outside_key=step.outside_key,
    )


def _draft(row: int, plan: Plan) -> Json:
    if (match := plan.matches.get(row)) is None:
        return {}
    entry = match.entry
    names = {"first_name": entry.first_name[:200], "last_name": entry.last_name[:200]}
    return {
        "draft": present(
            **names, class_names=[name[:200] for name in entry.class_names], outside_key=match.outside_key
        )
    }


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
    shown = present(
        code=doubt.code, rows=doubt.rows, column=doubt.column, choices=list(doubt.choices) or None
    )
    shown["detail"] = DOUBTS[doubt.code].said(**doubt.params)
    if doubt.code in ABOUT_WHO:
        shown["candidates"] = _show_candidates(plan.matches[doubt.rows[0]].perhaps[doubt.code], plan)
    return shown


def _show_error(error: RowError, plan: Plan) -> Json:
    shown: Json = {"row": error.row, "code": error.code, "detail": say(error.code, **error.params)}
    if match := plan.ambiguous.get(error.row):
        shown["class_names"] = match.entry.class_names
        shown["candidates"] = _show_candidates(
            match.candidates[:MOST_CANDIDATES] + match.perhaps.get(INACTIVE_NAMESAKE, []), plan
        )
    return shown


def _show_candidates(pupils: list[Pupil], plan: Plan) -> list[Json]:
    return [
        present(
            pupil_id=pupil.pk,
            first_name=pupil.first_name,
            last_name=pupil.last_name,
            label=pupil.label,
            class_names=plan.directory.class_names(pupil),
        )
        for pupil in pupils
        if pupil.pk in plan.directory.visible
    ][:MOST_CANDIDATES]
