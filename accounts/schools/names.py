"""Comparing, sorting and shortening people's and classes' names."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, count


def name_key(name: str) -> str:
    """Folds a name for comparison, ignoring case, spacing and the accents of Latin letters."""
    if name.isascii():
        return " ".join(name.lower().split())
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", name.casefold().replace("’", "'")):
        # In many other scripts a combining mark makes another letter, and so another name.
        if not (unicodedata.combining(character) and kept and kept[-1].isascii()):
            kept.append(character)
    return " ".join("".join(kept).split())


def numbered(name: str, number: int | None) -> str:
    return f"{name} {number}" if number else name


def short_names(names: Sequence[tuple[str, str]], numbers: Sequence[int | None] = ()) -> list[str]:
    """First names, with an initial where last names differ, and each one's number. Strangers may read them.

    Any that are still alike take the lowest free numbers, in order.
    """
    last_names = defaultdict(set)
    for first, last in names:
        last_names[name_key(first)].add(name_key(last))
    stems = [
        f"{first} {last[0]}." if last and len(last_names[name_key(first)]) > 1 else first
        for first, last in names
    ]
    keys = [name_key(stem) for stem in stems]
    alike = Counter(keys)
    given = list(numbers or [None] * len(names))
    taken: set[str] = set()
    # Those who have a number, or need none, choose first.
    for index in sorted(range(len(names)), key=lambda index: not given[index] and alike[keys[index]] > 1):
        key = keys[index]
        wanted = [given[index]] if given[index] or alike[key] == 1 else []
        given[index] = next(each for each in chain(wanted, count(1)) if numbered(key, each) not in taken)
        taken.add(numbered(key, given[index]))
    return list(map(numbered, stems, given))
