"""A refusal says its wait in words, and gives the seconds in a header."""

import json

import pytest
from django.utils import translation

from addicat_service.api.core.problems import problem


@pytest.mark.parametrize(
    ("code", "seconds", "language", "ending"),
    [
        ("unavailable", 1, "en", "in 1 second."),
        ("rate_limited", 59, "fr", "dans 59 secondes."),
        ("rate_limited", 60, "en", "in 1 minute."),
        ("rate_limited", 61, "en", "in 2 minutes."),
        ("class_closed", 3596, "en", "wait 60 minutes."),
        ("class_closed", 3596, "fr", "attends 60 minutes."),
        ("too_many_answers", 7201, "fr", "dans 3 heures."),
    ],
)
def test_a_wait_is_rounded_up_to_a_unit_that_people_use(code, seconds, language, ending):
    with translation.override(language):
        response = problem(code, retry_after=seconds, limit=1)
    assert json.loads(response.content)["detail"].endswith(ending)
    assert response["Retry-After"] == str(seconds)
