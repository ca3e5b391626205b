"""One player's progress report, whose parts a class's report uses too."""

from functools import partial
from statistics import median
from typing import Any

from accounts import families
from accounts.models import TARGETS, Player
from accounts.schools import access
from addicat_service.api.core.fields import Day, Query
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import (
    Json,
    Shape,
    day,
    flag,
    many,
    moment,
    number,
    one,
    text,
    whole,
    word,
)
from addicat_service.api.games.cards import HintShape, show_hint
from addicat_service.api.progress.report_wording import FAMILIES, FAMILY_NAMES, explain, explain_concern
from games.progress import activity, awards, days, questions, reports, teaching
from games.progress.facts import GRID, GRID_FAMILIES
from games.progress.reports import Progress, count_states

STATES = {
    "unknown": "Not answered yet, so there is no evidence either way.",
    "struggling": "Wrong several times lately.",
    "learning": "Answered, and neither secure nor struggling.",
    "secure": "Reliably right.",
    "fluent": "Secure, and recalled fast, or untimed.",
}
REASONS = {
    "family_gap": "Wrong far more often than on the player's other facts.",
    "off_by_one": "Often wrong, and mostly by one.",
    "often_wrong": "Often wrong, while other facts are weak too or have hardly been asked.",
}
CONCERNS = {
    "weak_overall": "Wrong often, in many families.",
    "guessing": "Mostly wrong, fast and far off.",
    "reversed_digits": "Types the right total's digits the wrong way round.",
}
AWARDS = (
    {f"days_{count}": f"Answered on {count} days, in a row or not." for count in awards.DAYS}
    | {f"family_{family}": f"{name.en} became secure." for family, name in FAMILY_NAMES.items()}
    | {f"target_{total}": f"Knew every fact with a total up to {total}." for total in TARGETS}
)
TIPS, HOME_PAIRS = 3, 5


def provisional_field() -> Any:
    return flag("Once answered: whether there is still little evidence for its state.", required=False)


def family_field() -> Any:
    return word("The fact family.", {family: name.en for family, name in FAMILY_NAMES.items()})


def fast_seconds_field() -> Any:
    return whole("The longest median time that counts as fast. With 0, speed does not count.")


class StateCountsShape(Shape):
    """A number of facts, or of pupils, in each state of learning."""

    unknown = whole("Not answered yet.")
    struggling = whole("Struggling.")
    learning = whole("Learning.")
    secure = whole("Secure, and not fluent.")
    fluent = whole("Fluent.")


class Answered(Shape):
    attempts = whole("All the answers ever given.")
    correct = whole("How many of them were right.")


class Active(Shape):
    games = whole("Games finished. A game counts once for each pupil in it.")
    wins = whole("Games won.")
    minutes = number("Time spent in games and practices, with long pauses left out.")


class Dated(Shape):
    as_of = day("The last day that the report covers.", source="last_day")
    time_zone = text(
        "The zone in which its days and weeks begin: the school's, or the player's.", source="zone.key"
    )


class NamedFamily(Answered):
    family = family_field()
    name = text("Its name, in the language of `Accept-Language`.")
    example_fact = text("An addition that shows what the family is.")


class FactProgressShape(Answered):
    """How well a player knows one fact."""

    fact = text("The addition's label. 3+4 and 4+3 are two facts.")
    state = word("How well it is known.", STATES)
    median_ms = whole("The median time of its last seven timed answers.", required=False)
    chance = number("Once answered: the chance, from 0 to 1, that the next answer is right.", required=False)
    provisional = provisional_field()
    review_due = flag("Once answered: whether it was known, and is due to be asked again.", required=False)


class FamilyCellShape(Answered):
    """How well a player knows one family."""

    family = family_field()
    state = word("How well it is known.", STATES)
    chance = number("Once answered: the mean chance of a right answer, over its facts.", required=False)
    provisional = provisional_field()


class FamilyProgressShape(NamedFamily, FamilyCellShape):
    """How well a player knows one family, and what is in it."""

    facts = many(str, "Its facts in the grid.")
    states = one(StateCountsShape, "Those facts, by state.")


