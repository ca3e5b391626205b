import subprocess
import sys

import pytest

from addicat_service import environment
from addicat_service.environment import BadSetting


@pytest.mark.parametrize(("text", "value"), [("on", True), ("TRUE", True), (" off ", False), ("0", False)])
def test_a_flag_is_read_in_the_usual_spellings(monkeypatch, text, value):
    monkeypatch.setenv("SETTING", text)

    assert environment.flag("SETTING", not value) is value


def test_an_empty_variable_counts_as_unset(monkeypatch):
    monkeypatch.setenv("SETTING", " ")

    assert environment.flag("SETTING", True) is True
    assert environment.number("SETTING", 7) == 7
    assert environment.words("SETTING") == []


def test_words_are_split_at_commas(monkeypatch):
    monkeypatch.setenv("SETTING", "a.example, b.example,")

    assert environment.words("SETTING") == ["a.example", "b.example"]


@pytest.mark.parametrize("text", ["maybe", "-1", "1.5", "²", "two\nlines", "9" * 5000], ids=len)
@pytest.mark.parametrize(
    "read", [environment.flag, environment.number, lambda name, _: environment.networks(name)]
)
def test_a_bad_value_is_refused_in_one_line_that_names_it(monkeypatch, read, text):
    monkeypatch.setenv("SETTING", text)

    with pytest.raises(BadSetting, match=r"\ASETTING .*\Z"):
        read("SETTING", 1)


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://u:hunter2@h/d", "postgres://u:hunter2@h:port/d", "postgres://u:hunter2@h"]
)
def test_a_bad_database_url_is_refused_without_its_password(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)

    with pytest.raises(BadSetting, match="DATABASE_URL") as refusal:
        environment.database(threads=4, lock_seconds=10)

    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("key", ["", "short"])
def test_postgresql_needs_a_real_secret_key(monkeypatch, key):
    monkeypatch.setenv("DATABASE_URL", "postgresql:///addicat")
    monkeypatch.setenv("ADDICAT_SECRET_KEY", key)

    with pytest.raises(BadSetting, match="ADDICAT_SECRET_KEY"):
        environment.secret_key()


def test_processes_that_start_together_agree_on_one_private_key(monkeypatch, tmp_path):
    monkeypatch.setenv("ADDICAT_DATA_DIR", str(tmp_path / "new" / "folder"))
    program = (
        "from addicat_service.environment import secret_key as k; print(flush=True); input(); print(k())"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)

    keys = {process.communicate()[0] for process in processes}

    stored = tmp_path / "new/folder/secret-key"
    assert keys == {stored.read_text()}
    assert len(stored.read_text()) > 50
    assert stored.stat().st_mode & 0o077 == 0
    assert stored.parent.stat().st_mode & 0o077 == 0


def test_a_span_of_days_too_long_to_count_with_is_refused(monkeypatch):
    monkeypatch.setenv("ADDICAT_IDLE_GUEST_DAYS", "999999")
    with pytest.raises(BadSetting, match="ADDICAT_IDLE_GUEST_DAYS may be 36500 days at most"):
        environment.days("ADDICAT_IDLE_GUEST_DAYS", 365)


GOOGLE = {"PROVIDERS": "Google", "GOOGLE_CLIENT_ID": "web", "GOOGLE_CLIENT_SECRET": "hunter2"}


def providers_from(monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"ADDICAT_OIDC_{name}", value)
    return environment.providers()


def test_google_needs_only_its_client_and_another_provider_its_issuer_too(monkeypatch):
    assert environment.providers() == []
    hill = {"HILL_CLIENT_ID": "cards", "HILL_ISSUER": "https://id.example/.well-known/openid-configuration"}
    more = {"PROVIDERS": "google, hill", "GOOGLE_AUDIENCES": "ios, android"}

    found = providers_from(monkeypatch, GOOGLE | hill | more)

    assert [(each.name, each.issuer, each.audiences) for each in found] == [
        ("Google", "https://accounts.google.com", ("ios", "android")),
        ("Hill", "https://id.example", ()),
    ]
    assert "hunter2" not in repr(found)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"PROVIDERS": ""}, "PROVIDERS"),
        ({"PROVIDERS": "google,my-school"}, "PROVIDERS"),
        ({"PROVIDERS": "google,hill"}, "HILL_ISSUER"),
        ({"GOOGLE_ISSUER": "http://id.example"}, "GOOGLE_ISSUER"),
        ({"GOOGLE_CLIENT_ID": ""}, "GOOGLE_CLIENT_ID"),
        ({"GOOGLE_CLIENT_SECRET": ""}, "GOOGLE_CLIENT_SECRET"),
    ],
)
def test_a_provider_that_is_set_up_wrongly_names_the_variable(monkeypatch, change, named):
    with pytest.raises(BadSetting, match=rf"\AADDICAT_OIDC_{named} .*\Z"):
        providers_from(monkeypatch, GOOGLE | change)


def test_a_link_is_to_a_page_or_a_mailbox(monkeypatch):
    monkeypatch.setenv("SETTING", "mailto:help@example.org")
    assert environment.link("SETTING") == "mailto:help@example.org"
    monkeypatch.setenv("SETTING", "javascript:alert(1)")
    with pytest.raises(BadSetting, match="SETTING"):
        environment.link("SETTING")
