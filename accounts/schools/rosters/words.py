"""The words by which a list's text is judged. `vocabulary.toml` holds them, and says what each list is."""

import re
import tomllib
from pathlib import Path

from accounts.schools.names import name_key

WORD = re.compile(r"[^\W\d_]+|\d+")
# No more of a cell than this is looked at. A name has at most 100 characters in each part.
LONGEST_TEXT = 250
VOCABULARY = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))
LISTS = {name: " ".join(by_language.values()) for name, by_language in VOCABULARY.items()}


def listed(name: str) -> set[str]:
    """One of the vocabulary's lists, in all languages."""
    return {word.replace("_", " ") for word in LISTS[name].split()}


def any_of(name: str) -> str:
    """A pattern for the longest word of a list that fits."""
    return f"(?:{'|'.join(map(re.escape, sorted(listed(name), reverse=True)))})"


def of(text: str) -> list[str]:
    """The words and numbers that open a text, as the vocabulary spells them."""
    return WORD.findall(name_key(text[:LONGEST_TEXT]))


def of_camel_case(text: str) -> list[str]:
    """The words of a heading or a role, split at capitals too, as in "givenName"."""
    return of(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))


def squash(text: str) -> str:
    """Folds a heading or a role for comparison, dropping case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", name_key(text.replace("&", "et")))


FIRST_NAMES = listed("first_names")
PUPILS = listed("pupils")
STAFF = listed("staff")
OF_STAFF = listed("of_staff")
POSTS = STAFF - listed("staff_also_names")
FAMILY = listed("family")
OTHER_PEOPLE = STAFF | FAMILY | listed("other_people")
TITLES = listed("titles")
SUMMARIES = listed("summaries")
SCHOOL = listed("school") | SUMMARIES | POSTS | PUPILS - {"son", "child", "childs"}
SMALL = listed("small")
NOTES = listed("notes")
SHORT_NOTES = listed("short_notes")
GONE = listed("gone")
CLASS_NAMES = listed("class_names")
FLAGS = listed("flags")
