"""What the reader of a roster can be unsure of. None of it stops an import."""

from addicat_service.api.codes.rosters import WARNINGS
from addicat_service.api.codes.sentence import Sentence

_SENTENCES = {
    "encoding": (
        "The file's encoding is not UTF-8, so its accents were guessed, as in “{text}”. Check them, or "
        "choose the encoding.",
        "L’encodage du fichier n’est pas UTF-8 : ses accents ont été devinés, comme dans « {text} ». "
        "Vérifiez-les, ou choisissez l’encodage.",
    ),
    "other_sheets": (
        "The sheet “{sheet}” was read, but there are names on “{others}” too. Choose the sheet of the "
        "pupils.",
        "La feuille « {sheet} » a été lue, mais « {others} » contient aussi des noms. Choisissez la "
        "feuille des élèves.",
    ),
    "hidden_rows": (
        "These rows are hidden in the spreadsheet, perhaps by a filter: “{text}”. Keep them or skip them.",
        "Ces lignes sont masquées dans le tableur, peut-être par un filtre : « {text} ». Gardez-les ou "
        "écartez-les.",
    ),
    "several_schools": (
        "The file is for several schools: “{text}”. Choose yours.",
        "Le fichier concerne plusieurs écoles : « {text} ». Choisissez la vôtre.",
    ),
    "only_changes": (
        "This is a delta export. It removes people, or enrols people whom it does not list, and an import "
        "does neither. Send a full export, and remove leavers by hand.",
        "Cet export est un delta. Il retire des personnes, ou en inscrit qu’il ne liste pas, ce qu’un "
        "import ne fait pas. Envoyez un export complet, et retirez les départs à la main.",
    ),
    "names_across": (
        "The names run across row {row}, where a list has them down a column: “{text}”. Each column was "
        "read as a row.",
        "Les noms sont sur la ligne {row}, et non dans une colonne : « {text} ». Chaque colonne a été lue "
        "comme une ligne.",
    ),
    "several_on_a_line": (
        "Each name between commas was read as a pupil, as in “{text}”.",
        "Chaque nom entre virgules a été lu comme un élève, comme dans « {text} ».",
    ),
    "comma_in_name": (
        "A comma inside the name seems to have cut it into two cells, which were joined again: “{text}”.",
        "Une virgule dans le nom semble l’avoir coupé en deux cellules, qui ont été réunies : « {text} ».",
    ),
    "name_order": (
        "The last names seem to come first, as in “{text}”. Check which is which.",
        "Les noms semblent précéder les prénoms, comme dans « {text} ». Vérifiez leur ordre.",
    ),
    "unused_classes": (
        "The column “{column}” seems to hold classes, and was not used for them: “{text}”.",
        "La colonne « {column} » semble contenir des classes, et n’a pas servi à cela : « {text} ».",
    ),
    "unused_names": (
        "The column “{column}” holds names too, and was not used: “{text}”. Check which are the pupils'.",
        "La colonne « {column} » contient aussi des noms, et n’a pas été lue : « {text} ». Vérifiez "
        "lesquels sont ceux des élèves.",
    ),
    "another_table": (
        "Another table seems to start at “{text}”. The rows below it were read as pupils too.",
        "Un autre tableau semble commencer à « {text} ». Les lignes suivantes ont aussi été lues comme des"
        " élèves.",
    ),
    "perhaps_not_a_name": (
        "“{text}” is unlike the other rows. It may be a title, a group or a note, and not a pupil's name.",
        "« {text} » ne ressemble pas aux autres lignes. C’est peut-être un titre, un groupe ou une note, "
        "et non un élève.",
    ),
    "perhaps_adult": (
        "“{text}” suggests an adult, and not a pupil.",
        "« {text} » fait penser à un adulte, et non à un élève.",
    ),
    "perhaps_left": (
        "“{text}” suggests a pupil who has left.",
        "« {text} » fait penser à un élève qui est parti.",
    ),
    "unknown_role": (
        "“{text}” was read as a pupil, though the role “{role}” does not say so.",
        "« {text} » a été lu comme un élève, bien que le rôle « {role} » ne le dise pas.",
    ),
    "left_out": (
        "“{text}” was left out, as it does not seem to be a pupil.",
        "« {text} » a été écarté, car cela ne semble pas être un élève.",
    ),
    "note_in_name": (
        "In “{text}”, “{note}” was taken for a note and left out of the name.",
        "Dans « {text} », « {note} » a été pris pour une note et retiré du nom.",
    ),
    "odd_name": (
        "“{text}” holds something that the other names do not.",
        "« {text} » contient quelque chose que les autres noms n’ont pas.",
    ),
    "perhaps_repeated": (
        "“{text}” is on several rows, and was read as several children. It may be one child listed twice.",
        "« {text} » figure sur plusieurs lignes, lues comme plusieurs enfants. C’est peut-être le même.",
    ),
    "read_as_one": (
        "“{text}” seems to be one child listed twice, once for each guardian, and was read as one.",
        "« {text} » semble figurer une fois par responsable, et a été lu comme un seul enfant.",
    ),
    "no_class": (
        "These rows name no class, though the others do.",
        "Ces lignes n’indiquent aucune classe, contrairement aux autres.",
    ),
    "class_is_a_date": (
        "The class “{text}” looks like a date or a time. A spreadsheet does that to names such as 3-4.",
        "La classe « {text} » ressemble à une date ou à une heure. Un tableur fait cela aux noms comme 3-4.",
    ),
    "odd_class": (
        "“{text}” may not be a class of its own.",
        "« {text} » n’est peut-être pas une classe à part entière.",
    ),
    "similar_pupil": (
        "The class has “{text}”, who is not on this list. This row may be the same child.",
        "La classe compte « {text} », qui n’est pas sur cette liste. C’est peut-être le même enfant.",
    ),
    "inactive_namesake": (
        "The school has an inactive pupil called “{text}”. If this is the same child, say so to keep their"
        " history. Only an admin or their last teacher can.",
        "L’école a un élève inactif nommé « {text} ». Si c’est le même enfant, indiquez-le pour garder son"
        " historique. Seuls un administrateur et son dernier enseignant le peuvent.",
    ),
}
DOUBTS = {code: Sentence(200, *both) for code, both in _SENTENCES.items()} | {
    "no_roles": WARNINGS["no_roles"]
}
