"""Working out what importing a roster would do, and which rows stand in its way."""

from dataclasses import dataclass, field, replace

from accounts.errors import Invalid, Refusal
from accounts.schools import access, classes, pupils
from accounts.schools.models import Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import matching
from accounts.schools.rosters.matching import Directory, Match, Settlements
from accounts.schools.rosters.records import Doubt, Roster, RowError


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
                name = f"{match.entry.first_name} {match.entry.last_name}".strip()
                text = name if code == matching.REUSED_ID else str(others[0])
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
