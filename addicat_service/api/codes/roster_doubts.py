"""What the reader of a roster can be unsure of. Each stops an import until it is answered or accepted."""

from addicat_service.api.codes.rosters import WARNINGS
from addicat_service.api.codes.sentence import Sentence

DOUBTS = {
    "encoding": Sentence(
        200,
        "“{text}” seems to have damaged accents. Choose the file's encoding, or save it as CSV UTF-8.",
    ),
    "other_sheets": Sentence(
        200,
        "The sheet “{sheet}” was read, but there are names on “{others}” too. Choose the sheet of the "
        "pupils.",
    ),
    "hidden_rows": Sentence(
        200,
        "These rows are hidden in the spreadsheet, perhaps by a filter: “{text}”. Keep them or skip them.",
    ),
    "several_schools": Sentence(200, "The file is for several schools: “{text}”. Choose yours."),
    "only_changes": Sentence(
        200,
        "This is a delta export. It removes people, or enrols people whom it does not list, and an import "
        "does neither. Send a full export, and remove leavers by hand.",
    ),
    "names_across": Sentence(
        200,
        "The names run across row {row}, where a list has them down a column: “{text}”. Each column was "
        "read as a row.",
    ),
    "several_on_a_line": Sentence(200, "Each name between commas was read as a pupil, as in “{text}”."),
    "comma_in_name": Sentence(
        200, "A comma inside the name seems to have cut it into two cells, which were joined again: “{text}”."
    ),
    "name_order": Sentence(200, "The last names seem to come first, as in “{text}”. Check which is which."),
    "unused_classes": Sentence(
        200, "The column “{column}” seems to hold classes, and was not used for them: “{text}”."
    ),
    "unused_names": Sentence(
        200, "The column “{column}” holds names too, and was not used: “{text}”. Check which are the pupils'."
    ),
    "another_table": Sentence(
        200, "Another table seems to start at “{text}”. The rows below it were read as pupils too."
    ),
    "perhaps_not_a_name": Sentence(
        200,
        "“{text}” is unlike the other rows. It may be a title, a group or a note, and not a pupil's name.",
    ),
    "perhaps_adult": Sentence(200, "“{text}” suggests an adult, and not a pupil."),
    "perhaps_left": Sentence(200, "“{text}” suggests a pupil who has left."),
    "unknown_role": Sentence(200, "“{text}” was read as a pupil, though the role “{role}” does not say so."),
    "left_out": Sentence(200, "“{text}” was left out, as it does not seem to be a pupil."),
    "note_in_name": Sentence(200, "In “{text}”, “{note}” was taken for a note and left out of the name."),
    "odd_name": Sentence(200, "“{text}” holds something that the other names do not."),
    "perhaps_repeated": Sentence(
        200,
        "“{text}” is on several rows, and was read as several children. It may be one child listed twice.",
    ),
    "read_as_one": Sentence(
        200, "“{text}” seems to be one child listed twice, once for each guardian, and was read as one."
    ),
    "no_class": Sentence(200, "These rows name no class, though the others do."),
    "class_is_a_date": Sentence(
        200, "The class “{text}” looks like a date or a time. A spreadsheet does that to names such as 3-4."
    ),
    "odd_class": Sentence(200, "“{text}” may not be a class of its own."),
    "formula_error": Sentence(
        200, "In the column “{column}”, a formula has failed or has no saved value. It was read as empty."
    ),
    "reused_id": Sentence(
        200, "“{text}” has the id of a pupil with another name, and was read as a different child."
    ),
    "similar_pupil": Sentence(
        200, "The class has “{text}”, who is not on this list. This row may be the same child."
    ),
    "inactive_namesake": Sentence(
        200,
        "The school has an inactive pupil called “{text}”. If this is the same child, say so to keep their"
        " history. Only an admin or their last teacher can.",
    ),
    "no_roles": WARNINGS["no_roles"],
}
