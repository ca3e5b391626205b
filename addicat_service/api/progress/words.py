"""The words of progress reports, in English and French."""

from addicat_service.api.words import Words
from games.progress.needs import Need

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


def explain(need: Need) -> str:
    facts = ", ".join(need.facts[:FACTS_NAMED]) + ("…" if len(need.facts) > FACTS_NAMED else "")
    count = str(COUNT).format(wrong=len(need.wrong), attempts=need.attempts, facts=facts)
    return str(REASONS[need.reason]).format(count=count)