class Played(Shape):
    games_played = whole("For a class: games finished, each counted once.", required=False)
    minutes_played = number("For a class: minutes, with each game counted once.", required=False)


class ProgressWeekShape(Active, Played):
    """One week's activity."""

    start = day("Its Monday.")
    answers = whole("Answers given.")
    correct = whole("How many of them were right.")


class HelpNeedShape(Shape):
    """A family with which a player needs help."""

    family = family_field()
    family_name = text(
        "Its name, in the language of `Accept-Language`.",
        source=lambda need: FAMILY_NAMES[need.family].said(),
    )
    reason = word("Why it is listed.", REASONS)
    detail = text(
        "The same as a sentence for an adult, in the language of `Accept-Language`.", source=explain
    )
    attempts = whole("How many of the family's latest answers were judged.")
    wrong = whole("How many of those were wrong.", source=lambda need: len(need.wrong))
    facts = many(str, "The facts that were missed, the most often missed first.")
    game_ids = many(str, "The games in which the wrong answers came, newest first.")


class ConcernShape(Shape):
    """A difficulty that is not about one fact family, such as guessing."""

    reason = word("What it is.", CONCERNS)
    detail = text(
        "The same as a sentence for an adult, in the language of `Accept-Language`.", source=explain_concern
    )
    facts = many(str, "For `weak_overall`, the facts to begin with. Otherwise those that show it.")


class PlacementShape(Shape):
    """What a player's first finished practice of the whole grid found."""

    practice_id = text("The practice.", source="id")
    finished_at = moment("When it was finished.")
    chance = number(
        "The share of the grid that the player would then have got right.",
        source=lambda practice: round(practice.chance, 2),
    )


class TargetShape(Shape):
    """What a player is being taught. It is reached when all its facts are known."""

    totals_up_to = whole("The largest total.")
    facts = whole("How many facts of the grid are within it.")
    known = whole("How many of those are secure or fluent.")


class AwardShape(Shape):
    """A cat in a player's album. None is ever taken back."""

    code = word("What it is for.", AWARDS)
    earned_at = moment("When the answer that earned it was given.")


class Standing(Shape):
    target = one(TargetShape, "What they are being taught, and how much of it they know.")
    chance = number("Once answered: the share of the grid that they would get right.", required=False)
    placement = one(PlacementShape, "Their first result, once they have finished a practice.", required=False)
    concerns = many(ConcernShape, "Their difficulties that are not about one family, the most serious first.")


class TipShape(Shape):
    """A fact to practise, and how."""

    fact = text("The addition's label.")
    hint = one(HintShape, "A way to work it out.")


class ProgressDayShape(Shape):
    """A day on which the player gave answers."""

    day = day("Its date.")
    answers = whole("Answers given.")
    correct = whole("How many of them were right.")


def weeks_field() -> Any:
    return many(ProgressWeekShape, "Up to 52 weeks, oldest first, from the first with any activity.")


class PlayerProgressShape(Dated, Answered, Standing):
    """What one player knows, and has done."""

    player_id = text("The player's id.")
    fast_seconds = fast_seconds_field()
    states = one(StateCountsShape, "How many of `facts` are in each state.")
    facts = many(FactProgressShape, "The 100 facts from 1+1 to 10+10, row by row, then any other answered.")
    families = many(FamilyProgressShape, "Every family.")
    help = many(HelpNeedShape, "The families that need help, the clearest first.")
    practise_next = many(str, "Ten facts to practise, the most useful first.")
    tips = many(TipShape, "Three facts to begin with. With a gap, all are from the first family in `help`.")
    home_game = many(str, "Five facts for Memory with real cards, chosen as the tips are.")
    awards = many(AwardShape, "The awards earned by `as_of`, oldest first.")
    days = many(ProgressDayShape, "The days that have answers, oldest first, within the weeks.")
    streak_days = whole("How many days in a row have answers, up to `as_of` or the day before.")
    weeks = weeks_field()


