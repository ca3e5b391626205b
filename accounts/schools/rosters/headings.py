"""The headings that school systems and teachers give their columns, mainly in English and French."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from accounts.schools.names import name_key
from accounts.schools.rosters import words
from accounts.schools.rosters.words import listed

SEARCHED_ROWS = 40
LONGEST_HEADING = 80
LAST_FIRST = "nomprenom nomprenoms nometprenom nometprenoms nomsetprenoms lastfirst lastnamefirstname"
LAST_FIRST += " surnameforename surnamefirstname"
LAST_FIRST += " namelastfirst namelastnamefirstname namesurnameforename namesurnamefirstname"
CLASS_LISTS = "enrolledin learnerenrollment classes classnames groups groupes"
# These may only count the rows, or hold something else.
VAGUE_IDS = "studentnumber pupilnumber numeroeleve identifier identifiant id"
VAGUE_ROLES = "type profile profil category categorie position post poste sysrole"
# For each field, its headings without case, accents or spaces. Where a file has several, the earliest wins.
HEADINGS = {
    "first_name": """firstname firstnames givenname givennames forename forenames prenom prenoms prenom1
        premierprenom 1erprenom first fname given christianname legalfirstname legalforename
        preferredfirstname preferredforename preferredname prenomdusage prenomusuel vorname voornaam""",
    "last_name": """lastname surname familyname nomdefamille nomfamille nomdenaissance nompatronymique last
        lname legallastname legalsurname preferredlastname preferredsurname lastinitial nachname
        familienname achternaam apellido apellidos cognome""",
    "usage_name": "nomdusage nomusage nomusuel",
    "full_name": f"""fullname nomcomplet {LAST_FIRST} prenomnom prenometnom firstlast firstnamelastname
        firstandlastname name names nom noms displayname student students pupil pupils learner learners
        child children eleve eleves enfant enfants naam nombre nome""",
    "class_name": f"""libelleclasse classname nomdelaclasse nomdeclasse nomclasse class classe {CLASS_LISTS}
        homeroom homeroomname classroom reggroup registrationgroup registrationform regform reg tutorgroup
        form formgroup rollclass homegroup division sectionname section group groupname groupe
        klasse klassen klas clase""",
    "outside_id": f"""sourcedid sisid ine upn uuid externalid outsideid personid studentid pupilid learnerid
        sisuserid identifiantnational numeroine identifianteleve ideleve admissionnumber admissionno adno
        localid matricule {VAGUE_IDS}""",
    "role": f"role roles usertype userrole accounttype typedutilisateur fonction {VAGUE_ROLES}",
    "status": "status statut enrollmentstatus enrolmentstatus",
    "enabled": "enableduser enabled active actif",
    "end_date": """enddate leavingdate dateofleaving leavedate dateleft exitdate withdrawaldate datedesortie
        datesortie datederadiation dateradiation""",
    "school": """school schoolname ecole nomdelecole etablissement orgsourcedids primaryorgsourcedid
        schoolsisid schoolid schooldfenumber schoolcode schoolnumber locationid urn uai rne campus""",
    # Never read, but they show that a row is a header.
    "other": """username login email emailaddress mail courriel password motdepasse dob dateofbirth birthdate
        datedenaissance datenaissance neele gender sex sexe grade yeargroup niveau age address adresse phone
        telephone middlename teacher sectionsisid usersourcedid classsourcedid""",
}
# Alone in a row, these are more likely a child.
ALSO_NAMES = {"reg", "ine", "given", "last", "child", "form", "urn", "uai"}
FIELDS = {word: (field, rank) for field, known in HEADINGS.items() for rank, word in enumerate(known.split())}
WHOSE = re.compile(
    "^(student|pupil|child|learner|eleve)s?|(del|des|de|ofthe|of)?(eleve|enfant|student|pupil|child)s?$"
)
NAME_FIELDS = {"first_name", "last_name", "usage_name", "full_name"}
PUPIL, OTHER = "pupil", "other"
# The words of headings that are not known whole.
FIRST = listed("first given forename forenames firstname prenom prenoms christian")
LAST = listed("last surname surnames family famille lastname")
NAME = {"name", "names", "nom", "noms"}
PADDING = listed(
    """legal official officiel preferred chosen full complet of the de du des l s d and et what is your
    votre please enter or"""
)
CLASSES = listed("class classes classe homeroom division div cohort registration reg section sections klasse")
GROUPS = listed("group groups groupe grp room set course courses cours form tutor")
GROUPS |= {"structure", "stream", "salle"}
YEARS = listed("year yr yeargroup niveau grade grades")
CLASS_TEACHERS = listed("teacher enseignant enseignante professeur maitresse")
# Cells that answer a question, and name nobody.
FLAGS = listed(
    """m f g b male female boy girl boys girls masculin feminin fille garcon filles garcons y n yes no oui
    non x true false vrai faux"""
)
LATE = 1000


class Meaning(NamedTuple):
    """What a heading says of its column: the field, whose it is, and its rank among rival columns.

    `field` is empty if unknown. `whose` is PUPIL or OTHER if the heading says. The lowest `rank` wins.
    """

    field: str = ""
    whose: str = ""
    rank: int = LATE


def meaning(heading: str) -> Meaning:
    """Works out what a heading means, from the whole of it if that is known, and otherwise by its words."""
    said = set(_words(heading)) if len(heading) <= LONGEST_HEADING else set()
    whose = OTHER if said & words.OTHER_PEOPLE else PUPIL if said & words.PUPILS else ""
    if word := word_for(heading) or word_for(re.sub(r"(?<!\d)1$", "", heading)):
        return Meaning(FIELDS[word][0], whose, FIELDS[word][1]) if whose != OTHER else Meaning(OTHER, OTHER)
    if whose == OTHER:
        is_child = _words(heading)[-1] in ("of", "de")  # As in "Parent of".
        return Meaning("full_name", PUPIL) if is_child else Meaning(OTHER, OTHER)
    if (telling := said - PADDING) and telling <= FIRST | LAST | NAME | words.PUPILS:
        has_last = telling & LAST or telling & {"nom", "noms"}
        if telling & FIRST:
            return Meaning("full_name" if has_last else "first_name", whose)
        return Meaning("last_name" if telling & LAST and "and" not in said else "full_name", whose)
    if said & words.DETAILS:
        return Meaning(OTHER, whose)
    if (
        len(said) < 4
        and said & (NAME | {"surname", "forename", "prenom"})
        and bool(said & FIRST) != bool(said & LAST)
    ):
        return Meaning("first_name" if said & FIRST else "last_name", whose, LATE + 1)
    if said & CLASSES:
        return Meaning("class_name", whose, LATE + bool(said & {"id", "code", "identifiant", "number"}))
    return Meaning("", whose)


def puts_last_first(heading: str) -> bool:
    parts = [word in FIRST for word in _words(heading) if word in FIRST | LAST | {"nom", "noms"}]
    return word_for(heading) in LAST_FIRST.split() or (len(set(parts)) == 2 and not parts[0])


def are_flags(text: str) -> bool:
    """Whether its words only answer a question, as "F" and "yes" do."""
    return set(words.of(text)) <= FLAGS


def is_titled(name: str) -> bool:
    """Whether a name opens with an adult's title, as "Mrs Hill" and "M. Roux" do."""
    first, space, _ = name.partition(" ")
    return bool(space) and (first == "M." or name_key(first).rstrip(".") in words.TITLES)


