"""Reads, writes and compresses JSON bodies."""

import json
from collections.abc import Iterator
from typing import IO, Any

import orjson
from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer

from accounts.errors import Refusal
from addicat_service.api.core import fields

# Goes above `@operation` where the reply is long and can hold no secret. Compressed beside a stranger's text,
# a secret could be guessed from the reply's size.
compressed = method_decorator(gzip_page)


def dumps(data: object) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


def pieces(data: object) -> Iterator[bytes]:
    """Yields JSON bit by bit. An iterator is written as a list, so a long one is never whole in memory."""
    if isinstance(data, Iterator):
        yield b"["
        for index, item in enumerate(data):
            yield b"," if index else b""
            yield from pieces(item)
        yield b"]"
    elif isinstance(data, dict) and any(isinstance(value, Iterator) for value in data.values()):
        for index, (key, value) in enumerate(data.items()):
            yield (b"," if index else b"{") + dumps(key) + b":"
            yield from pieces(value)
        yield b"}"
    else:
        yield dumps(data)


class Renderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else dumps(data)


class Parser(BaseParser):
    """Takes JSON as editors and shells save it: UTF-8 with or without a BOM, or UTF-16."""

    media_type = "application/json"

    def parse(self, stream: IO[bytes], *args: Any, **kwargs: Any) -> Any:
        raw = stream.read(fields.BODY_BYTES + 1)
        if len(raw) > fields.BODY_BYTES:
            raise Refusal("body_too_large", limit=fields.BODY_BYTES)
        return object_in(raw)


def object_in(raw: bytes) -> dict[str, Any]:
    try:
        data = orjson.loads(raw.decode(json.detect_encoding(raw)))
    except UnicodeDecodeError:
        raise Refusal("bad_encoding") from None
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg:
            raise Refusal("nested_too_deep", limit=fields.JSON_DEPTH) from None
        raise Refusal("malformed_json", line=error.lineno, column=error.colno, cause=error.msg) from None
    if _deeper_than(data, fields.JSON_DEPTH):
        raise Refusal("nested_too_deep", limit=fields.JSON_DEPTH)
    if not isinstance(data, dict):
        raise Refusal("not_an_object")
    return data


def _deeper_than(data: object, depth: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    items = data.values() if isinstance(data, dict) else data
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in items)
