"""Works out what importing a roster would do, and stores it, all at once or not at all.

On SQLite a transaction holds up every move. So an import is planned and its rows are made ready with no lock,
and one short transaction writes them, provided that the school is still at the revision that was planned for.
"""

import time
from dataclasses import dataclass, field

from django.db import connection, transaction
from django.utils import timezone

from accounts import notices
from accounts.codes import new_id
from accounts.errors import Invalid, Refusal
from accounts.models import Player
from accounts.plain_sql import Batch
from accounts.schools import access, audit, classes, pupils
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, matching
from accounts.schools.rosters.directory import CLASS_FIELDS, PUPIL_FIELDS, Directory, Teaching
from accounts.schools.rosters.matching import Match, Settlements
from accounts.schools.rosters.records import NEW, Doubt, Entry, ListedClass, Roster, RowError
from accounts.schools.rosters.syncing import Sync

# How long an import goes on starting again, while colleagues keep changing the school.
PATIENCE_SECONDS = 30


@dataclass
class Plan:
    """All that importing a roster would do, with its errors and doubts.

    `classes` are the file's. `matches` has every row by its number, and `steps` those that are imported.
    `open_doubts` are the `doubts` that the caller has not accepted.
    """

    directory: Directory
    sync: Sync | None
    errors: list[RowError]
    doubts: list[Doubt]
    open_doubts: list[Doubt] = field(default_factory=list)
    classes: list[SchoolClass] = field(default_factory=list)
    matches: dict[int, Match] = field(default_factory=dict)
    steps: list[Match] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        has_steps = any(step.action != "unchanged" for step in self.steps)
        return has_steps or self.directory.changes_anything or bool(self.sync and self.sync.changes_anything)


def default_class(post: Staff, class_id: str | None) -> SchoolClass | None:
    """The class for rows that name none."""
    if class_id is None:
        return None
    school_class = (post.school if post.is_admin else post).classes.filter(pk=class_id).first()
    if school_class is None:
        raise Invalid("class_id", "unknown_id")
    if school_class.archived_at:
        raise Refusal("class_archived")
    return school_class


def plan(post: Staff, roster: Roster, home: SchoolClass | None, settlements: Settlements) -> Plan:
    directory = Directory(post, home)
    sync = Sync(directory, roster, roster.export) if roster.export else None
    result = Plan(directory, sync, list(roster.errors), list(roster.doubts))
    rows = _place_rows(result, roster)
    drafts = [Match(directory, entry, []) for entry in roster.drafts.values()]
    result.matches = {match.entry.row: match for match in drafts + rows}
    if sync:
        matching.displace_holders(directory, rows)
    else:
        matching.drop_reused_ids(directory, rows, drafts)
    trespasses = {match: _trespass(directory, match) for match in rows}
    result.errors += filter(None, trespasses.values())
    rows = [match for match in rows if not trespasses[match]]
    matching.Matcher(directory).run(rows, settlements)
    for match in rows:
        _add_step(result, match)
    new = [step for step in result.steps if not step.pupil]
    # Indexes fill sooner when the ids rise with the rows.
    for step, pupil_id in zip(new, sorted(new_id() for _ in new), strict=True):
        step.pupil_id = pupil_id
    _plan_enrolments(result)
    result.open_doubts = [doubt for doubt in result.doubts if doubt.code not in settlements.accepted]
    result.errors.sort(key=lambda error: error.row)
    if len(directory.classes) > classes.MAX_CLASSES:
        raise Refusal("too_many_classes", limit=classes.MAX_CLASSES)
    if len(directory.pupils) + len(new) > pupils.MAX_PUPILS:
        raise Refusal("too_many_pupils", limit=pupils.MAX_PUPILS)
    return result


def _place_rows(result: Plan, roster: Roster) -> list[Match]:
    """Finds the file's classes, and makes each row's match with its own."""
    directory, sync = result.directory, result.sync
    has_places = bool(sync and sync.export.places is not None)
    listed = dict(roster.classes) if sync else {}
    for name in (name for entry in roster.entries if not has_places for name in entry.class_names):
        listed.setdefault(name_key(name), roster.classes.get(name_key(name), ListedClass(name)))
    try:
        for each in listed.values():
            cells.checked(each.title)
    except Refusal:
        raise Refusal("roster_bad_class", name=each.title[:40].encode(errors="replace").decode()) from None
    found = directory.find_classes(listed, is_sync=bool(sync))
    result.classes = list(dict.fromkeys(found.values()))
    if sync:
        sync.retire_classes(result.classes)
    directory.name_classes(listed, found)
    directory.index()

    def classes_of(entry: Entry) -> list[SchoolClass]:
        if sync and has_places:
            return sync.classes_of(entry)
        return [found[name_key(name)] for name in entry.class_names]

    home = [directory.home] if directory.home else []
    return [Match(directory, entry, classes_of(entry) or home) for entry in roster.entries]


def _trespass(directory: Directory, match: Match) -> RowError | None:
    """Returns the error for a row that goes outside the importer's own classes and pupils, if it does."""
    row, pupil = match.entry.row, match.known_pupil(directory)
    if closed := [each for each in match.classes if each.pk in directory.closed]:
        return RowError(row, "not_your_class", {"name": closed[0].name})
    is_unknown = not pupil and match.entry.pupil_id not in ("", NEW)
    if is_unknown or (pupil and pupil.pk not in directory.visible):
        return RowError(row, "not_your_pupil", {})
    if not pupil and not match.classes and not directory.post.is_admin:
        return RowError(row, "class_needed", {})
    return None


