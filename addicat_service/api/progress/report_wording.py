"""The names and sentences with which progress reports explain themselves to adults."""

from addicat_languages import Words
from games.progress.facts import fact_of
from games.progress.needs import Concern, Need
from games.progress.reports import Progress

FACTS_NAMED = 3

# Each family's name, and a fact that shows what it is.
FAMILIES = {
    "plus_one": (Words("Plus one"), "4+1"),
    "plus_two": (Words("Plus two"), "3+2"),
    "doubles": (Words("Doubles"), "4+4"),
    "near_doubles": (Words("Near doubles"), "4+5"),
    "bonds_to_ten": (Words("Bonds to ten"), "7+3"),
    "plus_ten": (Words("Plus ten"), "10+4"),
    "bridging_ten": (Words("Bridging ten"), "8+5"),
}
FAMILY_NAMES = {family: name for family, (name, _) in FAMILIES.items()}

STATE_NAMES = {
    "unknown": Words("Not asked yet"),
    "struggling": Words("Struggling"),
    "learning": Words("Learning"),
    "secure": Words("Secure"),
    "fluent": Words("Fluent"),
}

COUNT = Words("{wrong} of the last {attempts} answers were wrong ({facts})")
REASONS = {
    "family_gap": Words("{count}, far more than on other facts."),
    "off_by_one": Words("{count}, mostly by just one, which suggests a slip in counting on."),
    "often_wrong": Words("{count}."),
}


CONCERN_NAMES = {
    "weak_overall": Words("Weak in many families"),
    "guessing": Words("Guessing"),
    "reversed_digits": Words("Reversed digits"),
}
CONCERNS = {
    "weak_overall": Words("Often wrong, in many families. Begin with {facts}."),
    "guessing": Words(
        "Answers come fast and far off, such as {said} for {fact}, so they say little about the adding."
    ),
    "reversed_digits": Words(
        "Adds correctly, but types the digits the wrong way round, such as {said} for {total}."
    ),
}

GROUP_NAMES = CONCERN_NAMES | {"not_placed": Words("Too few answers"), "review": Words("Time to review")}
GROUPS = {
    "weak_overall": Words(
        "They are often wrong, in many families. A practice begins with each one's smallest facts."
    ),
    "guessing": Words("They tap fast and at random. Sit with them for one practice."),
    "reversed_digits": Words(
        "They type 31 for 13. Have them say the ten first, and then practise adding ten."
    ),
    "family": Words("They have a gap in one family: {family}."),
    "not_placed": Words("Two practices of five minutes will show what they need."),
    "review": Words("Many facts that they knew have not been asked for weeks."),
}
# Pupils read an assignment's title, so it never names their need.
PRACTICE_TITLE = Words("Practice")


def explain_concern(concern: Concern) -> str:
    details: dict[str, object] = {"facts": ", ".join(concern.facts)}
    if example := concern.example:
        details |= {"fact": example.fact, "said": example.total, "total": fact_of(example.fact).total}
    return CONCERNS[concern.reason].said(**details)


def explain(need: Need) -> str:
    facts = ", ".join(need.facts[:FACTS_NAMED]) + ("…" if len(need.facts) > FACTS_NAMED else "")
    count = COUNT.said(wrong=len(need.wrong), attempts=need.attempts, facts=facts)
    return REASONS[need.reason].said(count=count)


def explain_all(progress: Progress) -> list[tuple[str, str, str]]:
    """Lists each concern, then each family that needs help, as its name, the reason and its facts."""
    concerns = [(CONCERN_NAMES[each.reason], explain_concern(each), each.facts) for each in progress.concerns]
    families = [(FAMILY_NAMES[need.family], explain(need), need.facts) for need in progress.needs]
    return [(str(name), why, ", ".join(facts)) for name, why, facts in (*concerns, *families)]
