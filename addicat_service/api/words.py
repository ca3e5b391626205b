"""A text in each language that the API speaks."""

from typing import NamedTuple

from django.utils.translation import get_language


class Words(NamedTuple):
    en: str
    fr: str

    def __str__(self) -> str:
        """In the request's language."""
        return self.fr if get_language() == "fr" else self.en
