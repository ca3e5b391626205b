"""Reading one cell: as a name and the note beside it, a whole name to split, an id or a list of classes."""

import re
import unicodedata
from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

from accounts.errors import Refusal
from accounts.schools.models import NAME_LENGTH
from accounts.schools.rosters import words

LONGEST_CELL = 2000
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf‰]|â€")
NOT_A_NAME = re.compile(r"[\d\s/.,:?*_=-]+|\S+@\S+\.\w+|#[A-Z/0]+")
NUMBERING = re.compile(r"^(?:#?\d{1,5}(?:\s?[.):°–-]+\s*|\s+)|[•·◦▪●☐]\s*|[*–—-]\s+)(?=[^\W\d])")
CLASS_LIKE = re.compile(r"\d|\b(CP|[PMG]S)\b")
# For a text's words, in lower case and with a space between letters and digits.
CLASS_CODE = re.compile(
    r"(year|yr|y|grade|gr|p|primary|room|form|ce|cm) \d\d?( .*)?"
    r"|\d\d? (?!st|nd|rd|th|[ap]m|yrs?|ans?)[a-z]{1,2}"
    r"|(cp|[pmg]s|tps|reception|nursery|kindergarten)( .*)?"
    r"|.+ (class|infants|section)|classe? .+|\d (st|nd|rd|th) grade.*"
)
MONTH = "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nil]|au?g|ao[uû]|sep|o[ck]t|nov|d[eé]c"
DATE = re.compile(
    r"(?i)(?:\b(?:n[ée]e? le|born|dob:?) )?(?<!\d)"
    r"(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-]\d{2,4}"
    rf"|\d\d?(?:er|st|nd|rd|th)?[ -](?:{MONTH})\w{{0,6}}\.?[ -]\d{{2,4}}"
    rf"|\b(?:{MONTH})\w{{0,6}}\.? \d\d?,? \d{{4}})(?!\d)"
)
ADDRESS = re.compile(r"(?<![^\s<(,;])[^\s<(,;@]++@[\w-]++\.\w")
# What a spreadsheet shows for a formula that failed, in any language. `tidy` makes them all FAILED.
FORMULA_ERROR = re.compile(r"#N/[ADV]|#NV|#[¡¿]?[A-ZÉ/0_]{3,12}[!?]|Err ?: ?\d{3}")
FAILED = "#N/A"
NO_VALUE = {"", "-", "--", "?", "n/a", "#n/a", "null", "none", "aucun", "aucune"}
PARTICLES = words.listed(
    """'t ab abd abu af ait al ap ben bin bint binti da dal das de degli dei del dela della den der des di do
    dos du el ferch ibn la las le lo los mac mag mc mhic ni nic ní o o' o’ ó op ould saint san st st. te
    ten ter ua ud ui uí ul van vande vanden vander verch vom von zu zur"""
)
# These are particles only after a Gaelic one, as in "Mac an Bhaird".
GAELIC = re.compile(r"(?i)(ma[cg]|mhic|nic|ní|ó|uí) (an|giolla|con)")
SUFFIXES = {"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"}

# One letter or a number in brackets tells namesakes apart.
NAMESAKE_MARK = re.compile(r"\d{1,3}|\((\w|\d\d)\)")
ASIDE = re.compile(r"""\s?(?:\((?!(?:\w|\d\d)\))[^()]*+\)?|\[[^\[\]]*+\]?|\{[^{}]*+\}|["“«][^"”»]++["”»])""")
BREAK = r"\s[-–—/|=>~+]++\s?|[-–—]++\s|[:;→]\s?"
PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’.-]+[^\W\d_]+)*[.,'’]*")
# Most cells are like this, and need no closer look.
PLAIN_NAME = re.compile("([A-Z][a-z]+( [A-Z][a-z]+)?)?")
JOINERS = "'’‘ʼ`´-‐.,·\u200c\u200d"
# Small words inside last names, as in "Ortega y Gasset".
LINKS = PARTICLES | SUFFIXES | {"an", "e", "i", "y"}


def tidy(cell: str) -> str:
    """Normalises a cell's Unicode and spaces, and strips the `="…"` that keeps it text in Excel."""
    text = " ".join(cell[:LONGEST_CELL].split())
    if not text.isascii():
        text = unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))
    if text.startswith(("#", "Err")) and FORMULA_ERROR.fullmatch(text):
        return FAILED
    return text[2:-1].strip() if text.startswith('="') and text.endswith('"') else text


def checked(name: str) -> str:
    """Returns a name, and refuses one that is too long or garbled."""
    if len(name) > NAME_LENGTH:
        raise Refusal("name_too_long", limit=NAME_LENGTH)
    if CONTROL.search(name) or GARBLED.search(name):
        raise Refusal("garbled_name")
    return name


