"""Error codes about assignments, and about seating a class."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "too_many_assignments": Sentence(
        409, "A class can have {limit} assignments.", "Une classe peut avoir {limit} devoirs."
    ),
}

FIELD_ERRORS = {
    "one_source_of_cards": Sentence(
        400,
        "Give only one of deck_id, family and adaptive.",
        "Ne donnez qu’un champ parmi deck_id, family et adaptive.",
    ),
    "not_together": Sentence(
        400, "This cannot be given with {other}.", "Ce champ ne peut pas être donné avec {other}."
    ),
    "set_by_assignment": Sentence(
        400,
        "The assignment sets this otherwise. Leave it out.",
        "Le devoir en décide autrement. Omettez ce champ.",
    ),
    "other_assignment": Sentence(
        400,
        "This assignment is of kind {kind}, and cannot be played here.",
        "Ce devoir est de type {kind} et ne peut pas être joué ici.",
    ),
    "not_assigned": Sentence(
        400, "The assignment is not set for this pupil.", "Ce devoir n’est pas donné à cet élève."
    ),
    "seated_twice": Sentence(400, "This pupil already has a seat.", "Cet élève a déjà une place."),
    "nobody_to_seat": Sentence(400, "There is no pupil to seat.", "Il n’y a aucun élève à placer."),
}
