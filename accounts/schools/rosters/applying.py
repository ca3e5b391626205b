"""Storing a roster, all at once or not at all.

On SQLite a transaction holds up every move. So an import is planned and its rows are made ready with no lock,
and one short transaction writes them, provided that the school is still at the revision that was planned for.
"""

import time

from django.db import connection, transaction
from django.utils import timezone

from accounts import notices
from accounts.codes import new_id
from accounts.errors import Refusal
from accounts.plain_sql import Batch
from accounts.schools import access, audit, namesakes, pupils
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.rosters import planning
from accounts.schools.rosters.matching import Settlements
from accounts.schools.rosters.planning import Plan
from accounts.schools.rosters.records import Roster

# How long an import goes on starting again, while colleagues keep changing the school.
PATIENCE_SECONDS = 30
CHANGED_FIELDS = (*pupils.NAME_FIELDS, "outside_key", "inactive_since", "last_class")


def apply(post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> Plan:
    """Plans a roster's import, stores it, and returns the plan, with each step's pupil filled in.

    Nothing is stored if the plan has errors or open doubts.
    """
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (plan := _attempt(post, roster, class_id, settlements)):
        if connection.features.has_select_for_update:
            # Here the school's lock holds up only its staff, and nothing can overtake its holder.
            with transaction.atomic():
                access.lock(post.school_id)
                if plan := _attempt(post, roster, class_id, settlements):
                    break
        if time.monotonic() >= give_up_at:
            raise Refusal("unavailable", retry_after=PATIENCE_SECONDS)
    return plan


def _attempt(post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> Plan | None:
    """Plans the import and stores it. Gives None, and stores nothing, if the school changed meanwhile."""
    post = access.access_school(post.player, post.school_id)
    plan = planning.plan(post, roster, planning.default_class(post, class_id), settlements)
    if plan.errors or plan.open_doubts or all(step.action == "unchanged" for step in plan.steps):
        return plan if _is_current(post) else None
    with Batch() as batch:
        _prepare(batch, post, plan)
        with batch.transaction():
            access.lock(post.school_id)
            if not _is_current(post):
                return None
            batch.write()
            access.revise(post.school_id)
            audit.record(post.school_id, post.player, "roster_imported", post.school_id)
            notices.tell([post.school_id])
    return plan


def _is_current(post: Staff) -> bool:
    """Whether the importer's role, and the school's classes and pupils, are as when `post` was fetched."""
    return Staff.objects.filter(pk=post.pk, role=post.role, school__revision=post.school.revision).exists()


def _prepare(batch: Batch, post: Staff, plan: Plan) -> None:
    """Puts in the batch all that the plan would store."""
    stored = plan.directory.pupils
    changed = _change_pupils(plan)
    drafts = _draft_pupils(post, plan)
    made = {
        key: SchoolClass(school=post.school, name=name, name_key=key)
        for key, name in plan.new_classes.items()
    }
    by_key = plan.directory.classes | made
    joins = [(by_key[key].pk, step.pupil.pk) for step in plan.steps if step.pupil for key in step.joins]
    enrolled = Enrolment.objects.filter(schoolclass__school=post.school).values_list("schoolclass", "pupil")
    numbered = {pupil.pk for pupil in namesakes.give_numbers(stored + drafts, [*enrolled, *joins])}
    renamed = numbered | {step.pupil.pk for step in plan.steps if step.pupil and step.previous_name}

    batch.update([pupil.player for pupil in stored if pupil.pk in renamed], ["display_name"])
    batch.update([pupil for pupil in stored if pupil.pk in changed or pupil.pk in renamed], CHANGED_FIELDS)
    batch.insert([pupil.player for pupil in drafts])
    batch.insert(drafts)
    batch.insert(list(made.values()))
    teaching = SchoolClass.teachers.through
    batch.insert([teaching(schoolclass=each, staff=post) for each in made.values()])
    batch.insert([Enrolment(schoolclass_id=class_id, pupil_id=pupil_id) for class_id, pupil_id in joins])


def _change_pupils(plan: Plan) -> set[str]:
    """Changes the plan's known pupils in memory, and gives the ids of those whose own rows now differ."""
    changed = set()
    for step in plan.steps:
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


def _draft_pupils(post: Staff, plan: Plan) -> list[Pupil]:
    """Gives each new child's step a pupil who is not yet stored. One with no class starts inactive."""
    last = max((pupil.number for pupil in plan.directory.pupils), default=0)
    steps = [step for step in plan.steps if step.action == "create"]
    # Indexes fill sooner when the ids rise with the rows.
    ids = sorted(new_id() for _ in steps)
    drafts = []
    for number, (step, pupil_id) in enumerate(zip(steps, ids, strict=True), last + 1):
        step.pupil = pupil = pupils.draft(post.school, *step.names, pupil_id=pupil_id)
        pupil.number, pupil.outside_key = number, step.outside_key
        pupil.inactive_since = None if step.joins else timezone.now()
        drafts.append(pupil)
    return drafts
