"""Works out what importing a roster would do, and stores it, all at once or not at all.

On SQLite a transaction holds up every move. So an import is planned and its rows are made ready with no lock,
and one short transaction writes them, provided that the school is still at the revision that was planned for.
"""

import time
from dataclasses import dataclass, field, replace

from django.db import connection, transaction
from django.utils import timezone

from accounts import notices
from accounts.codes import new_id
from accounts.errors import Invalid, Refusal
from accounts.plain_sql import Batch
from accounts.schools import access, audit, classes, pupils
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import matching
from accounts.schools.rosters.matching import Directory, Match, Settlements
from accounts.schools.rosters.records import Doubt, Roster, RowError

# How long an import goes on starting again, while colleagues keep changing the school.
PATIENCE_SECONDS = 30
CHANGED_FIELDS = (*pupils.NAME_FIELDS, "outside_key", "inactive_since", "last_class")


@dataclass
class Step:
    """One row's outcome. `joins` holds the keys of the classes that the pupil is not yet in."""

    row: int
    action: str
    names: tuple[str, str]
    class_names: list[str]
    joins: list[str]
    outside_key: str
    pupil: Pupil | None
    previous_name: str | None = None


@dataclass
class Plan:
    """All that importing a roster would do, with its errors and doubts.

    `new_classes` gives names by key, and `ambiguous` matches by row. `matches` has the drafts too.
    `open_doubts` are the `doubts` that the caller has not accepted.
    """

    directory: Directory
    errors: list[RowError]
    steps: list[Step] = field(default_factory=list)
    new_classes: dict[str, str] = field(default_factory=dict)
    ambiguous: dict[int, Match] = field(default_factory=dict)
    matches: dict[int, Match] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    open_doubts: list[Doubt] = field(default_factory=list)


def default_class(post: Staff, class_id: str | None) -> SchoolClass | None:
    """The class for rows that name none."""
    if class_id is None:
        return None
    school_class = access.classes_of(post.player).filter(pk=class_id, school=post.school).first()
    if school_class is None:
        raise Invalid("class_id", "unknown_id")
    if school_class.archived_at:
        raise Refusal("class_archived")
    return school_class


def plan(post: Staff, roster: Roster, home: SchoolClass | None, settlements: Settlements) -> Plan:
    directory = Directory(post)
    result = Plan(directory, list(roster.errors), doubts=list(roster.doubts))
    started, matches = [], []
    for entry in roster.entries:
        if home and not entry.class_names:
            entry = replace(entry, class_names=[home.name])
        started.append(matching.start(post, entry, frozenset(map(name_key, entry.class_names))))
    drafts = [matching.start(post, entry, frozenset()) for entry in roster.drafts.values()]
    matching.drop_reused_ids(directory, started, drafts)
    result.matches = {match.entry.row: match for match in drafts + started}
    for match in started:
        if error := _trespass(post, directory, match):
            result.errors.append(error)
        else:
            matches.append(match)
    matching.Matcher(directory).run(matches, settlements)
    for match in matches:
        if match.candidates:
            result.ambiguous[match.entry.row] = match
            result.errors.append(RowError(match.entry.row, "ambiguous_pupil", {}))
        else:
            _add_step(result, match)
            for code, others in match.perhaps.items():
                # The id's holder may be a pupil whom the importer is not to know of.
                text = match.entry.name if code == matching.REUSED_ID else str(others[0])
                result.doubts.append(Doubt(code, [match.entry.row], {"text": text}))
    result.open_doubts = [doubt for doubt in result.doubts if doubt.code not in settlements.accepted]
    result.errors.sort(key=lambda error: error.row)
    _check_limits(post, result)
    return result


def _trespass(post: Staff, directory: Directory, match: Match) -> RowError | None:
    """Returns the error for a row that goes outside the importer's own classes and pupils, if it does."""
    row = match.entry.row
    for name in match.entry.class_names:
        if directory.is_closed(name_key(name)):
            return RowError(row, "not_your_class", {"name": name})
    pupil = directory.known(match.outside_key, match.entry.pupil_id)
    is_unknown = not pupil and match.entry.pupil_id not in ("", matching.NEW)
    if is_unknown or (pupil and pupil.pk not in directory.visible):
        return RowError(row, "not_your_pupil", {})
    if not pupil and not match.class_keys and not post.is_admin:
        return RowError(row, "class_needed", {})
    return None


def _add_step(result: Plan, match: Match) -> None:
    directory, entry, pupil = result.directory, match.entry, match.pupil
    named = {name_key(name): name for name in entry.class_names}
    joins = [key for key in named if not pupil or key not in directory.classes_of[pupil.pk]]
    for key in joins:
        if directory.sizes[key] >= classes.MAX_CLASS_SIZE:
            limits: dict[str, int | str] = {"name": named[key], "limit": classes.MAX_CLASS_SIZE}
            result.errors.append(RowError(entry.row, "no_room_in_class", limits))
            return
    directory.sizes.update(joins)
    class_names = [
        directory.classes[key].name if key in directory.classes else result.new_classes.setdefault(key, name)
        for key, name in named.items()
    ]
    step = Step(
        entry.row, "create", (entry.first_name, entry.last_name), class_names, joins, match.outside_key, pupil
    )
    if pupil:
        stored = pupil.first_name, pupil.last_name
        # Where one cell is cut in two is a guess, which must not undo a teacher's correction.
        is_recut = entry.was_split and " ".join(step.names).strip() == str(pupil)
        step.names = stored if is_recut else (entry.first_name, entry.last_name or pupil.last_name)
        step.previous_name = None if step.names == stored else str(pupil)
        step.outside_key = match.outside_key or pupil.outside_key
        changed = step.previous_name or joins or step.outside_key != pupil.outside_key
        step.action = "update" if changed else "unchanged"
    result.steps.append(step)


