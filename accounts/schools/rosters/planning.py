"""Works out what importing a roster would do, and stores it, all at once or not at all.

On SQLite a transaction holds up every move. So an import is planned and its rows are made ready with no lock,
and one short transaction writes them, provided that the school is still at the revision that was planned for.
"""

import time
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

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
from accounts.schools.rosters.matching import CLASS_FIELDS, PUPIL_FIELDS, Directory, Match, Settlements, Step
from accounts.schools.rosters.records import Doubt, Entry, ListedClass, Roster, RowError
from accounts.schools.rosters.syncing import Sync, Teaching

# How long an import goes on starting again, while colleagues keep changing the school.
PATIENCE_SECONDS = 30


@dataclass
class Plan:
    """All that importing a roster would do, with its errors and doubts.

    `classes` are the file's, and `ambiguous` gives matches by row. `matches` has the drafts too.
    `open_doubts` are the `doubts` that the caller has not accepted.
    """

    directory: Directory
    errors: list[RowError]
    steps: list[Step] = field(default_factory=list)
    classes: list[SchoolClass] = field(default_factory=list)
    ambiguous: dict[int, Match] = field(default_factory=dict)
    matches: dict[int, Match] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    open_doubts: list[Doubt] = field(default_factory=list)
    sync: Sync | None = None

    @property
    def changes_anything(self) -> bool:
        directory = self.directory
        return bool(
            any(step.action != "unchanged" for step in self.steps)
            or directory.new_classes
            or directory.changed(directory.stored_classes.values())
            or directory.changed(directory.pupils)
            or (self.sync and self.sync.changes_anything)
        )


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
    directory = Directory(post)
    result = Plan(directory, list(roster.errors), doubts=list(roster.doubts))
    home = home and directory.stored_classes.get(home.pk)
    sync = result.sync = Sync(directory, roster, roster.export, home) if roster.export else None
    started = [matching.start(directory, entry) for entry in _with_classes(result, roster, home)]
    drafts, matches = [matching.start(directory, entry) for entry in roster.drafts.values()], []
    if sync:
        matching.displace_holders(directory, started)
    else:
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
    new = [step for step in result.steps if not step.pupil]
    # Indexes fill sooner when the ids rise with the rows.
    for step, pupil_id in zip(new, sorted(new_id() for _ in new), strict=True):
        step.pupil_id = pupil_id
    if sync:
        unsettled = (result.matches[error.row] for error in result.errors if error.row in result.matches)
        result.doubts += sync.plan(result.steps, {match.outside_key for match in unsettled})
    else:
        used = {each.pk for step in result.steps for each in step.classes}
        result.classes = [each for each in result.classes if each.pk in used]
        directory.new_classes = [each for each in directory.new_classes if each.pk in used]
    result.open_doubts = [doubt for doubt in result.doubts if doubt.code not in settlements.accepted]
    result.errors.sort(key=lambda error: error.row)
    if len(directory.stored_classes) + len(directory.new_classes) > classes.MAX_CLASSES:
        raise Refusal("too_many_classes", limit=classes.MAX_CLASSES)
    if len(directory.pupils) + len(new) > pupils.MAX_PUPILS:
        raise Refusal("too_many_pupils", limit=pupils.MAX_PUPILS)
    return result


def _with_classes(result: Plan, roster: Roster, home: SchoolClass | None) -> list[Entry]:
    """Finds the file's classes, and returns its entries with the names that their classes will have."""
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
    entries = []
    for entry in roster.entries:
        own = (
            sync.classes_of(entry)
            if sync and has_places
            else [found[name_key(name)] for name in entry.class_names]
        )
        entries.append(replace(entry, class_names=[each.name for each in own or ([home] if home else [])]))
    return entries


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
    named = {key: directory.classes[key] for key in map(name_key, entry.class_names)}
    keys = [key for key in named if not pupil or key not in directory.classes_of[pupil.pk]]
    # A sync counts once it knows who leaves.
    for key in [] if result.sync else keys:
        if directory.sizes[key] >= classes.MAX_CLASS_SIZE:
            limits: dict[str, int | str] = {"name": named[key].name, "limit": classes.MAX_CLASS_SIZE}
            result.errors.append(RowError(entry.row, "no_room_in_class", limits))
            return
    directory.sizes.update(keys)
    joins, names = [named[key].pk for key in keys], (entry.first_name, entry.last_name)
    step = Step(entry.row, "create", names, list(named.values()), joins, match.outside_key, pupil)
    if pupil:
        step.pupil_id, stored = pupil.pk, (pupil.first_name, pupil.last_name)
        # Where one cell is cut in two is a guess, which must not undo a teacher's correction.
        is_recut = entry.was_split and " ".join(step.names).strip() == str(pupil)
        step.names = stored if is_recut else (entry.first_name, entry.last_name or pupil.last_name)
        step.previous_name = None if step.names == stored else str(pupil)
        step.outside_key = match.outside_key or pupil.outside_key
        changed = step.previous_name or joins or step.outside_key != pupil.outside_key
        step.action = "update" if changed else "unchanged"
    result.steps.append(step)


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
            if not _is_current(post) or (sync and not sync.has_same_staff()):
                return None
            with sync.writing() if sync else nullcontext():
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
    stored = directory.pupils
    joins = sync.joins if sync else [(each, step.pupil_id) for step in planned.steps for each in step.joins]
    drafts = _change_pupils(post, planned, {pupil_id for _, pupil_id in joins})
    enrolled = [pair for pair in directory.enrolments if not (sync and pair in sync.withdrawals)]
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


def _change_pupils(post: Staff, planned: Plan, joining: set[str]) -> list[Pupil]:
    """Changes the steps' pupils in memory, and returns the new ones. One with no class starts inactive."""
    number = max((pupil.number for pupil in planned.directory.pupils), default=0)
    drafts: list[Pupil] = []
    for step in planned.steps:
        if not step.pupil:
            step.pupil = pupils.draft(post.school, *step.names, pupil_id=step.pupil_id)
            drafts.append(step.pupil)
            step.pupil.number, step.pupil.inactive_since = number + len(drafts), timezone.now()
            if planned.sync and step.outside_key:
                planned.sync.claim(step.pupil, step.outside_key)
        elif step.previous_name:
            pupils.set_names(step.pupil, *step.names)
        if step.pupil_id in joining:
            step.pupil.inactive_since, step.pupil.last_class = None, None
        step.pupil.outside_key = step.outside_key
    return drafts
