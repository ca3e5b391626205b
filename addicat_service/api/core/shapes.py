"""Describes replies for the schema. Views return plain dicts, which the tests hold to their shapes."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

Json = dict[str, Any]


class Shape(serializers.Serializer):
    """A JSON object in a reply. It only describes: nothing is rendered through it."""


def text(description: str, required: bool = True) -> Any:
    return serializers.CharField(help_text=description, required=required)


def label_field() -> Any:
    return text("Their whole name, then a lasting number if they have shared a class with a namesake.")


def whole(description: str, required: bool = True) -> Any:
    return serializers.IntegerField(help_text=description, required=required)


def number(description: str, required: bool = True) -> Any:
    return serializers.FloatField(help_text=description, required=required)


def flag(description: str, required: bool = True) -> Any:
    return serializers.BooleanField(help_text=description, required=required)


def moment(description: str, required: bool = True) -> Any:
    return serializers.DateTimeField(help_text=description, required=required)


def day(description: str, required: bool = True) -> Any:
    return serializers.DateField(help_text=description, required=required)


def one(shape: type[Shape], description: str, required: bool = True) -> Any:
    return shape(help_text=description, required=required)


def many(item: type[Shape] | type[int] | type[str], description: str, required: bool = True) -> Any:
    child = serializers.IntegerField() if item is int else serializers.CharField() if item is str else item()
    return serializers.ListField(child=child, help_text=description, required=required)  # type: ignore[arg-type]


def word(description: str, values: Mapping[str, str], required: bool = True) -> Any:
    """Describes a string from a set that may grow. As an enum, a new value would crash shipped apps."""
    lines = "".join(f"\n* `{value}`: {meaning}" for value, meaning in values.items())
    return text(f"{description} More values may be added.\n{lines}", required)


def present(**fields: Any) -> Json:
    """Builds a dict of the fields that apply: None and empty text are left out, zeros and `[]` stay."""
    return {name: value for name, value in fields.items() if value is not None and value != ""}
