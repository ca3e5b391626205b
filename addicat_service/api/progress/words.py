"""The words of progress reports, in English and French."""

from addicat_service.api.words import Words
from games.progress.facts import fact_of
from games.progress.needs import Concern, Need

FACTS_NAMED = 3

FAMILY_NAMES = {
    "plus_one": Words("Plus one", "Plus un"),
    "plus_two": Words("Plus two", "Plus deux"),
    "doubles": Words("Doubles", "Doubles"),
    "near_doubles": Words("Near doubles", "Presque doubles"),
    "bonds_to_ten": Words("Bonds to ten", "Compléments à dix"),
    "plus_ten": Words("Plus ten", "Plus dix"),
    "bridging_ten": Words("Bridging ten", "Passage de la dizaine"),
}

STATE_NAMES = {
    "unknown": Words("Not asked yet", "Pas encore évalué"),
    "struggling": Words("Struggling", "En difficulté"),
    "learning": Words("Learning", "En cours d’acquisition"),
    "secure": Words("Secure", "Acquis"),
    "fluent": Words("Fluent", "Automatisé"),
}

COUNT = Words(
    "{wrong} of the last {attempts} answers were wrong ({facts})",
    "{wrong} erreurs sur les {attempts} dernières réponses ({facts})",
)
REASONS = {
    "family_gap": Words(
        "{count}, far more than on other facts.", "{count}, bien plus que pour les autres additions."
    ),
    "off_by_one": Words(
        "{count}, mostly by just one, which suggests a slip in counting on.",
        "{count}, le plus souvent à un près, ce qui évoque une erreur de surcomptage.",
    ),
    "often_wrong": Words("{count}.", "{count}."),
}


CONCERN_NAMES = {
    "weak_overall": Words("Weak in many families", "Fragile dans plusieurs familles"),
    "guessing": Words("Guessing", "Réponses au hasard"),
    "reversed_digits": Words("Reversed digits", "Chiffres inversés"),
}
CONCERNS = {
    "weak_overall": Words(
        "Often wrong, in many families. Begin with {facts}.",
        "Beaucoup d’erreurs, dans plusieurs familles. Commencez par : {facts}.",
    ),
    "guessing": Words(
        "Answers come fast and far off, such as {said} for {fact}, so they say little about the adding.",
        "Les réponses sont rapides et très éloignées, comme {said} pour {fact} : elles disent peu du calcul.",
    ),
    "reversed_digits": Words(
        "Adds correctly, but types the digits the wrong way round, such as {said} for {total}.",
        "Calcule juste, mais tape les chiffres à l’envers, comme {said} pour {total}.",
    ),
}

GROUP_NAMES = CONCERN_NAMES | {
    "not_placed": Words("Too few answers", "Trop peu de réponses"),
    "review": Words("Time to review", "À réviser"),
}
GROUPS = {
    "weak_overall": Words(
        "They are often wrong, in many families. A practice begins with each one's smallest facts.",
        "Ils se trompent dans plusieurs familles. Un entraînement part de leurs plus petites additions.",
    ),
    "guessing": Words(
        "They tap fast and at random. Sit with them for one practice.",
        "Ils répondent vite et au hasard. Restez près d’eux le temps d’un entraînement.",
    ),
    "reversed_digits": Words(
        "They type 31 for 13. Have them say the ten first, and then practise adding ten.",
        "Ils tapent 31 pour 13. Faites-leur dire la dizaine d’abord, puis ajouter dix.",
    ),
    "family": Words(
        "They have a gap in one family: {family}.", "Ils ont une lacune dans une famille : {family}."
    ),
    "not_placed": Words(
        "Two practices of five minutes will show what they need.",
        "Deux entraînements de cinq minutes montreront ce qu’il leur faut.",
    ),
    "review": Words(
        "Many facts that they knew have not been asked for weeks.",
        "Beaucoup d’additions qu’ils savaient n’ont pas été revues depuis des semaines.",
    ),
}
# Pupils read an assignment's title, so it never names their need.
PRACTICE_TITLE = Words("Practice", "Entraînement")


def explain_concern(concern: Concern) -> str:
    details: dict[str, object] = {"facts": ", ".join(concern.facts)}
    if example := concern.example:
        details |= {"fact": example.fact, "said": example.total, "total": fact_of(example.fact).total}
    return str(CONCERNS[concern.reason]).format(**details)


def explain(need: Need) -> str:
    facts = ", ".join(need.facts[:FACTS_NAMED]) + ("…" if len(need.facts) > FACTS_NAMED else "")
    count = str(COUNT).format(wrong=len(need.wrong), attempts=need.attempts, facts=facts)
    return str(REASONS[need.reason]).format(count=count)