def person(first_name: str, last_name: str) -> tuple[str, str]:
    """Returns a first and a last name, and refuses any that is missing or is no name."""
    last_name = "" if last_name in {"-", "--", "?", "."} else last_name
    if FAILED in (first_name, last_name):
        raise Refusal("no_saved_value")
    if not first_name:
        raise Refusal("missing_name")
    first_name, last_name = checked(first_name), checked(last_name)
    if any(pattern.search(name) for pattern in (DATE, ADDRESS) for name in (first_name, last_name)):
        raise Refusal("not_a_name")
    # A school that keeps last names to itself may number its namesakes.
    if NOT_A_NAME.fullmatch(first_name) or (NOT_A_NAME.fullmatch(last_name) and not last_name.isdigit()):
        raise Refusal("not_a_name")
    return first_name, last_name


def outside_id(cell: str) -> str:
    if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", cell):
        raise Refusal("rounded_id")
    return "" if cell.lower() in NO_VALUE else plain_id(cell)


def plain_id(cell: str) -> str:
    """Drops a number's leading zeros, as a spreadsheet does, since the pupil is still the same."""
    return cell.lstrip("0") if cell.isdigit() else cell


def class_names(cell: str, is_list: bool, known: Container[str]) -> list[str]:
    """Splits a cell into the names of classes.

    A comma may belong to a name, so it separates classes only in a list, or when each part is `known`.
    """
    parts = [part.strip() for part in re.split("[,;|]", cell) if part.strip()]
    names = parts if is_list or all(part in known for part in parts) else [cell]
    return [name for name in names if name.lower() not in NO_VALUE]


def _before_details(name: str) -> str:
    """Cuts a name off at any date or e-mail address.

    A cell that opens with one is left for `person` to refuse.
    """
    for pattern in (DATE, ADDRESS):
        if found := pattern.search(name):
            name = name[: found.start()].rstrip(" ,;:<([–—-") or name
    return name


def has_both_names(text: str) -> bool:
    """Whether text seems to be a first and a last name, as "Ann Lee" does and "van Dyke" does not."""
    return not text.isupper() and count_names(text) > 1


def count_names(text: str) -> int:
    """Counts the words of a name, leaving out particles such as "de".

    An opening one that may be a first name, as "Ben" is, does count.
    """
    first, *rest = text.lower().split() or [""]
    return (
        (first not in PARTICLES or first in ("al", "ben", "di", "mac", "nic"))
        + sum(word not in PARTICLES for word in rest[:-1])
        + bool(rest)
    )


def opens_in_capitals(name: str) -> bool:
    """Whether a name starts with words in capitals and goes on without, as "DUPONT Alice" does."""
    return not name.isupper() and 0 < len(_capitals(name.split())) < len(name.split())


def split(name: str, last_first: bool, trust_capitals: bool = True) -> tuple[str, str]:
    """Splits a whole name into first and last, by a comma or capitals, or failing those by their order."""
    before, comma, after = (part.strip() for part in name.strip(", ").partition(","))
    if any(part.strip().lower() not in SUFFIXES for part in after.split(",")[1:]):
        raise Refusal("not_a_name")  # Several children on one line.
    if comma and after.lower() not in SUFFIXES:
        return after, before
    pieces = name.strip(", ").split()
    if len(pieces) < 2:
        return "".join(pieces), ""
    opening, closing = ([], []) if name.isupper() else (_capitals(pieces), _capitals(pieces[::-1]))
    # Two capitals alone may be a first name, as in "AJ Smith".
    if 0 < len(opening) < len(pieces) and (last_first or (trust_capitals and len("".join(opening)) > 2)):
        return " ".join(pieces[len(opening) :]), " ".join(opening)
    if 0 < len(closing) < len(pieces) and pieces[-1].lower() not in SUFFIXES and trust_capitals:
        return " ".join(pieces[: -len(closing)]), " ".join(pieces[-len(closing) :])
    if last_first:
        cut = 1 + len(list(takewhile(lambda word: word.lower() in PARTICLES, pieces[:-2])))
        return " ".join(pieces[cut:]), " ".join(pieces[:cut])
    cut = len(pieces) - (2 if len(pieces) > 2 and pieces[-1].lower() in SUFFIXES else 1)
    while cut > 1 and (
        pieces[cut - 1].lower() in PARTICLES or GAELIC.fullmatch(" ".join(pieces[cut - 2 : cut]))
    ):
        cut -= 1
    return " ".join(pieces[:cut]), " ".join(pieces[cut:])


def _capitals(pieces: list[str]) -> list[str]:
    """The opening words that are in capitals, with particles such as "de". Initials are not."""
    run = list(takewhile(lambda word: _is_capitals(word) or word in PARTICLES, pieces))
    return run if any(map(_is_capitals, run)) else []


def _is_capitals(word: str) -> bool:
    return re.sub("^Ma?c(?=[A-Z]{2})", "", word).isupper() and len(word) > 1 and "." not in word


class Parted(NamedTuple):
    """A name and the note cut from it. `is_sure` is false if the note may be part of the name."""

    name: str
    note: str = ""
    is_sure: bool = True


