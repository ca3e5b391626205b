"""An error code's HTTP status and its sentence, and the words for a wait in one."""

import math
from collections.abc import Iterator
from typing import Any

from addicat_languages import Words, tn

MINUTE, HOUR = 60, 3600


def in_words(seconds: int) -> str:
    """Words a wait in seconds, minutes or hours, rounded up so that it is over by then."""
    if seconds < MINUTE:
        return tn("{count} second", "{count} seconds", seconds)
    if seconds <= 2 * HOUR:
        return tn("{count} minute", "{count} minutes", math.ceil(seconds / MINUTE))
    return tn("{count} hour", "{count} hours", math.ceil(seconds / HOUR))


class Sentence(Words):
    """The `detail` of an error code, with the status that goes with it."""

    def __init__(self, status: int, en: str, fr: str | None = None) -> None:
        super().__init__(en, fr)
        self.status = status

    def __iter__(self) -> Iterator[Any]:
        """Yields the status, the English and the French, as the tuple of release 0.1.0 did."""
        return iter((self.status, self.en, self.fr))
