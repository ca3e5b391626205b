"""Which of a model's fields the plain SQL of a move reads and writes."""

import pytest
from django.core.exceptions import FieldDoesNotExist

from accounts.models import Notice
from accounts.plain_sql import Columns


def test_every_field_that_is_not_left_out_is_a_column():
    assert Columns(Notice, but=["ids"]).names == ['"id"', '"expires_at"']


@pytest.mark.parametrize("choice", ["only", "but"])
def test_a_mistyped_field_is_refused(choice):
    with pytest.raises(FieldDoesNotExist, match="Notice has no field named 'expires'"):
        Columns(Notice, **{choice: ["ids", "expires"]})
