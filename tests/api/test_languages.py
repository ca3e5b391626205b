"""A language is one catalogue: with a new file and nothing else, no reply or mail is left in English."""

import json
import re
import shutil
import subprocess

import polib
import pytest
from django.db import transaction
from django.utils import translation

from accounts.mail import outbox
from accounts.models import Player
from addicat_languages import t, tn
from addicat_service.api.codes import PROBLEMS
from tests import made_up_language
from tests.api.world import OPERATIONS, request_for
from tests.caller import Caller
from tests.contract import SCHEMA
from tests.database import everything_stored
from tests.made_up_language import CODE, FRENCH, MARKS, latin_words, said

pytestmark = pytest.mark.sqlite

IN_IT = {"Accept-Language": CODE}
# Written for developers, as docs/contributing.md says.
IN_ENGLISH = {"title", "description"}


@pytest.fixture
def offer(settings):
    def offer(file):
        settings.ADDICAT_CATALOGUES = settings.ADDICAT_CATALOGUES | {file.stem: file}

    return offer


@pytest.fixture
def made_up(offer, tmp_path):
    offer(made_up_language.write(tmp_path))


def texts(value, key=""):
    """Each string of a reply, with the name of its field."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from texts(inner, name)


def prose(response):
    """What a person would read in a reply: a spreadsheet's headings, and whatever is not a bare code."""
    if response.get("Content-Type", "").startswith("text/csv"):
        return [response.body.decode("utf-8-sig").splitlines()[0]]
    if "json" not in response.get("Content-Type", ""):
        return []
    found = texts(json.loads(response.body))
    return [text for key, text in found if key not in IN_ENGLISH and re.search(r"\w \w|^[A-Z][a-z]+$", text)]


def requests(world):
    """Every operation by each sort of caller, then with an empty body or as a spreadsheet."""
    for name in OPERATIONS:
        for role in ("no_token", "guest", "pupil", "admin"):
            yield world.callers[role], *request_for(name, world)
        method, path, body = request_for(name, world)
        if method == "GET":
            yield world.callers["admin"], method, f"{path}?format=csv", None
        elif isinstance(body, dict):
            yield world.callers["admin"], method, path, {}


@pytest.mark.slow
def test_no_reply_of_any_route_is_left_in_english(made_up, world, settings):
    typed = latin_words(f"{everything_stored()} {settings.ADDICAT_OIDC_PROVIDERS} Addi Cat's".lower())
    field_names = {
        name for shape in SCHEMA["components"]["schemas"].values() for name in shape.get("properties", ())
    }
    read, english = set(), {}
    for caller, method, path, body in requests(world):
        with transaction.atomic():
            reply = caller.send(method, path, body, IN_IT)
            transaction.set_rollback(True)
        assert reply["Content-Language"] == CODE
        for text in prose(reply):
            read.add(text)
            left = (
                latin_words(text.lower())
                - typed
                - latin_words(f"{body.decode() if isinstance(body, bytes) else body} {path}".lower())
            )
            # A translated sentence may name a field of the request.
            if left if text.isascii() else left - field_names:
                english[text] = path
    assert english == {}
    assert len(read) > 50


def test_every_error_code_has_its_sentence(made_up):
    with translation.override(CODE):
        assert {code: str(sentence) for code, sentence in PROBLEMS.items()} == {
            code: said(sentence.en) for code, sentence in PROBLEMS.items()
        }


def test_the_reset_mail_is_in_the_language_of_its_request(made_up, anyone, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"
    Caller.account("ann", email="ann@example.org")
    Player.objects.update(email_status="verified")
    anyone.post("/password-resets", {"username": "ann"}, status=202, headers=IN_IT)
    outbox.submit(lambda: None).result()
    [mail] = mailoutbox
    assert latin_words(mail.subject + re.sub(r"[A-Z\d]{9}-[A-Z\d]{9}", "", mail.body)) == {"ann"}


def test_a_number_takes_the_form_that_the_catalogue_gives_it(made_up, client):
    with translation.override(CODE):
        assert [tn("{count} card", "{count} cards", count)[-1] for count in (1, 2, 3)] == list(MARKS)
    with translation.override("fr"):
        assert [tn("{count} card", "{count} cards", count) for count in (0, 2)] == ["0 carte", "2 cartes"]
    assert client.get(f"/languages/{CODE}.json").json()["plurals"][:4] == [2, 0, 1, 2]


# zxx is the code for "no language", so no catalogue will ever have it.
@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-CA", "fr"),
        ("es-419", "es"),
        ("zxx, fr;q=0.5", "fr"),
        ("en-GB, fr", "en"),
        ("zxx", "en"),
        ("*", "en"),
        (";;=", "en"),
    ],
)
def test_a_request_gets_the_first_of_its_languages_that_is_on_offer(anyone, header, language):
    assert anyone.send("GET", "/me", headers={"Accept-Language": header})["Content-Language"] == language


