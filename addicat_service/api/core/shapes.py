"""Shapes, which describe replies for the schema and render them."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import attrgetter
from typing import Any, cast

from rest_framework import serializers

Json = dict[str, Any]
# Where a field's value comes from: an attribute's dotted path, or a function of the object.
# By default it is the shape's method `get_<field>`, or else the attribute of the field's own name.
Source = str | Callable[[Any], Any] | None
# The source of a field whose value is passed to `Shape.of`, under the field's name.
GIVEN = "<given>"


class Shape(serializers.Serializer):
    """A JSON object in a reply. Games, events and reports are built as dicts, which it only describes."""

    @classmethod
    def of(cls, thing: Any, **context: Any) -> Json:
        """Renders an object. `context` is for the fields that are `GIVEN`, and for `get_` methods."""
        return (cls(context=context) if context else _shared(cls)).to_representation(thing)

    def to_representation(self, instance: Any) -> Json:
        """Reads each field, and leaves out those that do not apply. The JSON writer formats times."""
        readers = _readers(type(self)).items()
        return {name: value for name, read in readers if (value := read(self, instance)) not in (None, "")}


Reader = Callable[[Shape, Any], Any]


@cache
def _shared(shape: type[Shape]) -> Shape:
    return shape()


@cache
def _readers(shape: type[Shape]) -> dict[str, Reader]:
    """Works out once how to read each field. DRF would copy all the fields for each instance."""
    return {name: _reader(shape, name, field) for name, field in shape._declared_fields.items()}


def _reader(shape: type[Shape], name: str, field: Any) -> Reader:
    read = _source_reader(shape, name, field.read_from or name)
    if isinstance(getattr(field, "child", field), Shape):
        return lambda self, thing: _nested(field, read(self, thing))
    return read


def _source_reader(shape: type[Shape], name: str, source: str | Callable[[Any], Any]) -> Reader:
    # A serializer's own `get_value` is not the method of a field called `value`.
    if hasattr(shape, f"get_{name}") and not hasattr(Shape, f"get_{name}"):
        return cast(Reader, getattr(shape, f"get_{name}"))
    if source == GIVEN:
        return lambda self, thing: self.context.get(name)
    get = attrgetter(source) if isinstance(source, str) else source
    return lambda self, thing: get(thing)


def _nested(field: Any, value: Any) -> Any:
    """Renders what `one` or `many` holds. A dict is already in its shape."""
    if value is None or isinstance(value, dict):
        return value
    return field.of(value) if isinstance(field, Shape) else [_nested(field.child, item) for item in value]


def _field(kind: Any, description: str, required: bool = True, source: Source = None, **options: Any) -> Any:
    field = kind(help_text=description, required=required, **options)
    field.read_from = source
    return field


text = partial(_field, serializers.CharField)
whole = partial(_field, serializers.IntegerField)
number = partial(_field, serializers.FloatField)
flag = partial(_field, serializers.BooleanField)
moment = partial(_field, serializers.DateTimeField)
day = partial(_field, serializers.DateField)


def mark(description: str, applies: Callable[[Any], object]) -> Any:
    """Describes a flag that is either true or absent."""
    return flag(description, required=False, source=lambda thing: bool(applies(thing)) or None)


def one(shape: type[Shape], description: str, required: bool = True, source: Source = None) -> Any:
    return _field(shape, description, required, source)


def many(
    item: type[Shape | int | str], description: str, required: bool = True, source: Source = None
) -> Any:
    child = serializers.IntegerField() if item is int else serializers.CharField() if item is str else item()
    return _field(serializers.ListField, description, required, source, child=child)


def word(description: str, values: Mapping[str, str], required: bool = True, source: Source = None) -> Any:
    """Describes a string from a set that may grow. As an enum, a new value would crash shipped apps."""
    lines = "".join(f"\n* `{value}`: {meaning}" for value, meaning in values.items())
    return text(f"{description} More values may be added.\n{lines}", required, source)


def label_field() -> Any:
    return text("Their whole name, then a lasting number if they have shared a class with a namesake.")


def present(**fields: Any) -> Json:
    """Builds a dict of the fields that apply: None and empty text are left out, zeros and `[]` stay."""
    return {name: value for name, value in fields.items() if value is not None and value != ""}
