"""Cards: reading a label, and the form in which players see one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NotRequired, TypedDict

MAX_ADDEND = 100
MAX_SUM = 200
MAX_TEXT_LENGTH = 32

_LABEL = re.compile(r"\s*([0-9]+)\s*(?:\+\s*([0-9]+)\s*)?")
_DISTINCT_CARDS = (MAX_ADDEND + 1) ** 2 + MAX_SUM + 1


class InvalidCard(ValueError):
    """The text names no card."""


@dataclass(frozen=True, slots=True)
class Card:
    """An addition card, or a sum card when it has no addends."""

    label: str
    value: int
    addends: tuple[int, int] | None


class CardView(TypedDict):
    label: str
    value: int
    addends: NotRequired[list[int]]


def parse_card(text: str) -> Card:
    """Reads "3+4" or "7". The card's label has no spaces and no leading zeros."""
    match = _LABEL.fullmatch(text) if len(text) <= MAX_TEXT_LENGTH else None
    if match is None:
        raise InvalidCard('A card is an addition such as "3+4" or a sum such as "7".')
    first = int(match[1])
    if match[2] is None:
        if first > MAX_SUM:
            raise InvalidCard(f"A sum runs from 0 to {MAX_SUM}.")
        return Card(str(first), first, None)
    second = int(match[2])
    if max(first, second) > MAX_ADDEND:
        raise InvalidCard(f"An addend runs from 0 to {MAX_ADDEND}.")
    return Card(f"{first}+{second}", first + second, (first, second))


@lru_cache(maxsize=_DISTINCT_CARDS)
def value_of(label: str) -> int:
    return parse_card(label).value


@lru_cache(maxsize=_DISTINCT_CARDS)
def show_card(label: str) -> CardView:
    """Returns the card as players see it. Every caller gets the same dict, so none may change it."""
    card = parse_card(label)
    shown: CardView = {"label": card.label, "value": card.value}
    if card.addends is not None:
        shown["addends"] = list(card.addends)
    return shown


def show_cards(labels: Iterable[str]) -> list[CardView]:
    return [show_card(label) for label in labels]


def neighbours(values: Iterable[int]) -> set[int]:
    return {value + step for value in values for step in (-1, 1)}