def _words(heading: str) -> list[str]:
    return [word for word in words.of_camel_case(heading) if not word.isdigit()]


def squash(text: str) -> str:
    """Folds a heading for comparison, dropping case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", name_key(text.replace("&", "et")))


def word_for(heading: str) -> str | None:
    """The known heading that this one comes to, with its notes in brackets or without."""
    if len(heading) > LONGEST_HEADING:
        return None
    # Kolibri translates its headings, and keeps a code after each.
    code = re.search(r"\(([A-Z_]{4,})\)$", heading)
    for form in (heading, code[1] if code else "", re.sub(r"\(.*?\)|\[.*?\]", "", heading)):
        word = squash(form)
        for candidate in (word, WHOSE.sub("", word)):
            if candidate in FIELDS:
                return candidate
    return None


def score(cells: Iterable[str]) -> int:
    """How many different known headings there are among these cells."""
    known = {word_for(cell) or _name_heading(cell) for cell in cells if cell} - {None}
    return 0 if len(known) == 1 and known <= ALSO_NAMES else len(known)


def _name_heading(cell: str) -> str | None:
    said = set(_words(cell))
    is_heading = len(said) > 1 and said & (FIRST | LAST | NAME) and meaning(cell).field in NAME_FIELDS
    return squash(cell) if is_heading else None