def part_note(cell: str, is_whole: bool = True) -> Parted:
    """Splits a cell into a name and any note beside it, so that no note is ever stored as a name.

    `is_whole` says that the cell holds both names, and not only the first or the last.
    """
    if PLAIN_NAME.fullmatch(cell) and not words.NOTES.intersection(cell.lower().split()):
        return Parted(cell)
    if GARBLED.search(cell):
        return Parted(cell)
    text = NUMBERING.sub("", cell[: words.LONGEST_TEXT])
    name = _before_details(text)
    notes = [found.strip(' ()[]{}"“”«»') for found in ASIDE.findall(name)]
    details = text[len(name) :]
    name, is_sure = ASIDE.sub("", name).strip() or name, True
    before, *after = re.split(BREAK if is_whole else BREAK + r"|,\s?(?![JS]r\b)", name, maxsplit=1)
    if after and before.strip():
        name, is_sure = before.strip(), not after[0] or _is_plainly_a_note(after[0], before)
        notes += after
    bare = _without_tail(_without_marks(name), 2 if is_whole else 1)
    notes = [note.strip(" ,;:–—-") for note in (bare.note, *notes, details)]
    return Parted(_without_marks(bare.name), ", ".join(filter(None, notes)), is_sure and bare.is_sure)


def is_name_word(word: str) -> bool:
    if PLAIN_WORD.fullmatch(word):
        return True
    return any(map(str.isalpha, word)) and all(
        character in JOINERS or unicodedata.category(character)[0] in "LM" for character in word
    )


def is_name(text: str) -> bool:
    """Whether it could be somebody's name, or a part of one."""
    pieces = text.split()
    return (
        0 < len(pieces) <= 7
        and all(map(is_name_word, pieces))
        and not any(word in words.SCHOOL or word in words.NOTES for word in words.of(text))
    )


def is_whole_name(text: str) -> bool:
    return is_name(text) and count_names(text) > 1


def _is_plainly_a_note(text: str, name: str) -> bool:
    if text.islower() and not name.islower():
        return True
    known = words.SHORT_NOTES | words.STAFF | words.GONE
    return not is_name(text) or bool(known.intersection(words.of(text))) or _tail_start(text.split(), 1) == 1


def _without_marks(name: str) -> str:
    """Strips from a name the stars, ticks and the like that refer to a key."""
    if name[:1].isalpha() and (name[-1].isalpha() or name[-1].isdecimal()):
        return name
    marks = "".join(
        character
        for character in {*name[:4], *name[-4:]}
        if character not in JOINERS
        and (character in "¹²³\ufe0f" or unicodedata.category(character) in ("Po", "So", "Sm"))
    )
    # A question mark may stand for a letter that was lost.
    bare = name.strip(marks.replace("?", "") + " ")
    return bare if len(bare) > 1 and is_name_word(bare.split()[-1]) else name


def _without_tail(name: str, least: int) -> Parted:
    """Cuts off a note that no mark sets apart. `least` is how many words a name is expected to have."""
    pieces = re.sub(r"(?<=[a-z])[-/](?=[A-Z]{2,5}$)", " ", name).split()
    start = _tail_start(pieces, least)
    if start is None:
        return Parted(name)
    tail = words.of(" ".join(pieces[start:]))
    is_known = not is_name_word(pieces[start]) or len(pieces[start]) == 1
    is_known |= any(word in words.NOTES or word in words.SHORT_NOTES or word in words.GONE for word in tail)
    # In "Marie Nouveau" it may be the last name.
    is_known &= start >= least or not pieces[start].istitle()
    # In "Ann Lee Kiwi Allergy", the note begins before the word that gives it away.
    if (
        pieces[start].istitle()
        and len(pieces[start]) > 1
        and start > least
        and not pieces[start - 1].endswith(",")
    ):
        start, is_known = least, False
    return Parted(" ".join(pieces[:start]).rstrip(","), " ".join(pieces[start:]), is_known)


def _tail_start(pieces: list[str], least: int) -> int | None:
    for index, piece in enumerate(pieces[1:], 1):
        key, is_extra = " ".join(words.of(piece)), index >= least
        if key in words.NOTES:
            return index
        if not is_name_word(piece):
            is_mark = index == 1 and len(pieces) == 2 and NAMESAKE_MARK.fullmatch(piece)
            if (not is_mark and not piece[0].isalpha()) or (
                is_extra and not is_mark and CLASS_CODE.fullmatch(key)
            ):
                return index
        elif is_extra and not pieces[0].islower():
            is_small = (
                piece.islower()
                and key not in words.FIRST_NAMES
                and piece not in LINKS
                and not re.match(r"\w{1,2}['’-]", piece)
            )
            is_short = key in words.SHORT_NOTES and piece.isupper() and not pieces[index - 1].isupper()
            is_sex = piece in ("F", "M", "G") and least > 1 and index == len(pieces) - 1
            if is_small or is_short or (is_sex and "," not in pieces[index - 2]):
                return index
    return None
