"""The shapes of progress reports."""

from typing import Any

from addicat_service.api.core.shapes import (
    Shape,
    day,
    flag,
    label_field,
    many,
    moment,
    number,
    one,
    text,
    whole,
    word,
)
from addicat_service.api.games.cards import HintShape
from addicat_service.api.progress.words import FAMILY_NAMES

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
GROUP_REASONS = CONCERNS | {
    "family": "A gap in `family`.",
    "not_placed": "Too few answers to tell.",
    "review": "Many facts are long overdue.",
}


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
    minutes = number("Time spent playing, with long pauses left out.")


class Dated(Shape):
    as_of = day("The last day that the report covers.")
    time_zone = text("The zone in which its days and weeks begin: the school's, or the player's.")


class NamedFamily(Answered):
    family = family_field()
    name = text("Its name, in the language of `Accept-Language`.")


class FactProgressShape(Answered):
    """How well a player knows one fact."""

    example = {
        "fact": "3+4",
        "state": "fluent",
        "attempts": 5,
        "correct": 4,
        "median_ms": 2100,
        "chance": 0.9,
    }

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
    minutes_played = number("For a class: their minutes, each game counted once.", required=False)


class ProgressWeekShape(Active, Played):
    """One week's activity."""

    start = day("Its Monday.")
    answers = whole("Answers given.")
    correct = whole("How many of them were right.")


class HelpNeedShape(Shape):
    """A family with which a player needs help."""

    family = family_field()
    family_name = text("Its name, in the language of `Accept-Language`.")
    reason = word("Why it is listed.", REASONS)
    detail = text("The same as a sentence for an adult, in the language of `Accept-Language`.")
    attempts = whole("How many of the family's latest answers were judged.")
    wrong = whole("How many of those were wrong.")
    facts = many(str, "The facts that were missed, the most often missed first.")
    game_ids = many(str, "The games in which the wrong answers came, newest first.")


class OfPupil(Shape):
    pupil_id = text("The pupil's id.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if they have one.", required=False)
    label = label_field()


class PupilHelpNeedShape(HelpNeedShape, OfPupil):
    """A pupil, and a family with which they need help."""


class ConcernShape(Shape):
    """A difficulty that is not about one fact family, such as guessing."""

    reason = word("What it is.", CONCERNS)
    detail = text("The same as a sentence for an adult, in the language of `Accept-Language`.")
    facts = many(str, "For `weak_overall`, the facts to begin with. Otherwise those that show it.")


class PupilConcernShape(ConcernShape, OfPupil):
    """A pupil, and a difficulty of theirs that is not about one fact family."""


class PlacementShape(Shape):
    """What a player's first finished practice of the whole grid found."""

    practice_id = text("The practice.")
    finished_at = moment("When it was finished.")
    chance = number("The share of the grid that the player would then have got right.")


class Standing(Shape):
    chance = number("Once answered: the share of the grid that they would get right.", required=False)
    placement = one(PlacementShape, "Their first result, once they have finished a practice.", required=False)
    concerns = many(ConcernShape, "Their difficulties that are not about one family, the most serious first.")


class TipShape(Shape):
    """A fact to practise, and how."""

    fact = text("The addition's label.")
    hint = one(HintShape, "A way to work it out.")


class ProgressDayShape(Shape):
    """A day on which the player gave answers."""

    answers = whole("Answers given.")
    correct = whole("How many of them were right.")

    def get_fields(self) -> dict[str, Any]:
        return {"day": day("Its date."), **super().get_fields()}


class GroupAssignmentShape(Shape):
    """A body for `POST /classes/{class_id}/assignments`."""

    practice = flag("Always true.")
    title = text("What pupils would see it called.")
    family = text("The fact family to practise.", required=False)
    games = whole("How many practices.")
    pupil_ids = many(str, "The group's pupils.")


class PupilGroupShape(Shape):
    """Pupils with the same need."""

    reason = word("Which need.", GROUP_REASONS)
    family = text("The fact family, when `reason` is `family`.", required=False)
    title = text("A short name for the need, in the language of `Accept-Language`.")
    detail = text("The need and what to do, as sentences for a teacher, in the same language.")
    pupil_ids = many(str, "The pupils' ids, in order of name.")
    assignment = one(GroupAssignmentShape, "An assignment for the group. It can be posted unchanged.")


class ClassGrowthShape(Shape):
    """A class's growth since placement, over the pupils who have finished a practice."""

    pupil_count = whole("How many pupils have finished a practice.")
    placement_chance = number("Their mean `chance` at placement.")
    chance = number("Their mean `chance` now.")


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
    tips = many(TipShape, "The first three of `practise_next`, each with a hint.")
    days = many(ProgressDayShape, "The days that have answers, oldest first, within the weeks.")
    streak_days = whole("How many days in a row have answers, up to `as_of` or the day before.")
    weeks = weeks_field()


class PupilProgressShape(Answered, Active, Standing):
    """One row of a class's report. Games, wins and minutes cover the report's weeks."""

    id = text("The pupil's id.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if they have one.", required=False)
    label = label_field()
    fast_seconds = fast_seconds_field()
    review_due_count = whole("How many of their facts are due to be asked again.")
    last_answered_at = moment("When they last gave an answer.", required=False)
    states = one(StateCountsShape, "Their facts, by state.")
    families = many(FamilyCellShape, "Every family, in the order of the report's own.")


class ClassFamilyShape(NamedFamily):
    """How well a class knows one family."""

    states = one(StateCountsShape, "The pupils, by their state in it.")


class ClassFactShape(Answered):
    """How well a class knows one fact."""

    fact = text("The addition's label.")
    states = one(StateCountsShape, "The pupils, by their state in it.")


class ClassSummaryShape(Dated, Answered, Active, Played):
    """A class as a whole. Games, wins and minutes cover the report's weeks."""

    class_id = text("The class's id.")
    name = text("Its name.")
    pupil_count = whole("How many pupils it has.")
    help_count = whole("How many of them are on the help list, or have a concern.")
    states = one(StateCountsShape, "All its pupils' facts, by state.")
    families = many(ClassFamilyShape, "Every family.")
    weeks = weeks_field()


class ClassProgressShape(ClassSummaryShape):
    """A class's pupils by families, and who needs help with what."""

    pupils = many(PupilProgressShape, "Those now in the class, by name.")
    facts = many(ClassFactShape, "The 100 facts of the grid, row by row, then any other answered.")
    help = many(PupilHelpNeedShape, "One entry for each pupil and family that needs help, by name.")
    concerns = many(PupilConcernShape, "One entry for each pupil and concern, the most serious first.")
    groups = many(PupilGroupShape, "Pupils with the same need, the most urgent first.")
    growth = one(
        ClassGrowthShape, "Growth since placement, once a pupil has finished a practice.", required=False
    )
