"""A wait, as a person would say it."""

import math

from addicat_service.api.words import Words

MINUTE, HOUR = 60, 3600


def in_words(seconds: int) -> str:
    """Rounded up, so that the wait is over by then."""
    if seconds < MINUTE:
        number, unit = seconds, Words("second", "seconde")
    elif seconds <= 2 * HOUR:
        number, unit = math.ceil(seconds / MINUTE), Words("minute", "minute")
    else:
        number, unit = math.ceil(seconds / HOUR), Words("hour", "heure")
    return f"{number} {unit}{'' if number == 1 else 's'}"
