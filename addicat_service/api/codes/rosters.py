"""Error codes about rosters, and the doubts that the reader of one can have."""

from addicat_languages import Words
from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "roster_no_file": Sentence(400, "Send the file as the body, or in a multipart field named file."),
    "roster_inflates": Sentence(413, "Once unzipped, a roster can hold {limit} MiB in {files} files."),
    "roster_too_long": Sentence(413, "A roster can have {limit} pupils. Split the file."),
    "roster_table_too_big": Sentence(
        413,
        "The file has too many cells. Copy the list alone to a new file, within {rows} rows and {columns} "
        "columns.",
    ),
    "roster_wrong_kind": Sentence(
        422, "This kind of file cannot be read: {kind}. Save the list as xlsx or CSV, or paste the names."
    ),
    "roster_damaged": Sentence(
        422,
        "The zip or workbook is damaged, has a password or is compressed in an unusual way. Save it again.",
    ),
    "roster_bad_encoding": Sentence(
        422, "The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8, or as xlsx."
    ),
    "roster_bad_quotes": Sentence(
        422, "On line {line}, a cell's quotation marks are not closed properly, or the cell is far too long."
    ),
    "roster_empty_zip": Sentence(422, "The zip holds no CSV file. Unzip it, and send the list itself."),
    "roster_several_lists": Sentence(422, "The file holds several lists: {names}. Choose one with sheet."),
    "roster_no_people": Sentence(
        422, "The zip has no users.csv. Send a full export, or send a delta with sync."
    ),
    "roster_no_ids": Sentence(
        422,
        "A sync needs the school system's id for each pupil, and no column of ids was found. Choose one with"
        " outside_id_column, or import without sync.",
    ),
    "roster_corrected_delta": Sentence(
        422, "A delta cannot be synced as a corrected list. Send the file itself, and answer with settle."
    ),
    "roster_bad_class": Sentence(422, "The name of the class “{name}” is too long, or has damaged accents."),
    "roster_missing_column": Sentence(422, "In the zip, {file} lacks the column {column}."),
    "roster_no_names": Sentence(
        422,
        "The list has no name column, for first names or whole names. Its columns are: {columns}. Add one,"
        " or choose it with first_name_column or full_name_column.",
    ),
    "roster_no_header": Sentence(
        422,
        "No known heading says which column holds first names (columns: {count}). Add a row such as “First"
        " name, Last name”, or give numbers in first_name_column and last_name_column.",
    ),
    "roster_repeated_column": Sentence(
        422,
        "Two columns are headed “{column}”. Rename one, or give numbers in first_name_column and "
        "last_name_column.",
    ),
    "roster_no_pupils": Sentence(
        422, "The file lists no pupils: it is empty, or all its people have another role or have left."
    ),
    "roster_no_values": Sentence(
        422,
        "The list holds only formulas that have failed or have no saved value. Open it and save it again.",
    ),
    "roster_has_errors": Sentence(422, "Nothing was imported. Rows to correct: {count}. Row {row}: {first}"),
    "roster_has_doubts": Sentence(422, "Nothing was imported. Doubts to answer or accept: {count}. {first}"),
    "former_namesake": Sentence(
        409,
        "A pupil of this name is inactive or has left this class. If this is the same child, bring them back "
        "to keep their history. Only an admin or their teacher can.",
    ),
}

# What can be wrong with one row of a file.
ROW_ERRORS = {
    "missing_name": Sentence(400, "This row has no first name."),
    "not_a_name": Sentence(400, "This is a number, a date, an address or a title, and not a name."),
    "no_saved_value": Sentence(
        400, "A formula for this name has failed or has no saved value. Type the name, or mend the workbook."
    ),
    "name_too_long": Sentence(400, "The name of a pupil or a class can have {limit} characters."),
    "garbled_name": Sentence(400, "A name holds control characters or damaged accents. Type it again."),
    "extra_cells": Sentence(
        400,
        "This row has more cells than the header. Put quotation marks round a cell that holds the separator.",
    ),
    "rounded_id": Sentence(400, "A spreadsheet has rounded this id, as in 1.2E+11. Export the list again."),
    "repeated_id": Sentence(400, "Row {other} has the same id and another name."),
    "undescribed_class": Sentence(
        400, "This pupil is enrolled in a class that the zip does not list. Send a full export."
    ),
    "in_too_many_classes": Sentence(400, "A roster can put a pupil in {limit} classes."),
    "ambiguous_pupil": Sentence(
        400, "The school already has a pupil of this name. Say whether this is the same child or a new one."
    ),
    "not_your_class": Sentence(
        400, "The name “{name}” is taken by a class that you do not teach. Use another, or ask an admin."
    ),
    "not_your_pupil": Sentence(
        400, "This id is in use outside your classes. Ask an admin to import this row."
    ),
    "class_needed": Sentence(400, "This row names no class. Choose one of yours with class_id."),
    "no_room_in_class": Sentence(400, "“{name}” is full. A class can have {limit} pupils."),
}

