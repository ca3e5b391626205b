"""Changes immutable states, and turns them into JSON and back."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
Cards = tuple[str, ...]
# Converts a field to or from JSON. None leaves it as it is.
Convert = Callable[[Any], Any] | None

# A pile is stored as one string, which JSON writes and reads faster than a list of labels.
_PILE_FORMS: dict[object, tuple[Convert, Convert]] = {
    Cards: (" ".join, lambda text: tuple(text.split())),
    tuple[Cards, ...]: (
        lambda piles: [" ".join(pile) for pile in piles],
        lambda texts: tuple([tuple(text.split()) for text in texts]),
    ),
}


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])


def dump_state(state: Any) -> dict[str, Any]:
    """Writes a named tuple of plain values, flat tuples, `Cards` and tuples of `Cards` as JSON values."""
    forms = _forms(state.__class__)
    return {name: write(state[index]) if write else state[index] for index, name, write, _ in forms}


def load_state(state_type: Callable[..., T], data: Mapping[str, Any]) -> T:
    return state_type(*[read(data[name]) if read else data[name] for _, name, _, read in _forms(state_type)])


@cache
def _forms(state_type: Any) -> list[tuple[int, str, Convert, Convert]]:
    """Lists each field's index and name, and how it is written and read back."""
    forms = []
    for index, (name, kind) in enumerate(state_type.__annotations__.items()):
        usual = (list, tuple) if getattr(kind, "__origin__", None) is tuple else (None, None)
        forms.append((index, name, *_PILE_FORMS.get(kind, usual)))
    return forms
