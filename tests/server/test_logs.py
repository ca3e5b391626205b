"""What the log keeps of a record, and what it leaves out."""

import json
import logging

import pytest
from django.db import IntegrityError, transaction

from accounts.models import Player
from addicat_service.operations import logs
from addicat_service.operations.logs import JsonLines


def line(logger, message, *arguments, error=None, details=False):
    failure = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(logger, logging.ERROR, __file__, 1, message, arguments, failure)
    text = JsonLines(details).format(record)
    assert "\n" not in text
    return json.loads(text)


def test_a_database_error_is_named_by_its_code_and_quotes_no_row(ann):
    with pytest.raises(IntegrityError) as raised, transaction.atomic():
        Player.objects.update(alias=None)  # PostgreSQL's message holds the whole row.

    logged = line("addicat_service", "It failed: %s", raised.value, error=raised.value)

    assert "Ann" not in str(logged)
    assert logged["message"].endswith(("NotNullViolation (23502)", "(SQLITE_CONSTRAINT_NOTNULL)"))
    assert logged["exceptions"][0]["frames"][0].startswith(__file__)


def test_an_exceptions_message_is_logged_only_when_asked():
    error = KeyError("Sam Morel")
    error.__context__ = OSError(28, "No room", "Sam Morel.csv")

    assert line("games", "Failed", error=error)["exceptions"] == [
        {"type": "KeyError", "frames": []},
        {"type": "OSError (ENOSPC)", "frames": []},
    ]
    assert "Sam Morel" in line("games", "Failed", error=error, details=True)["exceptions"][0]["message"]


def test_a_librarys_record_keeps_its_first_line_and_its_numbers():
    logged = line("asyncio", "%d tries at %s failed\nfuture: <Sam Morel>", 3, "/class-codes/SECRET")

    assert logged["message"] == "3 tries at … failed"


def test_a_fault_that_recurs_is_logged_once_a_minute(monkeypatch):
    reminder = logs.Reminder()

    def is_due_at(second):
        monkeypatch.setattr(logs, "monotonic", lambda: second)
        return reminder.is_due()

    assert [second for second in (0, 1, 59, 60, 61, 119, 500) if is_due_at(second)] == [0, 60, 500]


def test_health_checks_answer_under_any_wsgi_server(db, client):
    assert [client.get(path).content for path in ("/healthz", "/readyz")] == [b"ok\n", b"ok\n"]