# What is worth a look in a preview, and stops no import.
WARNINGS = {
    "some_without_class": Sentence(
        400,
        "Only some rows name a class. If a class is written once for several pupils, as in merged cells, "
        "repeat it on each row.",
    ),
    "all_ended": Sentence(
        400,
        "All the file's end dates have passed, so it was read as it stood on its last day. Check that it is "
        "this year's export.",
    ),
    "no_roles": Sentence(
        400,
        "This file does not say who is a pupil, so staff and parents may be listed too. Send the whole "
        "zip, with roles.csv.",
    ),
}

QUERY_ERRORS = {
    "unknown_column": Sentence(400, "The file has no column with this heading or number."),
    "unknown_sheet": Sentence(400, "The file has no list of this name."),
    "possible_sheet": Sentence(400, "The `detail` is the name of a list to choose."),
    "unknown_school": Sentence(400, "The file has no pupil of this school."),
    "repeated_row": Sentence(400, "Another pupil has this row."),
    "empty_row": Sentence(400, "This row of the file is empty."),
    "invalid_settlement": Sentence(400, "This must be like 4:new,7:PUPIL_ID."),
    "unknown_doubt": Sentence(400, "No doubt has the code “{name}”."),
    "not_a_candidate": Sentence(
        400, "The pupil given for row {row} is not one of its candidates, or is given twice."
    ),
}

FIELD_ERRORS = ROW_ERRORS | WARNINGS | QUERY_ERRORS


DOUBTS = {
    "encoding": Words(
        "“{text}” seems to have damaged accents. Choose the file's encoding, or save it as CSV UTF-8."
    ),
    "other_sheets": Words(
        "The sheet “{sheet}” was read, but there are names on “{others}” too. Choose the sheet of the pupils."
    ),
    "hidden_rows": Words(
        "These rows are hidden in the spreadsheet, perhaps by a filter: “{text}”. Keep them or skip them."
    ),
    "several_schools": Words("The file is for several schools: “{text}”. Choose yours."),
    "only_changes": Words(
        "This is a delta export. It removes people, or enrols people whom it does not list, and only a sync "
        "does that."
    ),
    "many_leavers": Words(
        "This would take {count} of {total} pupils out of their classes. Check that the file is whole."
    ),
    "many_teachers": Words(
        "This would take their teachers from {count} of {total} classes, and renew their cards. Check that "
        "the file is whole."
    ),
    "cut_off": Words("The file stops in the middle of a row. Check that it is whole."),
    "unknown_records": Words(
        "Some enrolments ({count}) are of a pupil or a class that neither this file nor an earlier sync has "
        "listed, and were left out. Send a full export."
    ),
    "names_across": Words(
        "The names run across row {row}, where a list has them down a column: “{text}”. Each column was "
        "read as a row."
    ),
    "several_on_a_line": Words("Each name between commas was read as a pupil, as in “{text}”."),
    "comma_in_name": Words(
        "A comma inside the name seems to have cut it into two cells, which were joined again: “{text}”."
    ),
    "name_order": Words("The last names seem to come first, as in “{text}”. Check which is which."),
    "unused_classes": Words(
        "The column “{column}” seems to hold classes, and was not used for them: “{text}”."
    ),
    "unused_names": Words(
        "The column “{column}” holds names too, and was not used: “{text}”. Check which are the pupils'."
    ),
    "another_table": Words(
        "Another table seems to start at “{text}”. The rows below it were read as pupils too."
    ),
    "perhaps_not_a_name": Words(
        "“{text}” is unlike the other rows. It may be a title, a group or a note, and not a pupil's name."
    ),
    "perhaps_adult": Words("“{text}” suggests an adult, and not a pupil."),
    "perhaps_left": Words("“{text}” suggests a pupil who has left."),
    "unknown_role": Words("“{text}” was read as a pupil, though the role “{role}” does not say so."),
    "left_out": Words("“{text}” was left out, as it does not seem to be a pupil."),
    "note_in_name": Words("In “{text}”, “{note}” was taken for a note and left out of the name."),
    "odd_name": Words("“{text}” holds something that the other names do not."),
    "perhaps_repeated": Words(
        "“{text}” is on several rows, and was read as several children. It may be one child listed twice."
    ),
    "read_as_one": Words(
        "“{text}” seems to be one child listed twice, once for each guardian, and was read as one."
    ),
    "no_class": Words("These rows name no class, though the others do."),
    "class_is_a_date": Words(
        "The class “{text}” looks like a date or a time. A spreadsheet does that to names such as 3-4."
    ),
    "odd_class": Words("“{text}” may not be a class of its own."),
    "formula_error": Words(
        "In the column “{column}”, a formula has failed or has no saved value. It was read as empty."
    ),
    "reused_id": Words(
        "“{text}” has the id of a pupil with another name, and was read as a different child."
    ),
    "similar_pupil": Words(
        "The class has “{text}”, who is not on this list. This row may be the same child."
    ),
    "colleagues_namesake": Words(
        "Another teacher has a pupil called “{text}”. If this is the same child, ask an admin to import the"
        " list, to keep their history."
    ),
    "inactive_namesake": Words(
        "The school has an inactive pupil called “{text}”. If this is the same child, say so to keep their"
        " history. Only an admin or their last teacher can."
    ),
    "no_roles": WARNINGS["no_roles"],
}
