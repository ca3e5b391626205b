"""An error code's HTTP status and its sentence, and the words for a wait in one."""

import math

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

    def __init__(self, status: int, en: str) -> None:
        super().__init__(en)
        self.status = status
