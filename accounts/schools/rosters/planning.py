"""Works out what importing a roster would do, and stores it, all at once or not at all.

On SQLite a transaction holds up every move. So an import is planned and its rows are made ready with no lock,
and one short transaction writes them, provided that the school is still at the revision that was planned for.
"""

import time

from django.db import connection, transaction
from django.utils import timezone

from accounts import notices
from accounts.codes import new_id
from accounts.errors import Refusal
from accounts.models import Player
from accounts.plain_sql import Batch
from accounts.schools import access, audit, classes, pupils
from accounts.schools.models import NAME_LENGTH, Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, matching
from accounts.schools.rosters.directory import CLASS_FIELDS, PUPIL_FIELDS, Directory, Teaching
from accounts.schools.rosters.matching import Match, Settlements
from accounts.schools.rosters.records import Doubt, Entry, ListedClass, Roster, RowError
from accounts.schools.rosters.syncing import Sync

# How long an import goes on starting again, while colleagues keep changing the school.
PATIENCE_SECONDS = 30


class Plan:
    """All that importing a roster would do, with its errors and doubts.

    `classes` are the file's. `matches` has every row by its number, and `steps` those that are imported.
    `open_doubts` are the `doubts` that the caller has not accepted.
    """

    def __init__(self, post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> None:
        self.roster, self.errors, self.doubts = roster, list(roster.errors), list(roster.doubts)
        self.directory = directory = Directory(post, class_id)
        self.sync = Sync(directory, roster, roster.export) if roster.export else None
        self.steps: list[Match] = []
        rows = self._place_rows()
        drafts = [Match(directory, entry, []) for entry in roster.drafts.values()]
        self.matches = {match.entry.row: match for match in drafts + rows}
        if self.sync:
            matching.displace_holders(directory, rows)
        else:
            matching.drop_reused_ids(directory, rows, drafts)
        trespasses = {match: error for match in rows if (error := match.trespass())}
        self.errors += trespasses.values()
        rows = [match for match in rows if match not in trespasses]
        matching.Matcher(directory).run(rows, settlements)
        for match in rows:
            self._add_step(match)
        new = [step for step in self.steps if not step.pupil]
        # Indexes fill sooner when the ids rise with the rows.
        for step, pupil_id in zip(new, sorted(new_id() for _ in new), strict=True):
            step.pupil_id = pupil_id
        self._plan_enrolments()
        self.open_doubts = [doubt for doubt in self.doubts if doubt.code not in settlements.accepted]
        self.errors.sort(key=lambda error: error.row)
        if len(directory.classes) > classes.MAX_CLASSES:
            raise Refusal("too_many_classes", limit=classes.MAX_CLASSES)
        if len(directory.pupils) + len(new) > pupils.MAX_PUPILS:
            raise Refusal("too_many_pupils", limit=pupils.MAX_PUPILS)

    def _place_rows(self) -> list[Match]:
        """Finds the file's classes, and makes each row's match with its own."""
        directory, sync, roster = self.directory, self.sync, self.roster
        has_places = bool(sync and sync.export.places is not None)
        listed = dict(roster.classes) if sync else {}
        for name in (name for entry in roster.entries if not has_places for name in entry.class_names):
            listed.setdefault(name_key(name), roster.classes.get(name_key(name), ListedClass(name)))
        for title in (each.title for each in listed.values()):
            if len(title) > NAME_LENGTH or cells.DAMAGED.search(title):
                raise Refusal("roster_bad_class", name=title[:40].encode(errors="replace").decode())
        found = directory.find_classes(listed, is_sync=bool(sync))
        self.classes = list(dict.fromkeys(found.values()))
        if sync:
            sync.retire_classes(self.classes)
        directory.name_classes(listed, found)
        directory.index()

        def classes_of(entry: Entry) -> list[SchoolClass]:
            if sync and has_places:
                return sync.classes_of(entry)
            return [found[name_key(name)] for name in entry.class_names]

        home = [directory.home] if directory.home else []
        return [Match(directory, entry, classes_of(entry) or home) for entry in roster.entries]

    def _add_step(self, match: Match) -> None:
        """Adds a matched row to the steps or to the errors, with its doubts."""
        directory, entry, pupil = self.directory, match.entry, match.pupil
        if match.candidates:
            self.errors.append(RowError(entry.row, "ambiguous_pupil", {}))
            return
        for code, others in match.perhaps.items():
            # The id's holder may be a pupil whom the importer is not to know of.
            text = entry.name if code == matching.REUSED_ID else str(others[0])
            self.doubts.append(Doubt(code, [entry.row], {"text": text}))
        joins = [each for each in match.classes if not pupil or each.pk not in directory.classes_of[pupil.pk]]
        full = [each.name for each in joins if directory.sizes[each.pk] >= classes.MAX_CLASS_SIZE]
        # A sync counts once it knows who leaves.
        if full and not self.sync:
            limits: dict[str, int | str] = {"name": full[0], "limit": classes.MAX_CLASS_SIZE}
            self.errors.append(RowError(entry.row, "no_room_in_class", limits))
            return
        directory.sizes.update(each.pk for each in joins)
        self.steps.append(match)
        if pupil:
            match.compare(pupil)

    def _plan_enrolments(self) -> None:
        directory, sync, steps = self.directory, self.sync, self.steps
        if sync:
            unsettled = (self.matches[error.row] for error in self.errors if error.row in self.matches)
            sync.plan(steps, {match.outside_key for match in unsettled})
            self.doubts += sync.doubts
            moved = {move.pupil.pk for move in sync.moves}
        else:
            wanted = [(each.pk, step.pupil_id) for step in steps for each in step.classes]
            directory.joins = [pair for pair in wanted if pair not in directory.enrolments]
            moved, used = {pupil_id for _, pupil_id in directory.joins}, {pk for pk, _ in wanted}
            self.classes = [each for each in self.classes if each.pk in used]
            directory.classes = directory.stored_classes | {each.pk: each for each in self.classes}
        for step in steps:
            if step.pupil and step.pupil_id in moved:
                step.action = "update"

    @property
    def changes_anything(self) -> bool:
        directory, sync = self.directory, self.sync
        steps = [step for step in self.steps if step.action != "unchanged"]
        rows = [*directory.changed(directory.stored_classes.values()), *directory.changed(directory.pupils)]
        others = directory.new_classes or directory.joins or directory.withdrawals
        return bool(steps or rows or others or (sync and sync.changes_anything))

    def prepare(self, batch: Batch) -> None:
        """Puts in the batch all that the plan would store."""
        directory, sync, post = self.directory, self.sync, self.directory.post
        stored, joins, drafts = directory.pupils, directory.joins, self._change_pupils()
        enrolled = [pair for pair in directory.enrolments if pair not in directory.withdrawals]
        numbered = {pupil.pk for pupil in classes.give_numbers(stored + drafts, [*enrolled, *joins])}
        renamed = numbered | {step.pupil_id for step in self.steps if step.previous_name}
        changed = renamed | {pupil.pk for pupil in directory.changed(stored) + directory.displaced}
        changed_classes = directory.changed(directory.stored_classes.values())

        # Ids and names that must be unique are let go first, since two rows may exchange them.
        batch.update([Pupil(pk=pupil.pk) for pupil in directory.displaced], ["outside_key"])
        batch.update([SchoolClass(pk=each.pk, name_key=each.pk) for each in changed_classes], ["name_key"])
        batch.update(changed_classes, CLASS_FIELDS)
        batch.update([pupil.player for pupil in stored if pupil.pk in renamed], ["display_name"])
        batch.update([each for each in stored if each.pk in changed], (*pupils.NAME_FIELDS, *PUPIL_FIELDS))
        batch.insert([pupil.player for pupil in drafts])
        batch.insert(drafts)
        batch.insert(directory.new_classes)
        batch.insert([Enrolment(schoolclass_id=pk, pupil_id=pupil_id) for pk, pupil_id in joins])
        if sync:
            sync.prepare(batch)
        elif post.player.type != Player.Type.KEY:
            batch.insert([Teaching(schoolclass=each, staff=post) for each in directory.new_classes])

    def _change_pupils(self) -> list[Pupil]:
        """Changes the steps' pupils in memory, and returns the new ones, who are inactive if in no class."""
        number = max((pupil.number for pupil in self.directory.pupils), default=0)
        joining = {pupil_id for _, pupil_id in self.directory.joins}
        school = self.directory.post.school
        drafts: list[Pupil] = []
        for step in self.steps:
            if not step.pupil:
                step.pupil = pupils.draft(school, step.first_name, step.last_name, pupil_id=step.pupil_id)
                drafts.append(step.pupil)
                step.pupil.number, step.pupil.inactive_since = number + len(drafts), timezone.now()
                if self.sync and step.outside_key:
                    self.sync.claim(step.pupil, step.outside_key)
            elif step.previous_name:
                pupils.set_names(step.pupil, step.first_name, step.last_name)
            if step.pupil_id in joining:
                step.pupil.inactive_since, step.pupil.last_class = None, None
            step.pupil.outside_key = step.outside_key
        return drafts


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
    planned = Plan(post, roster, class_id, settlements)
    sync = planned.sync
    if planned.errors or planned.open_doubts or not planned.changes_anything:
        return planned if _is_current(post) else None
    with Batch() as batch:
        planned.prepare(batch)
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
