"""Reading one cell: as a name and the note beside it, an id or a class."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from accounts.errors import Refusal
from accounts.schools.models import NAME_LENGTH
from accounts.schools.names import name_key
from accounts.schools.rosters import words
from accounts.schools.rosters.words import any_of

LONGEST_CELL = 2000
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf‰]|â€")
DAMAGED = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff]|{GARBLED.pattern}")
NOT_A_NAME = re.compile(r"[\d\s/.,:?*_=-]+|\S+@\S+\.\w+|#[A-Z/0]+")
NUMBERING = re.compile(r"^(?:#?\d{1,5}(?:\s?[.):°–-]+\s*|\s+)|[•·◦▪●☐]\s*|[*–—-]\s+)(?=[^\W\d])")
# For a text's words, in lower case and with a space between letters and digits.
CLASS_CODE = re.compile(
    rf"({any_of('before_years')} \d\d?|\d {any_of('after_years')}|{any_of('levels')})( .*)?"
    r"|\d\d? (?!st|nd|rd|th|[ap]m|yrs?|ans?)[a-z]{1,2}"
    rf"|{any_of('class_openers')} .+|.+ {any_of('class_closers')}"
)
MONTH = any_of("months")
DATE = re.compile(
    r"(?i)(?:\b(?:n[ée]e? le|born|dob:?) )?(?<!\d)"
    r"(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-]\d{2,4}"
    rf"|\d\d?(?:er|st|nd|rd|th)?[ -]{MONTH}\w{{0,6}}\.?[ -]\d{{2,4}}"
    rf"|\b{MONTH}\w{{0,6}}\.? \d\d?,? \d{{4}})(?!\d)"
)
ADDRESS = re.compile(r"(?<![^\s<(,;])[^\s<(,;@]++@[\w-]++\.\w")
# What a spreadsheet shows for a formula that failed, in any language. `tidy` makes them all FAILED.
FORMULA_ERROR = re.compile(r"#N/[ADV]|#NV|#[¡¿]?[A-ZÉ/0_]{3,12}[!?]|Err ?: ?\d{3}")
FAILED = "#N/A"
NO_VALUE = {"", "-", "--", "?", "n/a", "#n/a", "null", "none", "aucun", "aucune"}
PARTICLES = words.listed("particles")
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
NO_NAMES = words.SCHOOL | words.NOTES
OF_NOTES = words.NOTES | words.SHORT_NOTES | words.GONE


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
    if DAMAGED.search(name):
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


def is_class_code(text: str) -> bool:
    """Whether text has the form of a class's name, such as "2B", "Year 3", "CE1 Sud" or "Oak Class"."""
    return bool(CLASS_CODE.fullmatch(" ".join(words.of(text))))


def is_class_name(text: str) -> bool:
    return is_class_code(text) or bool(words.CLASS_NAMES.intersection(words.of(text)[:1]))


def are_flags(text: str) -> bool:
    """Whether its words only answer a question, as "F" and "yes" do."""
    return set(words.of(text)) <= words.FLAGS


def is_first_name(text: str) -> bool:
    return bool(words.FIRST_NAMES.intersection(words.of(text)[:1]))


def is_titled(name: str) -> bool:
    """Whether a name opens with an adult's title, as "Mrs Hill" and "M. Roux" do."""
    first, space, _ = name.partition(" ")
    return bool(space) and (first == "M." or name_key(first).rstrip(".") in words.TITLES)


def count_names(text: str) -> int:
    """Counts the words of a name, leaving out particles such as "de".

    An opening one that may be a first name, as "Ben" is, does count.
    """
    first, *rest = text.lower().split() or [""]
    is_own = first not in PARTICLES or first in ("al", "ben", "di", "mac", "nic")
    return is_own + sum(word not in PARTICLES for word in rest[:-1]) + bool(rest)


class Parted(NamedTuple):
    """A name and the note cut from it. `is_sure` is false if the note may be part of the name."""

    name: str
    note: str = ""
    is_sure: bool = True


def part_note(cell: str, is_whole: bool = True) -> Parted:
    """Splits a cell into a name and any note beside it, so that no note is ever stored as a name.

    `is_whole` says that the cell holds both names, and not only the first or the last.
    """
    is_plain = PLAIN_NAME.fullmatch(cell) and not words.NOTES.intersection(cell.lower().split())
    if is_plain or GARBLED.search(cell):
        return Parted(cell)
    name = text = NUMBERING.sub("", cell[: words.LONGEST_TEXT])
    for detail in (DATE, ADDRESS):
        if found := detail.search(name):
            # A cell that opens with one is left for `person` to refuse.
            name = name[: found.start()].rstrip(" ,;:<([–—-") or name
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
    return 0 < len(pieces) <= 7 and all(map(is_name_word, pieces)) and NO_NAMES.isdisjoint(words.of(text))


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
    ends = {*name[:4], *name[-4:]}
    marks = {each for each in ends if each in "¹²³\ufe0f" or unicodedata.category(each) in ("Po", "So", "Sm")}
    # A question mark may stand for a letter that was lost.
    bare = name.strip("".join(marks.difference(JOINERS, "?")) + " ")
    return bare if len(bare) > 1 and is_name_word(bare.split()[-1]) else name


def _without_tail(name: str, least: int) -> Parted:
    """Cuts off a note that no mark sets apart. `least` is how many words a name is expected to have."""
    pieces = re.sub(r"(?<=[a-z])[-/](?=[A-Z]{2,5}$)", " ", name).split()
    start = _tail_start(pieces, least)
    if start is None:
        return Parted(name)
    word, said = pieces[start], set(words.of(" ".join(pieces[start:])))
    is_known = not is_name_word(word) or len(word) == 1 or bool(said & OF_NOTES)
    # In "Marie Nouveau" it may be the last name.
    is_known &= start >= least or not word.istitle()
    # In "Ann Lee Kiwi Allergy", the note begins before the word that gives it away.
    if word.istitle() and len(word) > 1 and start > least and not pieces[start - 1].endswith(","):
        start, is_known = least, False
    return Parted(" ".join(pieces[:start]).rstrip(","), " ".join(pieces[start:]), is_known)


def _tail_start(pieces: list[str], least: int) -> int | None:
    for index, piece in enumerate(pieces[1:], 1):
        key, is_extra = " ".join(words.of(piece)), index >= least
        if key in words.NOTES:
            return index
        if not is_name_word(piece):
            is_mark = index == 1 and len(pieces) == 2 and NAMESAKE_MARK.fullmatch(piece)
            if not is_mark and (not piece[0].isalpha() or (is_extra and CLASS_CODE.fullmatch(key))):
                return index
        elif is_extra and not pieces[0].islower():
            is_of_name = key in words.FIRST_NAMES or piece in LINKS or re.match(r"\w{1,2}['’-]", piece)
            is_small = piece.islower() and not is_of_name
            is_short = key in words.SHORT_NOTES and piece.isupper() and not pieces[index - 1].isupper()
            is_sex = piece in ("F", "M", "G") and least > 1 and index == len(pieces) - 1
            if is_small or is_short or (is_sex and "," not in pieces[index - 2]):
                return index
    return None
