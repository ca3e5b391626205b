"""Storing a roster, all at once or not at all."""

from accounts import notices
from accounts.models import Player
from accounts.schools import access, audit, classes, namesakes, pupils
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.rosters import planning
from accounts.schools.rosters.matching import Settlements
from accounts.schools.rosters.planning import Plan, Step
from accounts.schools.rosters.records import Roster

BATCH = 500


def apply(post: Staff, roster: Roster, class_id: str | None, settlements: Settlements) -> Plan:
    """Nothing is stored if the plan has errors. Otherwise each of its steps comes back with its pupil."""
    with classes.changing(post.school_id):
        # The post and the class may have changed while the file was read.
        post = access.access_school(post.player, post.school_id)
        plan = planning.plan(post, roster, planning.default_class(post, class_id), settlements)
        if not plan.errors and any(step.action != "unchanged" for step in plan.steps):
            _update_pupils([step for step in plan.steps if step.action == "update"])
            _create_pupils(post, [step for step in plan.steps if step.action == "create"])
            _enrol(plan.steps, plan.directory.classes | _create_classes(post, plan.new_classes))
            namesakes.number(post.school.pupils.all())
            audit.record(post.school_id, post.player, "roster_imported", post.school_id)
            notices.tell([post.school_id])
    return plan


def _update_pupils(steps: list[Step]) -> None:
    renamed, identified = [], []
    for step in steps:
        assert step.pupil
        if step.previous_name:
            pupils.set_names(step.pupil, *step.names)
            renamed.append(step.pupil)
        if step.outside_key != step.pupil.outside_key:
            step.pupil.outside_key = step.outside_key
            identified.append(step.pupil)
    Player.objects.bulk_update([pupil.player for pupil in renamed], ["display_name"], BATCH)
    Pupil.objects.bulk_update(renamed, pupils.NAME_FIELDS, BATCH)
    Pupil.objects.bulk_update(identified, ["outside_key"], BATCH)


def _create_pupils(post: Staff, steps: list[Step]) -> None:
    drafts = []
    for step in steps:
        step.pupil = pupils.draft(post.school, *step.names)
        step.pupil.outside_key = step.outside_key
        drafts.append(step.pupil)
    pupils.store(post.school, drafts)


def _create_classes(post: Staff, names: dict[str, str]) -> dict[str, SchoolClass]:
    made = {key: SchoolClass(school=post.school, name=name, name_key=key) for key, name in names.items()}
    SchoolClass.objects.bulk_create(made.values(), BATCH)
    teaching = SchoolClass.teachers.through
    teaching.objects.bulk_create([teaching(schoolclass=each, staff=post) for each in made.values()], BATCH)
    return made


def _enrol(steps: list[Step], by_key: dict[str, SchoolClass]) -> None:
    joined = [Enrolment(schoolclass=by_key[key], pupil=step.pupil) for step in steps for key in step.joins]
    Enrolment.objects.bulk_create(joined, BATCH)
