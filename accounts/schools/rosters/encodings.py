"""Turning a file's bytes into text, and noticing the names that another encoding has garbled."""

import re

import chardet

from accounts.errors import Refusal

WESTERN = "cp1252"
DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", WESTERN)
# What a caller may name, with Python's name for each.
ENCODINGS = {
    "windows-1252": WESTERN,
    "macintosh": "mac_roman",
    "windows-1250": "cp1250",
    "windows-1254": "cp1254",
    "ibm850": "cp850",
    "windows-1251": "cp1251",
    "windows-1253": "cp1253",
    "windows-1256": "cp1256",
    "windows-1257": "cp1257",
}
OTHER_TEXTS = {
    r"(?i)\s*<(\?xml|!doctype|html|table|svg|meta)": "HTML, XML",
    r'\s*(\[\s*[{"]|\{\s*")': "JSON",
    r"\{\\rtf": "RTF",
}
LETTER = r"[^\W\d_]"
# What names do not hold, and what other code pages become when they are read as Windows-1252.
GARBLED = re.compile(
    rf"""(?x) [\ufffd‚„ƒˆ‰‹›˜¡¢£¤¥¦§¨©¬¯±³µ¶¸¹¼½¾¿÷þðýÞÐÝŸ] | (?<![MNn])[ºª] | [À-ÿ]{{4}} | \b[À-ÿ]{{2,}}\b
    | [a-z][À-ÞŠŒŽ] | Ã[\xa0-\xbf] | {LETTER}[‘“”•–—‡…™]{LETTER} | [a-z][‘•–—‡](?!\S) | (?<!\S)[‡…™]{LETTER}
    | {LETTER}{{2}}(?<!\b[Qq]u)(?<![ae]ll)’[a-rt-z] | \b[A-Z](?:[ŠŒŽÕ][a-z]|Õ[A-Z][a-z]|š[b-df-hj-np-tv-z])
    | [b-df-hj-np-tv-z]š[b-df-hj-np-tv-z] | œ(?!u|il) | [aeiou]è(?![a-z]) | æ(?![a-z]) | ø[áí] | õ(?!e)
    | ñ(?![aeiouáéíóú]) | \b(?:È[a-z]|ç[^aou]|ß) | [a-z]ì[a-z] | ê[bdk] | ã[b-df-np-z]"""
)


def decode(data: bytes, encoding: str | None = None) -> tuple[str, bool]:
    """Returns a file's text, and whether it was only assumed to be in Windows-1252.

    `encoding` is for bytes that are not Unicode. A byte that it lacks becomes U+FFFD, which no name may hold.
    """
    found = chardet.detect(data, include_encodings=DETECTED, max_bytes=len(data) + 1, compat_names=False)
    codec, kind = found["encoding"], found["mime_type"] or ""
    if codec is None:
        is_known = kind not in ("", "application/octet-stream")
        name = kind.rpartition("/")[2].removeprefix("x-").upper()
        raise Refusal("roster_wrong_kind", kind=name) if is_known else Refusal("roster_bad_encoding")
    text = data.decode(ENCODINGS[encoding] if encoding and codec == WESTERN else codec, "replace")
    text = text.rstrip("\x1a\x00").replace("\ufeff", "")
    if "\x00" in text:
        raise Refusal("roster_bad_encoding")
    for opening, name in OTHER_TEXTS.items():
        if re.match(opening, text[:1000]):
            raise Refusal("roster_wrong_kind", kind=name)
    return text, codec == WESTERN and not encoding and not text.isascii()
