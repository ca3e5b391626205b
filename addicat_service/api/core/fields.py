"""Strict request serializers. DRF's own fields would take "3" for 3, and pass over a misspelt name."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import islice
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.fields import empty

from addicat_service.api.codes import say

BODY_BYTES = 1024 * 1024
ROSTER_BYTES = 10 * 1024 * 1024
# For the lines that multipart puts round a file.
FORM_BYTES = 64 * 1024
JSON_DEPTH = 20
SHORTEST_CLOCK = 10
LONGEST_CLOCK = 30 * 24 * 60 * 60
LARGEST = 2**31 - 1
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def body_limit(path: str, content_type: str = "") -> int:
    if not re.fullmatch("/api/v1/schools/[^/]+/roster", path):
        return BODY_BYTES
    return ROSTER_BYTES + FORM_BYTES * content_type.lower().startswith("multipart/")


def invalid(code: str, **params: object) -> ValidationError:
    return ValidationError(say(code, **params), code)


class Strict(serializers.Field):
    """The base of every request field. It reports a missing or null value with our own error codes."""

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        if data is empty and self.required:
            raise invalid("required")
        if data is None:
            raise invalid("null")
        return super().validate_empty_values(data)

    def in_query(self) -> bool:
        """Says whether the field is in a query string, where numbers and flags can only come as text."""
        return isinstance(self.root, Query)


class Body(Strict, serializers.Serializer):
    """A JSON object in a request. Null means absent, and an unknown field is an error."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise invalid("not_object")
        unknown = list(islice((name for name in data if name not in self.fields), 20))
        if unknown:
            detail = ErrorDetail(say("unknown_field"), "unknown_field")
            raise ValidationError({name[:100]: [detail] for name in unknown})
        given = {name: value for name, value in data.items() if value is not None}
        return dict(super().to_internal_value(given))

    def run_validators(self, value: Any) -> None:
        # DRF walks over every field first, even when there is no validator to run.
        if self.validators:
            super().run_validators(value)


class Query(Body):
    """The parameters of a query string."""


class Text(Strict, serializers.CharField):
    """One line of text, trimmed and in its composed Unicode form unless it is a secret."""

    def __init__(self, max_length: int, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.longest = max_length

    def run_validation(self, data: Any = empty) -> Any:
        self.validate_empty_values(data)
        if data is empty:
            return self.get_default()
        if text := self.to_internal_value(data):
            self.run_validators(text)
        return text

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise invalid("not_text")
        text = data
        if self.trim_whitespace:
            text = unicodedata.normalize("NFC", data.strip()[: 4 * self.longest])
        if len(text) > self.longest:
            raise invalid("too_long", limit=self.longest)
        if CONTROL.search(text):
            raise invalid("control_character")
        if not text and not self.allow_blank:
            raise invalid("blank")
        if text and self.min_length and len(text) < self.min_length:
            raise invalid("too_short", limit=self.min_length)
        return self.read(text) if text else text

    def read(self, text: str) -> str:
        """Checks and converts the cleaned text. A subclass overrides it for its own form of text."""
        return text


class Whole(Strict, serializers.IntegerField):
    def __init__(self, low: int = 0, high: int = LARGEST, **kwargs: Any) -> None:
        super().__init__(min_value=low, max_value=high, **kwargs)
        self.low, self.high = low, high

    def to_internal_value(self, data: Any) -> int:
        if self.in_query() and re.fullmatch("-?[0-9]{1,100}", data):
            data = int(data)
        # Some JSON writers give 3.0 for 3.
        if type(data) is float and data.is_integer():
            data = int(data)
        if type(data) is not int:
            raise invalid("not_whole_number")
        if not self.low <= data <= self.high:
            raise invalid("out_of_range", low=self.low, high=self.high)
        return data


class Elapsed(Whole):
    """The milliseconds that an answer took. A browser's clock gives fractions of them."""

    def __init__(self) -> None:
        help_text = "From the question to the answer, if it was timed. A fraction is rounded."
        super().__init__(required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value(round(data, 0) if type(data) is float else data)


class Flag(Strict, serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if self.in_query():
            data = {"true": True, "1": True, "false": False, "0": False}.get(data.lower())
        if not isinstance(data, bool):
            raise invalid("not_boolean")
        return data


class Choice(Strict, serializers.ChoiceField):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(list(choices), **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str) or data not in self.choices:
            raise invalid("invalid_choice", choices=", ".join(self.choices))
        return data


class Day(Strict, serializers.DateField):
    def to_internal_value(self, value: Any) -> date:
        if isinstance(value, str) and re.fullmatch("2[0-9]{3}-[0-9]{2}-[0-9]{2}", value):
            with suppress(ValueError):
                return date.fromisoformat(value)
        raise invalid("invalid_date")


class Moment(Strict, serializers.DateTimeField):
    """A date and time with its offset from UTC. Without one, the moment would be a guess."""

    def to_internal_value(self, value: Any) -> datetime:
        if isinstance(value, str) and len(value) <= 50:
            # In a query string, a plus that was not escaped arrives as a space.
            value = value.replace(" ", "+") if self.in_query() else value
            with suppress(ValueError, OverflowError):
                if (moment := datetime.fromisoformat(value.upper())).tzinfo:
                    return moment.astimezone(UTC)
        raise invalid("invalid_moment")


class Id(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(64, **kwargs)


class Items(Strict, serializers.ListField):
    """A list whose length is checked before its items are."""

    def __init__(self, child: serializers.Field, low: int, high: int, **kwargs: Any) -> None:
        super().__init__(child=child, min_length=low or None, max_length=high, **kwargs)
        self.low, self.high = low, high

    def to_internal_value(self, data: Any) -> list[Any]:
        if not isinstance(data, list):
            raise invalid("not_list")
        if not self.low <= len(data) <= self.high:
            raise invalid("wrong_length", low=self.low, high=self.high)
        return list(super().to_internal_value(data))
