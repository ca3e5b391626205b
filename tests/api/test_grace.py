"""A shorter time to keep things erases nothing for 30 days."""

import pytest

from accounts.models import Player
from addicat_service.privacy import housekeeping
from tests.caller import PASSWORD


def pass_days(wait, days):
    for _ in range(days):  # A longer step would look like a jump of the clock.
        wait(days=1)
        housekeeping.tidy()


@pytest.fixture
def keep_for(wait, school):
    def keep_for(days):
        school.admin.post("/me/confirm", {"password": PASSWORD})
        return school.admin.patch(f"/schools/{school.id}", {"retention_days": days})

    school.add_pupil("Leaver")
    school.teacher.patch(school.path, {"archived": True})
    return keep_for


def dates(school):
    lists = (school.admin.pages(f"/schools/{school.id}/{part}") for part in ("pupils", "classes"))
    return [each["purge_at"][:10] for found in lists for each in found]


def test_lowering_retention_erases_nothing_for_30_days_and_shows_the_date(keep_for, wait, school):
    pass_days(wait, 5)

    assert keep_for(1)["grace_until"][:10] == "2026-04-08"

    pass_days(wait, 29)
    assert dates(school) == ["2026-04-08", "2026-04-08"]
    pass_days(wait, 1)
    assert dates(school) == []
    assert "grace_until" not in school.admin.get(f"/schools/{school.id}")


def test_only_a_lower_retention_starts_the_30_days_and_a_slip_can_be_put_right(keep_for, wait, school):
    assert "grace_until" not in keep_for(400)
    keep_for(3)
    pass_days(wait, 10)
    assert keep_for(3)["grace_until"][:10] == "2026-04-03"
    assert keep_for(2)["grace_until"][:10] == "2026-04-13"

    keep_for(365)

    assert dates(school) == ["2027-03-04", "2027-03-04"]


def test_lowering_the_days_for_idle_guests_erases_none_for_30_days(wait, ann, settings):
    pass_days(wait, 5)
    settings.ADDICAT_IDLE_GUEST_DAYS = 1

    pass_days(wait, 30)
    assert Player.objects.get().erased_at is None
    pass_days(wait, 1)
    assert Player.objects.get().erased_at
