"""Progress reports as JSON."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from statistics import fmean

from accounts.schools.models import Pupil
from addicat_service.api.core.shapes import Json, present
from addicat_service.api.games.cards import show_hint
from addicat_service.api.progress import words
from addicat_service.api.progress.words import FAMILY_NAMES, explain
from games.progress import activity, questions
from games.progress.activity import Activity, Calendar, Weeks
from games.progress.facts import GRID_FAMILIES
from games.progress.mastery import STATES, Tally
from games.progress.needs import CONCERNS, Need
from games.progress.reports import ClassReport, FamilyProgress, Group, Progress, groups_of

TIPS = 3


def show_progress(player_id: str, progress: Progress, calendar: Calendar) -> Json:
    practise_next = questions.practise_next(progress.mastery)
    return {
        "player_id": player_id,
        **_dated(calendar),
        **_known(progress),
        "facts": [_fact(fact, progress) for fact in progress.states],
        "families": [
            _named(family)
            | _cell(family, progress)
            | {"facts": facts, "states": _counts(progress.states[fact] for fact in facts)}
            for family, facts in GRID_FAMILIES.items()
        ],
        "help": [_need(need) for need in progress.needs],
        "practise_next": practise_next,
        "tips": [{"fact": fact, "hint": show_hint(fact)} for fact in practise_next[:TIPS]],
        "days": [
            {"day": day, "answers": given, "correct": right} for day, (given, right) in progress.days.items()
        ],
        "streak_days": activity.streak(progress.days, calendar),
        "weeks": _weeks(activity.merged([progress.weeks], calendar)),
    }


def show_class_summary(report: ClassReport) -> Json:
    everyone, weeks, games = report.pupils.values(), report.weeks, report.games_by_week
    cells = {family: [progress.families[family] for progress in everyone] for family in GRID_FAMILIES}
    return {
        "class_id": report.school_class.id,
        "name": report.school_class.name,
        **_dated(report.calendar),
        "pupil_count": len(everyone),
        "help_count": sum(bool(progress.needs or progress.concerns) for progress in everyone),
        **_answered(tally for progress in everyone for tally in progress.mastery.tallies.values()),
        **_active(activity.total(weeks.values())),
        **_played(activity.total(games.values())),
        "states": _counts(state for progress in everyone for state in progress.states.values()),
        "families": [
            _named(family) | _answered(column) | {"states": _counts(cell.state for cell in column)}
            for family, column in cells.items()
        ],
        "weeks": [week | _played(games.get(week["start"], Activity())) for week in _weeks(weeks)],
    }


def show_class_progress(report: ClassReport) -> Json:
    pupils = report.pupils.items()
    rows = [_row(pupil, progress) for pupil, progress in pupils]
    concerns = [
        {"pupil_id": pupil.pk, **_names(pupil), **concern}
        for pupil, row in zip(report.pupils, rows, strict=True)
        for concern in row["concerns"]
    ]
    return show_class_summary(report) | present(
        pupils=rows,
        facts=[_class_fact(fact, report) for fact in report.facts],
        help=[
            {"pupil_id": pupil.pk, **_names(pupil), **_need(need)}
            for pupil, progress in pupils
            for need in progress.needs
        ],
        concerns=sorted(concerns, key=lambda concern: CONCERNS.index(concern["reason"])),
        groups=[_group(group) for group in groups_of(report)],
        growth=_growth([row for row in rows if "placement" in row]),
    )


def _group(group: Group) -> Json:
    family = "plus_ten" if group.reason == "reversed_digits" else group.family
    name = FAMILY_NAMES.get(family)
    return present(
        reason=group.reason,
        family=group.family,
        title=str(words.GROUP_NAMES.get(group.reason, name)),
        detail=str(words.GROUPS[group.reason]).format(family=str(name).lower()),
        pupil_ids=group.pupil_ids,
        assignment=present(
            practice=True,
            title=str(name or words.PRACTICE_TITLE),
            family=family,
            games=1 if group.reason == "guessing" else 2,
            pupil_ids=group.pupil_ids,
        ),
    )


def _growth(placed: list[Json]) -> Json | None:
    if not placed:
        return None
    return {
        "pupil_count": len(placed),
        "placement_chance": round(fmean(row["placement"]["chance"] for row in placed), 2),
        "chance": round(fmean(row["chance"] for row in placed), 2),
    }


def _row(pupil: Pupil, progress: Progress) -> Json:
    last = max((tally.answered_at for tally in progress.mastery.tallies.values()), default=None)
    return present(
        id=pupil.pk,
        **_names(pupil),
        **_known(progress),
        **_active(progress.activity),
        review_due_count=sum(map(progress.mastery.is_review_due, progress.mastery.tallies)),
        last_answered_at=datetime.fromtimestamp(last, UTC) if last else None,
        families=[_cell(family, progress) for family in GRID_FAMILIES],
    )


def _fact(fact: str, progress: Progress) -> Json:
    mastery = progress.mastery
    tally = mastery.tally(fact)
    shown = present(fact=fact, state=progress.states[fact], **_answered([tally]), median_ms=tally.median_ms)
    if tally.attempts:
        shown["chance"] = round(mastery.chance(fact), 2)
        shown |= {"provisional": len(tally.marks) < 2, "review_due": mastery.is_review_due(fact)}
    return shown


def _class_fact(fact: str, report: ClassReport) -> Json:
    everyone = report.pupils.values()
    return {
        "fact": fact,
        **_answered(progress.mastery.tally(fact) for progress in everyone),
        "states": _counts(progress.states.get(fact, "unknown") for progress in everyone),
    }


def _cell(family: str, progress: Progress) -> Json:
    cell = progress.families[family]
    chance = cell.chance and round(cell.chance, 2)
    return present(
        family=family, state=cell.state, **_answered([cell]), chance=chance, provisional=cell.provisional
    )


def _need(need: Need) -> Json:
    return {
        "family": need.family,
        "family_name": str(FAMILY_NAMES[need.family]),
        "reason": need.reason,
        "detail": explain(need),
        "attempts": need.attempts,
        "wrong": len(need.wrong),
        "facts": need.facts,
        "game_ids": need.game_ids,
    }


def _known(progress: Progress) -> Json:
    mastery, first = progress.mastery, progress.placement
    return present(
        fast_seconds=progress.fast_seconds,
        **_answered(mastery.tallies.values()),
        states=_counts(progress.states.values()),
        chance=round(mastery.overall_chance, 2) if mastery.attempts else None,
        placement=first
        and {
            "practice_id": first.id,
            "finished_at": first.finished_at,
            "chance": round(first.chance or 0, 2),
        },
        concerns=[
            {"reason": concern.reason, "detail": words.explain_concern(concern), "facts": concern.facts}
            for concern in progress.concerns
        ],
    )


def _weeks(weeks: Weeks) -> list[Json]:
    return [
        {"start": monday, **_active(week), "answers": week.answers, "correct": week.correct}
        for monday, week in weeks.items()
    ]


def _active(done: Activity) -> Json:
    return {"games": done.games, "wins": done.wins, "minutes": round(done.seconds / 60, 1)}


def _played(done: Activity) -> Json:
    return {"games_played": done.games, "minutes_played": round(done.seconds / 60, 1)}


def _answered(parts: Iterable[Tally | FamilyProgress]) -> Json:
    counted = list(parts)
    return {name: sum(getattr(part, name) for part in counted) for name in ("attempts", "correct")}


def _counts(states: Iterable[str]) -> dict[str, int]:
    counted = Counter(states)
    return {state: counted[state] for state in STATES}


def _named(family: str) -> Json:
    return {"family": family, "name": str(FAMILY_NAMES[family])}


def _names(pupil: Pupil) -> Json:
    return present(first_name=pupil.first_name, last_name=pupil.last_name, label=pupil.label)


def _dated(calendar: Calendar) -> Json:
    return {"as_of": calendar.last_day, "time_zone": str(calendar.zone)}
