"""Recognises the rows of a list that name no pupil: titles, totals, keys and the titles of classes."""

import re
from itertools import pairwise

from accounts.schools.names import name_key
from accounts.schools.rosters import contents, headings, notes, words
from accounts.schools.rosters.columns import Layout
from accounts.schools.rosters.records import Row

KNOWN = words.SCHOOL | words.SMALL | words.STAFF | words.NOTES | words.SHORT_NOTES | words.GONE
TITLE = re.compile(
    r"\b(class|classe|list|liste|roster|register|year|grade|room|school|ecole|pupils|students|eleves|teacher"
    r"|export\w*|report|generated|cp|c[em][12]|20\d\d|mrs?|ms|mme|term)\b|:$|^#|^\d ?[a-z]$"
    r"|^(miss|madame|monsieur|mlle|maitresse) \w"
)
FOOTER = re.compile(
    r"(grand |sous-)?(totals?|effectifs?|count:? \d+|nombre d'eleves|number of \w+|page \d|printed|generated"
    r"|average$|moyenne$|points possible|manual posting"
    r"|exported|imprime le|edite le|end of)\b|\d+ (pupils|students|children|eleves|rows|records)\b|# "
    r"|(boys|girls|filles|garcons) ?([:(=] ?)?\d*\)?$|\d+ (boys|girls|filles|garcons)\b"
)
CLASS_TITLE = re.compile(r"(cp|c[em][12])\b|(year|grade|class|classe|room) ?(\d|:)")
KEY = re.compile(r"\W{0,3}\w{0,8} ?= ?[^\W\d]|[*†]+ ?[a-z]+ [a-z]")
CLASS_LABEL = re.compile(r"(?i)(?:class|classe|form|homeroom) ?: ?(.+)")
INSTRUCTION = re.compile(
    r"\W*(required|needed|mandatory|compulsory|optional|obligatoire|requis|facultatif|enter|type|write|please"
    r"|saisi\w+|indique[rz]|text|texte|string|up to|max\w*\W+\d+|e\.g|eg|ex|ex[ae]mple)\b"
)
# What a title such as "Staff" says of the rows below it.
SECTIONS = {
    "not_a_pupil": words.STAFF | words.FAMILY,
    "not_active": words.GONE,
    "heading": {"key", "legend", "legende", "notes"},
}


def is_title(line: str) -> bool:
    """Whether an opening line names the list. A whole name with a note or a birth date does not."""
    name = notes.part(line).name
    is_whole = " " in name and (name.islower() or not name.split()[-1].islower())
    return bool(TITLE.search(name_key(name if is_whole else line)))


def is_footer(filled: list[str]) -> bool:
    worded = [cell for cell in filled if not cell.isdigit()]
    return bool(worded) and all(FOOTER.match(name_key(cell)) for cell in worded)


def is_instruction(layout: Layout, row: Row) -> bool:
    """Whether a row tells how to fill in a template, as "Required" and "e.g. Ann" do."""
    said = [bool(INSTRUCTION.match(name_key(row.cell(index)))) for index in layout.name_indexes]
    return layout.header is not None and all(said)


def is_summary(name: str) -> bool:
    """Whether a name is a mark sheet's own row, such as "Class average" or "Student, Test"."""
    said = [word for word in words.of(name) if not word.isdigit()]
    is_all_known = all(word in words.SCHOOL or word in words.SMALL or word == "etudiant" for word in said)
    return is_all_known and (
        bool(words.SUMMARIES.intersection(said)) or (len(said) > 3 and "class" not in said)
    )


def labelled(line: str) -> str | None:
    """Why to skip a line such as "Teacher: Mrs Hill", "Room: 4" or "* = EAL"."""
    label, colon, value = line.partition(":")
    said = set(words.of(label))
    if colon and said & words.STAFF and not notes.is_whole_name(label):
        return "not_a_pupil"
    is_label = colon and said and said <= KNOWN and not notes.is_whole_name(value.strip())
    return "heading" if is_label or KEY.match(line) else None


def section_of(line: str) -> str | None:
    """For a title such as "Staff" or "Leavers", why the rows below it are no pupils."""
    said = set(words.of(line)) - words.OF_STAFF
    return next((reason for reason, telling in SECTIONS.items() if said and said <= telling), None)


def repeats_header(layout: Layout, row: Row) -> bool:
    header = layout.header
    return header is not None and all(
        row.cell(index).lower() == header.cell(index).lower() for index in layout.indexes.values()
    )


def class_titles(layout: Layout, above: list[Row]) -> dict[int, str]:
    """Finds the titles of classes that are stacked in one table, and returns their names by row."""
    titles = {row.number: name for row in layout.body if (name := class_title(row))}
    if layout.held and layout.held[layout.name_indexes[0]].holds_whole_names:
        lone = (row for row in layout.body if _is_class_name(layout.name_of(row).lower().split()))
        titles |= {row.number: name for row in lone if (name := _lone_words(row))}
    if layout.header and above:
        # Any lone word is a title if the header comes again below it.
        for before, (row, after) in zip(layout.body, pairwise(layout.body[1:]), strict=False):
            stands_apart = before.number + 1 < row.number or len(layout.indexes) < len(layout.labels)
            if repeats_header(layout, after) and stands_apart and (name := _lone_words(row)):
                titles.setdefault(row.number, name)
        opening = next(filter(None, map(class_title, reversed(above))), None) or _lone_words(above[-1])
        titles = {0: opening} | titles if opening else titles
    first = min(titles, default=None)
    opens_list = first is not None and all(
        not notes.is_name(layout.name_of(row)) or headings.is_titled(layout.name_of(row))
        for row in layout.body[: headings.SEARCHED_ROWS]
        if row.number < first
    )
    return titles if opens_list and len(set(titles.values())) > 1 else {}


def class_title(row: Row) -> str | None:
    """The class that a row such as "Oak Class", "CE1" or "Class: 2B" names."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 4:
        return None
    for cell, beside in pairwise([*filled, ""]):
        if found := CLASS_LABEL.fullmatch(f"{cell} {beside}".strip() if cell.endswith(":") else cell):
            return notes.part(found[1]).name
    title = filled[0].rstrip(" :")
    is_alone = all(headings.is_titled(cell) or labelled(cell) for cell in filled[1:])
    is_code = contents.is_class_code(title) or (
        contents.is_class_code(re.split(r" [-–(]", title)[0]) and not notes.is_name(title.split()[-1])
    )
    return title if is_alone and is_code and not is_summary(title) and "list" not in title.lower() else None


def _is_class_name(said: list[str]) -> bool:
    """Whether the words are a usual name for a class, such as "Oak" or "Snowy Owls"."""
    return 0 < len(said) < 3 and said[-1] in words.CLASS_NAMES and (len(said) == 1 or said[-1].endswith("s"))


def _lone_words(row: Row) -> str | None:
    filled = [cell for cell in row.cells if cell]
    is_title = len(filled) == 1 and not contents.is_first_name(filled[0]) and not labelled(filled[0])
    is_title = is_title and not section_of(filled[0]) and not is_summary(filled[0])
    is_sex = headings.are_flags(filled[0])
    return (
        filled[0].rstrip(" :")
        if is_title and not is_sex and not filled[0].lower().startswith("page")
        else None
    )
