"""Error codes about rosters."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "roster_no_file": Sentence(
        400,
        "Send the file as the body, or in a multipart field named file.",
        "Envoyez le fichier comme corps de la requête, ou dans un champ multipart nommé file.",
    ),
    "roster_inflates": Sentence(
        413,
        "Once unzipped, a roster can hold {limit} MiB in {files} files.",
        "Une fois décompressée, une liste peut contenir {limit} Mio en {files} fichiers.",
    ),
    "roster_too_long": Sentence(
        413,
        "A roster can have {limit} pupils. Split the file.",
        "Une liste peut compter {limit} élèves. Scindez le fichier.",
    ),
    "roster_table_too_big": Sentence(
        413,
        "The file has too many cells. Copy the list alone to a new file, within {rows} rows and {columns} "
        "columns.",
        "Le fichier a trop de cellules. Copiez la liste seule dans un nouveau fichier, en {rows} lignes et"
        " {columns} colonnes au plus.",
    ),
    "roster_wrong_kind": Sentence(
        422,
        "This kind of file cannot be read: {kind}. Save the list as xlsx or CSV, or paste the names.",
        "Ce type de fichier est illisible ici : {kind}. Enregistrez la liste en xlsx ou en CSV, ou collez "
        "les noms.",
    ),
    "roster_damaged": Sentence(
        422,
        "The zip or workbook is damaged, has a password or is compressed in an unusual way. Save it again.",
        "Le zip ou le classeur est abîmé, protégé par un mot de passe ou compressé de façon inhabituelle. "
        "Enregistrez-le de nouveau.",
    ),
    "roster_bad_encoding": Sentence(
        422,
        "The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8, or as xlsx.",
        "Le fichier n’est pas du texte en UTF-8, UTF-16 ou Windows-1252. Enregistrez-le en CSV UTF-8 ou en"
        " xlsx.",
    ),
    "roster_bad_quotes": Sentence(
        422,
        "On line {line}, a cell's quotation marks are not closed properly, or the cell is far too long.",
        "À la ligne {line}, les guillemets d’une cellule sont mal fermés, ou la cellule est bien trop "
        "longue.",
    ),
    "roster_empty_zip": Sentence(
        422,
        "The zip holds no CSV file. Unzip it, and send the list itself.",
        "Le zip ne contient aucun fichier CSV. Décompressez-le et envoyez la liste elle-même.",
    ),
    "roster_several_lists": Sentence(
        422,
        "The file holds several lists: {names}. Choose one with sheet.",
        "Le fichier contient plusieurs listes : {names}. Choisissez-en une avec sheet.",
    ),
    "roster_no_people": Sentence(
        422,
        "The zip has no users.csv, so it holds only changes to other records. Send a full export.",
        "Le zip n’a pas de users.csv : il ne contient que des modifications. Envoyez un export complet.",
    ),
    "roster_missing_column": Sentence(
        422,
        "In the zip, {file} lacks the column {column}.",
        "Dans le zip, il manque à {file} la colonne {column}.",
    ),
    "roster_no_names": Sentence(
        422,
        "The list has no name column, for first names or whole names. Its columns are: {columns}. Add one,"
        " or choose it with first_name_column or full_name_column.",
        "La liste n’a pas de colonne de prénoms ni de noms complets. Ses colonnes sont : {columns}. "
        "Ajoutez-en une, ou désignez-la avec first_name_column ou full_name_column.",
    ),
    "roster_no_header": Sentence(
        422,
        "No known heading says which column holds first names (columns: {count}). Add a row such as “First"
        " name, Last name”, or give numbers in first_name_column and last_name_column.",
        "Aucun en-tête connu n’indique la colonne des prénoms (colonnes : {count}). Ajoutez une ligne "
        "comme « Prénom, Nom », ou donnez des numéros dans first_name_column et last_name_column.",
    ),
    "roster_repeated_column": Sentence(
        422,
        "Two columns are headed “{column}”. Rename one, or give numbers in first_name_column and "
        "last_name_column.",
        "Deux colonnes s’intitulent « {column} ». Renommez-en une, ou donnez des numéros dans "
        "first_name_column et last_name_column.",
    ),
    "roster_no_pupils": Sentence(
        422,
        "The file lists no pupils: it is empty, or all its people have another role or have left.",
        "Le fichier ne contient aucun élève : il est vide, ou toutes ses personnes ont un autre rôle ou "
        "sont parties.",
    ),
    "roster_has_errors": Sentence(
        422,
        "Nothing was imported. Rows to correct: {count}. Row {row}: {first}",
        "Rien n’a été importé. Lignes à corriger : {count}. Ligne {row} : {first}",
    ),
}

# What can be wrong with one row of a file.
ROW_ERRORS = {
    "missing_name": Sentence(400, "This row has no first name.", "Cette ligne n’a pas de prénom."),
    "not_a_name": Sentence(
        400,
        "This is a number, a date, an address or a title, and not a name.",
        "C’est un nombre, une date, une adresse ou un titre, et non un nom.",
    ),
    "name_too_long": Sentence(
        400,
        "The name of a pupil or a class can have {limit} characters.",
        "Le nom d’un élève ou d’une classe peut avoir {limit} caractères.",
    ),
    "garbled_name": Sentence(
        400,
        "A name holds control characters or damaged accents. Type it again.",
        "Un nom contient des caractères de contrôle ou des accents abîmés. Saisissez-le de nouveau.",
    ),
    "extra_cells": Sentence(
        400,
        "This row has more cells than the header. Put quotation marks round a cell that holds the separator.",
        "Cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets une cellule qui contient le"
        " séparateur.",
    ),
    "rounded_id": Sentence(
        400,
        "A spreadsheet has rounded this id, as in 1.2E+11. Export the list again.",
        "Un tableur a arrondi cet identifiant, comme dans 1,2E+11. Exportez de nouveau la liste.",
    ),
    "repeated_id": Sentence(
        400,
        "Row {other} has the same id and another name.",
        "La ligne {other} a le même identifiant et un autre nom.",
    ),
    "undescribed_class": Sentence(
        400,
        "This pupil is enrolled in a class that the zip does not list. Send a full export.",
        "Cet élève est inscrit dans une classe absente du zip. Envoyez un export complet.",
    ),
    "in_too_many_classes": Sentence(
        400,
        "A roster can put a pupil in {limit} classes.",
        "Une liste peut inscrire un élève dans {limit} classes.",
    ),
    "ambiguous_pupil": Sentence(
        400,
        "The school already has a pupil of this name. Say whether this is the same child or a new one.",
        "L’école a déjà un élève de ce nom. Indiquez s’il s’agit du même enfant ou d’un nouveau.",
    ),
    "not_your_class": Sentence(
        400,
        "The name “{name}” is taken by a class that you do not teach. Use another, or ask an admin.",
        "Le nom « {name} » est pris par une classe où vous n’enseignez pas. Prenez-en un autre, ou voyez "
        "un administrateur.",
    ),
    "not_your_pupil": Sentence(
        400,
        "This id is in use outside your classes. Ask an admin to import this row.",
        "Cet identifiant est utilisé hors de vos classes. Demandez à un administrateur d’importer cette "
        "ligne.",
    ),
    "class_needed": Sentence(
        400,
        "This row names no class. Choose one of yours with class_id.",
        "Cette ligne n’indique aucune classe. Choisissez l’une des vôtres avec class_id.",
    ),
    "no_room_in_class": Sentence(
        400,
        "“{name}” is full. A class can have {limit} pupils.",
        "« {name} » est complète. Une classe peut avoir {limit} élèves.",
    ),
}

# What is worth a look in a preview, and stops no import.
WARNINGS = {
    "some_without_class": Sentence(
        400,
        "Only some rows name a class. If a class is written once for several pupils, as in merged cells, "
        "repeat it on each row.",
        "Seules certaines lignes indiquent une classe. Si elle est écrite une fois pour plusieurs élèves, "
        "comme dans des cellules fusionnées, répétez-la sur chaque ligne.",
    ),
    "all_ended": Sentence(
        400,
        "All the file's end dates have passed, so it was read as it stood on its last day. Check that it is "
        "this year's export.",
        "Toutes les dates de fin du fichier sont passées : il a été lu tel qu’il était à son dernier jour. "
        "Vérifiez que c’est l’export de cette année.",
    ),
    "no_roles": Sentence(
        400,
        "This file does not say who is a pupil, so staff and parents may be listed too. Send the whole "
        "zip, with roles.csv.",
        "Ce fichier ne dit pas qui est élève : le personnel et les parents peuvent y figurer. Envoyez le "
        "zip entier, avec roles.csv.",
    ),
}

QUERY_ERRORS = {
    "unknown_column": Sentence(
        400,
        "The file has no column with this heading or number.",
        "Le fichier n’a aucune colonne avec cet en-tête ou ce numéro.",
    ),
    "unknown_sheet": Sentence(
        400, "The file has no list of this name.", "Le fichier n’a aucune liste de ce nom."
    ),
    "possible_sheet": Sentence(
        400, "The `detail` is the name of a list to choose.", "Le champ `detail` nomme une liste à choisir."
    ),
    "unknown_school": Sentence(
        400, "The file has no pupil of this school.", "Le fichier n’a aucun élève de cette école."
    ),
    "repeated_row": Sentence(400, "Another pupil has this row.", "Un autre élève a ce numéro de ligne."),
    "empty_row": Sentence(400, "This row of the file is empty.", "Cette ligne du fichier est vide."),
    "invalid_settlement": Sentence(
        400, "This must be like 4:new,7:PUPIL_ID.", "Ce doit être de la forme 4:new,7:ID_ÉLÈVE."
    ),
    "not_a_candidate": Sentence(
        400,
        "The pupil given for row {row} is not one of its candidates, or is given twice.",
        "L’élève indiqué pour la ligne {row} n’est pas parmi ses candidats, ou est indiqué deux fois.",
    ),
}

FIELD_ERRORS = ROW_ERRORS | WARNINGS | QUERY_ERRORS
