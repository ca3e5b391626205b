"""What is known of an error code."""

from typing import NamedTuple

from django.utils.translation import get_language


class Sentence(NamedTuple):
    """A code's HTTP status, and its `detail` in each language."""

    status: int
    en: str
    fr: str

    def said(self, /, **params: object) -> str:
        """In the request's language, with its blanks filled."""
        return (self.fr if get_language() == "fr" else self.en).format(**params)