def _add_step(result: Plan, match: Match) -> None:
    """Adds a matched row to the steps or to the errors, with its doubts."""
    directory, entry, pupil = result.directory, match.entry, match.pupil
    if match.candidates:
        result.errors.append(RowError(entry.row, "ambiguous_pupil", {}))
        return
    for code, others in match.perhaps.items():
        # The id's holder may be a pupil whom the importer is not to know of.
        text = entry.name if code == matching.REUSED_ID else str(others[0])
        result.doubts.append(Doubt(code, [entry.row], {"text": text}))
    joins = [each for each in match.classes if not pupil or each.pk not in directory.classes_of[pupil.pk]]
    full = [each.name for each in joins if directory.sizes[each.pk] >= classes.MAX_CLASS_SIZE]
    # A sync counts once it knows who leaves.
    if full and not result.sync:
        limits: dict[str, int | str] = {"name": full[0], "limit": classes.MAX_CLASS_SIZE}
        result.errors.append(RowError(entry.row, "no_room_in_class", limits))
        return
    directory.sizes.update(each.pk for each in joins)
    result.steps.append(match)
    if pupil:
        _compare(match, pupil)


def _compare(step: Match, pupil: Pupil) -> None:
    """Works out the names and the outside id that a stored pupil will have."""
    step.pupil_id, step.outside_key = pupil.pk, step.outside_key or pupil.outside_key
    step.last_name = step.last_name or pupil.last_name
    # Where one cell is cut in two is a guess, which must not undo a teacher's correction.
    if step.entry.was_split and step.entry.name == str(pupil):
        step.first_name, step.last_name = pupil.first_name, pupil.last_name
    if (step.first_name, step.last_name) != (pupil.first_name, pupil.last_name):
        step.previous_name = str(pupil)
    step.action = "update" if step.previous_name or step.outside_key != pupil.outside_key else "unchanged"


def _plan_enrolments(result: Plan) -> None:
    directory, sync, steps = result.directory, result.sync, result.steps
    if sync:
        unsettled = (result.matches[error.row] for error in result.errors if error.row in result.matches)
        sync.plan(steps, {match.outside_key for match in unsettled})
        result.doubts += sync.doubts
        moved = {move.pupil.pk for move in sync.moves}
    else:
        wanted = [(each.pk, step.pupil_id) for step in steps for each in step.classes]
        directory.joins = [pair for pair in wanted if pair not in directory.enrolments]
        moved, used = {pupil_id for _, pupil_id in directory.joins}, {class_id for class_id, _ in wanted}
        result.classes = [each for each in result.classes if each.pk in used]
        directory.classes = directory.stored_classes | {each.pk: each for each in result.classes}
    for step in steps:
        if step.pupil and step.pupil_id in moved:
            step.action = "update"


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
    post = access.access_school(post.player, post.school_id, as_admin=bool(roster.export))
    planned = plan(post, roster, default_class(post, class_id), settlements)
    sync = planned.sync
    if planned.errors or planned.open_doubts or not planned.changes_anything:
        return planned if _is_current(post) else None
    with Batch() as batch:
        _prepare(batch, post, planned)
        with batch.transaction():
            access.lock(post.school_id)
            if not _is_current(post) or (sync and not sync.teachers.are_as_planned()):
                return None
            if sync:
                sync.write(batch)
            else:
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
    directory, sync = planned.directory, planned.sync
    stored, joins, drafts = directory.pupils, directory.joins, _change_pupils(post, planned)
    enrolled = [pair for pair in directory.enrolments if pair not in directory.withdrawals]
    numbered = {pupil.pk for pupil in classes.give_numbers(stored + drafts, [*enrolled, *joins])}
    renamed = numbered | {step.pupil_id for step in planned.steps if step.previous_name}
    changed = renamed | {pupil.pk for pupil in directory.changed(stored) + directory.displaced}
    changed_classes = directory.changed(directory.stored_classes.values())

    # Ids and names that must be unique are let go first, since two rows may exchange them.
    batch.update([Pupil(pk=pupil.pk) for pupil in directory.displaced], ["outside_key"])
    batch.update([SchoolClass(pk=each.pk, name_key=each.pk) for each in changed_classes], ["name_key"])
    batch.update(changed_classes, CLASS_FIELDS)
    batch.update([pupil.player for pupil in stored if pupil.pk in renamed], ["display_name"])
    batch.update([pupil for pupil in stored if pupil.pk in changed], (*pupils.NAME_FIELDS, *PUPIL_FIELDS))
    batch.insert([pupil.player for pupil in drafts])
    batch.insert(drafts)
    batch.insert(directory.new_classes)
    batch.insert([Enrolment(schoolclass_id=class_id, pupil_id=pupil_id) for class_id, pupil_id in joins])
    if sync:
        sync.prepare(batch)
    elif post.player.type != Player.Type.KEY:
        batch.insert([Teaching(schoolclass=each, staff=post) for each in directory.new_classes])


def _change_pupils(post: Staff, planned: Plan) -> list[Pupil]:
    """Changes the steps' pupils in memory, and returns the new ones. One with no class starts inactive."""
    number = max((pupil.number for pupil in planned.directory.pupils), default=0)
    joining = {pupil_id for _, pupil_id in planned.directory.joins}
    drafts: list[Pupil] = []
    for step in planned.steps:
        if not step.pupil:
            step.pupil = pupils.draft(post.school, step.first_name, step.last_name, pupil_id=step.pupil_id)
            drafts.append(step.pupil)
            step.pupil.number, step.pupil.inactive_since = number + len(drafts), timezone.now()
            if planned.sync and step.outside_key:
                planned.sync.claim(step.pupil, step.outside_key)
        elif step.previous_name:
            pupils.set_names(step.pupil, step.first_name, step.last_name)
        if step.pupil_id in joining:
            step.pupil.inactive_since, step.pupil.last_class = None, None
        step.pupil.outside_key = step.outside_key
    return drafts
