"""A class's report as rows and columns."""

from collections import Counter

from accounts.schools.models import Pupil
from addicat_languages import Words, t
from addicat_service.api.core.spreadsheets import Row, Sheet
from addicat_service.api.progress.words import (
    CONCERN_NAMES,
    FAMILY_NAMES,
    STATE_NAMES,
    explain,
    explain_concern,
)
from games.progress.reports import ClassReport, Progress

NAMES = [Words("First name"), Words("Last name")]
# It comes last, so that a script which reads columns by position finds the others where they were.
LABEL = Words("Label")
TOTALS = [
    Words("Answers"),
    Words("Right answers"),
    Words("Games"),
    Words("Wins"),
    Words("Minutes"),
]
FACTS = Words("Facts")
# xgettext:no-python-format
PERCENT = Words("% right")
HELP = Words("Needs help with")
WHY = Words("Why")


def pupils_sheet(report: ClassReport) -> Sheet:
    headings = [
        *NAMES,
        *TOTALS,
        *(f"{FACTS} ({str(state).lower()})" for state in STATE_NAMES.values()),
        *(heading for name in FAMILY_NAMES.values() for heading in (name, f"{name} ({PERCENT})")),
        HELP,
        WHY,
        LABEL,
    ]
    rows = [_pupil_row(pupil, progress) for pupil, progress in report.pupils.items()]
    return Sheet(t("Pupils"), list(map(str, headings)), rows)


def help_sheet(report: ClassReport) -> Sheet:
    rows: list[Row] = [
        [pupil.first_name, pupil.last_name, *need, pupil.label]
        for pupil, progress in sorted(report.pupils.items(), key=lambda item: not item[1].concerns)
        for need in _needs(progress)
    ]
    return Sheet(t("Help"), list(map(str, [*NAMES, HELP, WHY, FACTS, LABEL])), rows)


def facts_sheet(report: ClassReport) -> Sheet:
    """Builds the sheet of each pupil's state for each fact. One not yet answered is left empty."""
    facts = report.facts
    names = {state: str(name) for state, name in STATE_NAMES.items() if state != "unknown"}
    rows: list[Row] = [
        [
            pupil.first_name,
            pupil.last_name,
            *(names.get(progress.states.get(fact, "")) for fact in facts),
            pupil.label,
        ]
        for pupil, progress in report.pupils.items()
    ]
    return Sheet(str(FACTS), [*map(str, NAMES), *facts, str(LABEL)], rows)


def _pupil_row(pupil: Pupil, progress: Progress) -> Row:
    done, counts = progress.activity, Counter(progress.states.values())
    row: Row = [pupil.first_name, pupil.last_name, *progress.mastery.totals(progress.mastery.tallies)]
    row += [done.games, done.wins, round(done.seconds / 60), *(counts[state] for state in STATE_NAMES)]
    for family in FAMILY_NAMES:
        cell = progress.families[family]
        row += [
            str(STATE_NAMES[cell.state]),
            round(100 * cell.correct / cell.attempts) if cell.attempts else None,
        ]
    needs = _needs(progress)
    return [*row, ", ".join(name for name, _, _ in needs), " ".join(why for _, why, _ in needs), pupil.label]


def _needs(progress: Progress) -> list[tuple[str, str, str]]:
    """Lists each concern, then each family that needs help, as its name, the reason and its facts."""
    concerns = [(CONCERN_NAMES[each.reason], explain_concern(each), each.facts) for each in progress.concerns]
    families = [(FAMILY_NAMES[need.family], explain(need), need.facts) for need in progress.needs]
    return [(str(name), why, ", ".join(facts)) for name, why, facts in (*concerns, *families)]
