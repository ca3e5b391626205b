"""The exceptions that refuse a request. The API turns their stable codes into a status and a sentence."""

from typing import TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


class Refusal(Exception):
    """A request that cannot be granted. `params` fill the blanks of the code's sentence."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


class Invalid(Refusal):
    """A refusal that one field of the request is to blame for."""

    def __init__(self, field: str, code: str, **params: int | str) -> None:
        super().__init__(code, **params)
        self.field = field


def first_or_refuse(rows: QuerySet[Row], code: str = "not_found") -> Row:
    row = rows.first()
    if row is None:
        raise Refusal(code)
    return row