def progress_of(player: Player, query: Json) -> Json:
    calendar = reports.calendar_of(player, query.get("as_of"))
    progress = reports.of_players(teaching.of([player.id]), calendar, [player.id])[player.id]
    practise_next = questions.practise_next(progress.mastery)
    for_home = _for_home(progress, practise_next)
    return {
        "player_id": player.id,
        **Dated.of(calendar),
        **knowledge(progress),
        "facts": [_show_fact(fact, progress) for fact in progress.states],
        "families": [
            named_family(family)
            | FamilyCellShape.of(cell)
            | {"facts": facts, "states": count_states(progress.states[fact] for fact in facts)}
            for cell, (family, facts) in zip(progress.families, GRID_FAMILIES.items(), strict=True)
        ],
        "help": [HelpNeedShape.of(need) for need in progress.needs],
        "practise_next": practise_next,
        "tips": [{"fact": fact, "hint": show_hint(fact)} for fact in for_home[:TIPS]],
        # The box has one sum card for each total.
        "home_game": questions.repeats_last(for_home, "total")[:HOME_PAIRS],
        "awards": [AwardShape.of(each) for each in awards.of_player(player) if each.earned_at < calendar.end],
        "days": [
            {"day": day, "answers": given, "correct": right}
            for _, day, given, right, _ in activity.days_of([player.id], calendar)
            if given
        ],
        "streak_days": days.run(player.id, calendar.last_day, str(calendar.zone), calendar.is_past),
        "weeks": show_weeks(activity.merged([progress.weeks], calendar)),
    }


def _for_home(progress: Progress, practise_next: list[str]) -> list[str]:
    """The facts for a parent to work on, the most useful first. With a gap, all are from the clearest."""
    facts = [fact for fact in dict.fromkeys([*practise_next, *GRID]) if fact in progress.mastery.taught]
    return [
        fact for need in progress.needs[:1] for fact in facts if fact in GRID_FAMILIES[need.family]
    ] or facts


def _show_fact(fact: str, progress: Progress) -> Json:
    mastery, tally = progress.mastery, progress.mastery.tally(fact)
    shown = {"fact": fact, "state": progress.states[fact], **Answered.of(tally)}
    if tally.times:
        shown["median_ms"] = round(median(tally.times))
    if tally.attempts:
        shown["chance"] = round(mastery.chance(fact), 2)
        shown |= {"provisional": len(tally.marks) < 2, "review_due": mastery.is_review_due(fact)}
    return shown


def knowledge(progress: Progress) -> Json:
    """The fields that a player's report shares with their row in a class's."""
    fields = {"fast_seconds": progress.mastery.teaching.fast_seconds, "states": progress.state_counts}
    return fields | Answered.of(progress) | Standing.of(progress)


def show_weeks(weeks: activity.Weeks) -> list[Json]:
    return [
        {"start": monday, **Active.of(week), "answers": week.answers, "correct": week.correct}
        for monday, week in weeks.items()
    ]


def named_family(family: str) -> Json:
    name, example = FAMILIES[family]
    return {"family": family, "name": name.said(), "example_fact": example}


class ProgressQuery(Query):
    as_of = Day(
        required=False, help_text="Report as at the end of this day. Today by default, and at the latest."
    )


reporting = partial(operation, query=ProgressQuery, reply=PlayerProgressShape, lane=HEAVY)


class MyProgress(Route, url="me/progress"):
    @reporting("getMyProgress", "Get my progress")
    def get(self, query: Json) -> Json:
        """Reports how well the caller knows each fact and family. Any player has a report.

        What they know follows from their answers alone. Games count only as activity.
        """
        return progress_of(self.player, query)


class ChildProgress(Route, url="me/children/<id:child_id>/progress"):
    @reporting("getChildProgress", "Get a child's progress")
    def get(self, child_id: str, query: Json) -> Json:
        """Reports a child's progress, as their own `/me/progress` does."""
        return progress_of(families.access_child(self.player, child_id), query)


class PupilProgress(Route, url="pupils/<id:pupil_id>/progress"):
    @reporting("getPupilProgress", "Get a pupil's progress")
    def get(self, pupil_id: str, query: Json) -> Json:
        """Reports a pupil's progress to their teachers and school admins. The pupil has `/me/progress`."""
        return progress_of(access.access_pupil(self.player, pupil_id).player, query)
