"""The small cast of callers that the in-process tests share, and a clock that they can wind on."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from games.play import presence
from tests.caller import Caller
from tests.school import School


@pytest.fixture(autouse=True)
def forget_who_was_heard():
    """Seats' ids are used again once a test's rows are rolled back."""
    yield
    presence._heard.clear()
    presence._stored.clear()


@pytest.fixture
def anyone(db):
    return Caller()


@pytest.fixture
def ann(db):
    return Caller.guest(display_name="Ann")


@pytest.fixture
def ben(db):
    return Caller.guest(display_name="Ben")


@pytest.fixture
def cleo(db):
    return Caller.guest(display_name="Cleo")


@pytest.fixture
def wait():
    """`wait(days=1)` winds the clock on. It starts on Wednesday 4 March 2026 at 09:00 UTC."""
    with time_machine.travel(datetime(2026, 3, 4, 9, tzinfo=UTC)) as clock:
        yield lambda **span: clock.shift(timedelta(**span))


@pytest.fixture
def school(db):
    return School()