def test_what_a_translator_left_out_or_got_wrong_stays_in_english(offer, tmp_path, caplog):
    (tmp_path / "de.po").write_text(
        'msgid "Close"\r\nmsgstr "Schließen"\r\n\r\n'
        'msgid "Open"\r\nmsgstr ""\r\n\r\n'
        '#, fuzzy\r\nmsgid "Play"\r\nmsgstr "Spiel"\r\n\r\n'
        'msgid "Hello, {name}."\r\nmsgstr "Hallo, {Name}."\r\n',
        encoding="utf-8-sig",
    )
    offer(tmp_path / "de.po")
    with translation.override("de"):
        assert [t("Close"), t("Open"), t("Play")] == ["Schließen", "Open", "Play"]
        assert t("Hello, {name}.", name="{name} Ann") == "Hello, {name} Ann."
    assert "line 11: the English has no blank {Name}" in caplog.text


def test_a_file_that_is_no_catalogue_is_named_in_the_log(offer, tmp_path, caplog):
    (tmp_path / "de.po").write_bytes('msgid "Close"\nmsgstr "Schließen"\n'.encode("latin-1"))
    offer(tmp_path / "de.po")
    with translation.override("de"):
        assert t("Close") == "Close"
    assert "de.po is not a catalogue in UTF-8" in caplog.text


@pytest.mark.skipif(not shutil.which("xgettext"), reason="It needs GNU gettext.")
@pytest.mark.parametrize("shipped", sorted(FRENCH.parent.glob("*.po")), ids=lambda path: path.name)
def test_a_shipped_catalogue_has_every_text_of_the_source_with_its_blanks(shipped, tmp_path):
    updated = shutil.copy(shipped, tmp_path)
    subprocess.run([FRENCH.parents[1] / "script" / "messages", updated], check=True)
    catalogue = polib.pofile(updated)
    missing = [entry.msgid for entry in catalogue if not entry.translated()]
    assert not missing, f"{shipped.name} lacks {len(missing)} texts. Run script/messages, and translate them."
    assert len(catalogue) == len(polib.pofile(shipped)), "Run script/messages."
    for entry in catalogue:
        last = entry.msgstr or entry.msgstr_plural[max(entry.msgstr_plural)]
        assert set(re.findall(r"\{\w+\}", last)) == set(
            re.findall(r"\{\w+\}", entry.msgid_plural or entry.msgid)
        )


def test_a_pupils_or_a_childs_own_language_comes_with_their_sign_in_and_serves_when_none_is_asked_for(school):
    record, parent = school.add_pupil("Léa"), Caller.account("mum")
    path = f"/pupils/{record['id']}"
    assert school.teacher.errors("PATCH", path, {"language": "tlh"}) == {"language": "invalid_choice"}
    assert school.teacher.patch(path, {"language": "FR"})["language"] == "fr"
    assert school.teacher.patch(path, {"last_name": "Roy"})["language"] == "fr"
    for player in (school.sign_in(record), parent.child(language="fr")):
        assert player.player["language"] == player.get("/me")["language"] == "fr"
        game = player.create("war", bots=["easy"])
        asked = [{}, {"Accept-Language": "*"}, {"Accept-Language": "en"}]
        moved = [player.move(game, game["legal_moves"][0], headers=headers)["game"] for headers in asked]
        assert [each["seats"][1]["name"] for each in moved] == ["Robochat 2", "Robochat 2", "Robo Cat 2"]
        assert player.send("GET", "/me")["Content-Language"] == "fr"
    assert "language" not in school.teacher.patch(path, {"language": ""})
    parent.delete("/me")
    assert not Player.objects.exclude(language="").exists()