def _check_limits(post: Staff, result: Plan) -> None:
    if result.new_classes and post.school.classes.count() + len(result.new_classes) > classes.MAX_CLASSES:
        raise Refusal("too_many_classes", limit=classes.MAX_CLASSES)
    if len(result.directory.pupils) + sum(not step.pupil for step in result.steps) > pupils.MAX_PUPILS:
        raise Refusal("too_many_pupils", limit=pupils.MAX_PUPILS)


def apply(post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> Plan:
    """Plans a roster's import, stores it, and returns the plan, with each step's pupil filled in.

    Nothing is stored if the plan has errors or open doubts.
    """
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (planned := _attempt(post, roster, class_id, settlements)):
        if connection.features.has_select_for_update:
            # Here the school's lock holds up only its staff, and nothing can overtake its holder.
            with transaction.atomic():
                access.lock(post.school_id)
                if planned := _attempt(post, roster, class_id, settlements):
                    break
        if time.monotonic() >= give_up_at:
            raise Refusal("unavailable", retry_after=PATIENCE_SECONDS)
    return planned


def _attempt(post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> Plan | None:
    """Plans the import and stores it. Gives None, and stores nothing, if the school changed meanwhile."""
    post = access.access_school(post.player, post.school_id)
    planned = plan(post, roster, default_class(post, class_id), settlements)
    if planned.errors or planned.open_doubts or all(step.action == "unchanged" for step in planned.steps):
        return planned if _is_current(post) else None
    with Batch() as batch:
        _prepare(batch, post, planned)
        with batch.transaction():
            access.lock(post.school_id)
            if not _is_current(post):
                return None
            batch.write()
            access.revise(post.school_id)
            audit.record(post.school_id, post.player, "roster_imported", post.school_id)
            notices.tell([post.school_id])
    return planned


def _is_current(post: Staff) -> bool:
    """Whether the importer's role, and the school's classes and pupils, are as when `post` was fetched."""
    return Staff.objects.filter(pk=post.pk, role=post.role, school__revision=post.school.revision).exists()


def _prepare(batch: Batch, post: Staff, planned: Plan) -> None:
    """Puts in the batch all that the plan would store."""
    stored = planned.directory.pupils
    changed = _change_pupils(planned)
    drafts = _draft_pupils(post, planned)
    made = {
        key: SchoolClass(school=post.school, name=name, name_key=key)
        for key, name in planned.new_classes.items()
    }
    by_key = planned.directory.classes | made
    joins = [(by_key[key].pk, step.pupil.pk) for step in planned.steps if step.pupil for key in step.joins]
    enrolled = Enrolment.objects.filter(schoolclass__school=post.school).values_list("schoolclass", "pupil")
    numbered = {pupil.pk for pupil in classes.give_numbers(stored + drafts, [*enrolled, *joins])}
    renamed = numbered | {step.pupil.pk for step in planned.steps if step.pupil and step.previous_name}

    batch.update([pupil.player for pupil in stored if pupil.pk in renamed], ["display_name"])
    batch.update([pupil for pupil in stored if pupil.pk in changed or pupil.pk in renamed], CHANGED_FIELDS)
    batch.insert([pupil.player for pupil in drafts])
    batch.insert(drafts)
    batch.insert(list(made.values()))
    teaching = SchoolClass.teachers.through
    batch.insert([teaching(schoolclass=each, staff=post) for each in made.values()])
    batch.insert([Enrolment(schoolclass_id=class_id, pupil_id=pupil_id) for class_id, pupil_id in joins])


def _change_pupils(planned: Plan) -> set[str]:
    """Changes the plan's known pupils in memory, and gives the ids of those whose own rows now differ."""
    changed = set()
    for step in planned.steps:
        if pupil := step.pupil:
            is_back = bool(step.joins and pupil.inactive_since)
            if step.previous_name or is_back or step.outside_key != pupil.outside_key:
                changed.add(pupil.pk)
            if step.previous_name:
                pupils.set_names(pupil, *step.names)
            if is_back:
                pupil.inactive_since, pupil.last_class = None, None
            pupil.outside_key = step.outside_key
    return changed


def _draft_pupils(post: Staff, planned: Plan) -> list[Pupil]:
    """Gives each new child's step a pupil who is not yet stored. One with no class starts inactive."""
    last = max((pupil.number for pupil in planned.directory.pupils), default=0)
    steps = [step for step in planned.steps if step.action == "create"]
    # Indexes fill sooner when the ids rise with the rows.
    ids = sorted(new_id() for _ in steps)
    drafts = []
    for number, (step, pupil_id) in enumerate(zip(steps, ids, strict=True), last + 1):
        step.pupil = pupil = pupils.draft(post.school, *step.names, pupil_id=pupil_id)
        pupil.number, pupil.outside_key = number, step.outside_key
        pupil.inactive_since = None if step.joins else timezone.now()
        drafts.append(pupil)
    return drafts
