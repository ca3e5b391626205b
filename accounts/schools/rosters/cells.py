"""Reading one cell: as a name, a whole name to split, an id or a list of classes."""

import re
import unicodedata
from collections.abc import Container
from itertools import takewhile

from accounts.errors import Refusal
from accounts.schools.models import NAME_LENGTH
from accounts.schools.rosters.words import listed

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
PARTICLES = listed(
    """'t ab abd abu af ait al ap ben bin bint binti da dal das de degli dei del dela della den der des di do
    dos du el ferch ibn la las le lo los mac mag mc mhic ni nic ní o o' o’ ó op ould saint san st st. te
    ten ter ua ud ui uí ul van vande vanden vander verch vom von zu zur"""
)
# These are particles only after a Gaelic one, as in "Mac an Bhaird".
GAELIC = re.compile(r"(?i)(ma[cg]|mhic|nic|ní|ó|uí) (an|giolla|con)")
SUFFIXES = {"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"}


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
    if cell.lower() in NO_VALUE:
        return ""
    # A spreadsheet drops leading zeros, and the pupil is still the same.
    return cell.lstrip("0") if cell.isdigit() else cell


def class_names(cell: str, is_list: bool, known: Container[str]) -> list[str]:
    """Splits a cell into the names of classes.

    A comma may belong to a name, so it separates classes only in a list, or when each part is `known`.
    """
    parts = [part.strip() for part in re.split("[,;|]", cell) if part.strip()]
    names = parts if is_list or all(part in known for part in parts) else [cell]
    return [name for name in names if name.lower() not in NO_VALUE]


def unnumbered(name: str) -> str:
    return NUMBERING.sub("", name)


def before_details(name: str) -> str:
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
    words = name.strip(", ").split()
    if len(words) < 2:
        return "".join(words), ""
    opening, closing = ([], []) if name.isupper() else (_capitals(words), _capitals(words[::-1]))
    # Two capitals alone may be a first name, as in "AJ Smith".
    if 0 < len(opening) < len(words) and (last_first or (trust_capitals and len("".join(opening)) > 2)):
        return " ".join(words[len(opening) :]), " ".join(opening)
    if 0 < len(closing) < len(words) and words[-1].lower() not in SUFFIXES and trust_capitals:
        return " ".join(words[: -len(closing)]), " ".join(words[-len(closing) :])
    if last_first:
        cut = 1 + len(list(takewhile(lambda word: word.lower() in PARTICLES, words[:-2])))
        return " ".join(words[cut:]), " ".join(words[:cut])
    cut = len(words) - (2 if len(words) > 2 and words[-1].lower() in SUFFIXES else 1)
    while cut > 1 and (
        words[cut - 1].lower() in PARTICLES or GAELIC.fullmatch(" ".join(words[cut - 2 : cut]))
    ):
        cut -= 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def _capitals(words: list[str]) -> list[str]:
    """The opening words that are in capitals, with particles such as "de". Initials are not."""
    run = list(takewhile(lambda word: _is_capitals(word) or word in PARTICLES, words))
    return run if any(map(_is_capitals, run)) else []


def _is_capitals(word: str) -> bool:
    return re.sub("^Ma?c(?=[A-Z]{2})", "", word).isupper() and len(word) > 1 and "." not in word
