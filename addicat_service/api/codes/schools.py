"""Error codes about schools, classes, lessons and progress."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "wrong_pictures": Sentence(401, "Those are not your pictures. Try again."),
    "admin_required": Sentence(403, "Only an admin of the school can do this."),
    "pupil_locked": Sentence(403, "Too many tries. Ask your teacher, or use your card."),
    "too_many_home_links": Sentence(409, "An account or a pupil can have {limit} links. End one first."),
    "too_many_keys": Sentence(409, "A school can have {limit} keys. End one first."),
    "last_admin": Sentence(409, "A school needs an admin. Make someone else one first, or erase the school."),
    "class_archived": Sentence(409, "This class is archived. Restore it first."),
    "class_name_taken": Sentence(409, "The school already has a live class with this name."),
    "class_full": Sentence(409, "A class can have {limit} pupils."),
    "too_many_schools": Sentence(409, "You can be on the staff of {limit} schools."),
    "too_many_staff_invitations": Sentence(
        409, "A school can have {limit} unused invitations. Revoke one first."
    ),
    "too_many_classes": Sentence(409, "A school can have {limit} classes."),
    "too_many_pupils": Sentence(409, "A school can have {limit} pupils."),
    "class_closed": Sentence(
        429, "Pictures are closed for this class. Ask your teacher, use your card, or wait {retry_after}."
    ),
    "too_many_assignments": Sentence(409, "A class can have {limit} assignments."),
    "card_not_shown": Sentence(422, "That card was not shown at that moment."),
    "not_your_practice": Sentence(403, "Only its own player can answer a practice."),
    "not_asked": Sentence(409, "That question is not being asked."),
    "nothing_missed": Sentence(409, "You missed no sum in that game."),
    "too_many_practices": Sentence(
        409, "You can start {limit} practices a day. Finish one that you started."
    ),
    "too_many_answers": Sentence(
        429, "A player can send {limit} offline answers a day. None was stored: send them in {retry_after}."
    ),
}

FIELD_ERRORS = {
    "invalid_time_zone": Sentence(400, "This must be a time zone such as Europe/Paris."),
    "pupils_moved_on": Sentence(
        400, "Some of these pupils have gone on to a colleague's class. Only an admin can bring them back."
    ),
    "card_or_pictures": Sentence(400, "Give either card_secret, or class_code, pupil_id and pictures."),
    "one_source_of_cards": Sentence(400, "Give only one of deck_id, family and adaptive."),
    "not_together": Sentence(400, "This cannot be given with {other}."),
    "set_by_assignment": Sentence(400, "The assignment sets this otherwise. Leave it out."),
    "other_assignment": Sentence(400, "This assignment is of kind {kind}, and cannot be played here."),
    "not_assigned": Sentence(400, "The assignment is not set for this pupil."),
    "seated_twice": Sentence(400, "This pupil already has a seat."),
    "nobody_to_seat": Sentence(400, "There is no pupil to seat."),
    "invalid_answer_id": Sentence(400, "Use only letters, digits, _ and -."),
    "invalid_moment": Sentence(400, "Write a time with its offset, as 2026-03-02T09:15:00Z."),
    "not_an_addition": Sentence(400, "This must be an addition, such as 3+4."),
}
