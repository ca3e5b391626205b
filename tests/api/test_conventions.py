"""What holds on every route: problem documents, strict input, idempotency, limits and CORS."""

import json
import re
import string

import pytest
from django.db import OperationalError
from django.utils import translation

from addicat_service.api.codes import FIELD_ERRORS, PROBLEMS
from addicat_service.api.codes.rosters import DOUBTS
from games.lobby import seating
from games.models import Deck, Game
from tests import contract
from tests.caller import Caller

MIB = 1024 * 1024
FRENCH = {"Accept-Language": "zxx, fr-CA;q=0.9, en;q=0.5"}
KEY = {"Idempotency-Key": "first"}
DECK = {"name": "Sevens", "cards": ["3+4", "7"]}


@pytest.mark.parametrize(
    "path", ["/nothing", "/games/", "/games/%00", "/games/%FF%FE", "/decks/" + "a" * 500]
)
def test_an_unknown_path_is_a_problem_document(ann, path):
    assert ann.refusal("GET", path) == (404, "not_found")


def test_an_unknown_method_is_answered_with_those_allowed(ann):
    response = ann.send("PUT", "/games")
    assert (response.status_code, response["Allow"]) == (405, "GET, POST, HEAD, OPTIONS")


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "not_authenticated"),
        ("Bearer", "not_authenticated"),
        ("Basic YTpi", "not_authenticated"),
        ("Bearer nonsense", "invalid_token"),
        ("Bearer \xff\xfe\x00", "invalid_token"),
    ],
)
def test_a_bad_token_is_a_401(anyone, header, code):
    response = anyone.send("GET", "/me", headers={"Authorization": header})
    assert (response.status_code, response.json()["code"], response["WWW-Authenticate"]) == (
        401,
        code,
        "Bearer",
    )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"kind": ', "malformed_json"),
        (b'{"kind": "memory", "seed": "\\ud800"}', "malformed_json"),
        (b'{"kind": "memory", "seat_count": NaN}', "malformed_json"),
        (b'{"kind": "memory", "seat_count": 1e999}', "malformed_json"),
        (b'{"kind": "memory", "seat_count": ' + b"9" * 5000 + b"}", "malformed_json"),
        (b'{"kind": "memory", "seat_count": ' + b"9" * 30 + b"}", "invalid"),
        (b'{"kind": "m\xe9moire"}', "bad_encoding"),
        (b"[]", "not_an_object"),
        (b"null", "not_an_object"),
        (b'{"a":' * 20 + b"1" + b"}" * 20, "invalid"),
        (b'{"a":' * 21 + b"1" + b"}" * 21, "nested_too_deep"),
        (b"[" * 100_000 + b"]" * 100_000, "nested_too_deep"),
    ],
    ids=lambda value: str(value[:40]),
)
def test_a_broken_body_is_a_400_that_names_the_cause(ann, body, code):
    assert ann.refusal("POST", "/games", body) == (400, code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_json_is_read_as_editors_save_it(anyone, encoding):
    body = '{\r\n  "display_name": "Zoé 猫"\r\n}\r\n'.encode(encoding)
    assert anyone.post("/players", body)["player"]["display_name"] == "Zoé 猫"


def test_a_body_may_be_a_mebibyte_and_no_more(anyone):
    assert anyone.post("/players", b"{}".ljust(MIB))["token"]
    problem = anyone.post("/players", b"{}".ljust(MIB + 1), status=413)
    assert str(MIB) in problem["detail"]


def test_a_form_is_told_to_be_json(anyone):
    form = {"content_type": "application/x-www-form-urlencoded"}
    assert anyone.refusal("POST", "/players", b"{}", **form) == (415, "unsupported_media_type")


def test_a_browser_that_asks_for_html_gets_json(ann):
    assert ann.get("/me", headers={"Accept": "text/html"})["id"] == ann.id


@pytest.mark.parametrize(
    "query",
    ["limit=0", "limit=ten", "limit=" + "9" * 5000, "status=%00", "cursor=abc", "staus=x"],
    ids=lambda query: query[:12],
)
def test_a_bad_query_names_its_parameter(ann, query):
    assert list(ann.errors("GET", f"/games?{query}")) == [query.partition("=")[0]]


def test_a_cursor_serves_only_its_own_list(ann):
    ann.post("/decks", DECK)
    query = ann.get("/decks?limit=1")["next"].partition("?")[2]
    assert ann.errors("GET", f"/games?{query}") == {"cursor": "invalid_cursor"}


def bodies():
    for template, methods in contract.SCHEMA["paths"].items():
        for method, operation in methods.items():
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                name = body["schema"]["$ref"].rpartition("/")[2]
                schema = contract.SCHEMA["components"]["schemas"][name]
                yield pytest.param(method.upper(), template, schema, id=operation["operationId"])


@pytest.mark.parametrize(("method", "template", "schema"), list(bodies()))
@pytest.mark.slow
def test_every_field_of_every_body_refuses_what_it_cannot_hold(ann, method, template, schema):
    path = re.sub(r"\{\w+\}", "abc", template)
    if template.endswith("/roster"):  # So large a body is read only for the school's staff.
        ann = Caller.account("head")
        path = path.replace("abc", ann.post("/schools", {"name": "Hill"})["id"])
    wrong = {
        "string": [7, True, [], {}, "a\0b", "x" * 20_000],
        "integer": ["7", True, [], {}, 1.5, -1, 2**31, 10**30],
        "boolean": ["true", 1, [], {}],
        "array": ["7", 7, {}, [None], [[[]]], [0] * 100_000],
        "object": ["7", 7, []],
    }
    assert ann.errors(method, path, schema["example"] | {"extra": 1}) == {"extra": "unknown_field"}
    for field, described in schema["properties"].items():
        for value in wrong[described.get("type", "object")]:
            if (field, value) == ("elapsed_ms", 1.5):  # It is rounded.
                continue
            if field == "answers" and value in ([None], [[[]]]):  # A batch names its bad entries.
                reply = ann.call(method, path, {field: value})
                assert (reply["stored"], [each["index"] for each in reply["refused"]]) == (0, [0])
                continue
            errors = ann.errors(method, path, schema["example"] | {field: value})
            assert {re.match(r"\w+", name)[0] for name in errors} == {field}, (field, value)


@pytest.mark.parametrize("name", ["=1+1", "<b>", "'; DROP TABLE games_game; --", "{summary} %s", "李 🐈"])
def test_a_name_stays_the_text_that_was_typed(ann, name):
    assert ann.create(local_players=[name])["seats"][1]["name"] == name
    assert ann.errors("POST", "/games", {name: 1}) == {name: "unknown_field"}


def test_details_come_in_french_on_request(ann):
    problem = ann.post("/games", {}, status=400, headers=FRENCH)
    assert problem["errors"] == [{"field": "kind", "code": "required", "detail": "Ce champ est obligatoire."}]
    assert ann.get("/nothing", status=404, headers=FRENCH)["detail"].startswith("Il n’y a rien")
    problem = ann.get("/nothing", status=404, headers={"Accept-Language": "zxx"})
    assert problem["detail"].startswith("There is")


@pytest.mark.parametrize("language", ["es", "fr"])
def test_each_sentence_is_translated_with_the_same_blanks(language):
    def blanks(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    assert not PROBLEMS.keys() & FIELD_ERRORS.keys()
    for code, sentence in (PROBLEMS | FIELD_ERRORS | DOUBTS).items():
        with translation.override(language):
            said = sentence.said()
        assert sentence.en != said, code
        assert blanks(sentence.en) == blanks(said), code


@pytest.mark.parametrize(
    ("failure", "status", "retry_after"), [(RuntimeError, 500, None), (OperationalError, 503, "1")]
)
def test_a_failure_is_a_problem_document_and_is_logged_by_route(
    ann, monkeypatch, caplog, failure, status, retry_after
):
    game = ann.create("war")

    def fail(*arguments):
        raise failure("the inner cause")

    monkeypatch.setattr(seating, "leave", fail)
    ann.client.raise_request_exception = False
    response = ann.send("POST", f"/games/{game['id']}/resign")
    assert (response.status_code, response.get("Retry-After")) == (status, retry_after)
    assert b"inner cause" not in response.content
    assert "games/<id:game_id>/resign" in caplog.text
    assert game["id"] not in caplog.text


def test_a_bad_host_is_a_problem_document(ann):
    assert ann.refusal("GET", "/me", headers={"Host": "not a host"}) == (400, "bad_request")


@pytest.mark.parametrize(
    ("path", "body", "model"), [("/games", {"kind": "memory"}, Game), ("/decks", DECK, Deck)]
)
def test_a_repeat_with_the_same_key_makes_nothing_new(ann, path, body, model):
    first = ann.post(path, body, headers=KEY)
    respelt = json.dumps(dict(reversed(body.items())), indent=2).encode()
    assert ann.post(path, respelt, headers=KEY, status=201) == first
    assert model.objects.count() == 1


def test_a_repeat_is_authorised_and_rendered_afresh(ann):
    game = ann.post("/games", {"kind": "memory"}, headers=KEY)
    ann.move(game)
    assert ann.post("/games", {"kind": "memory"}, headers=KEY)["turn"] == 1
    other = {"Idempotency-Key": "second"}
    ann.delete(f"/decks/{ann.post('/decks', DECK, headers=other)['id']}")
    assert ann.refusal("POST", "/decks", DECK, headers=other) == (404, "not_found")


def test_a_key_is_for_one_request_one_player_and_one_day(wait, ann, ben):
    first = ann.post("/games", {"kind": "memory"}, headers=KEY)
    assert ann.refusal("POST", "/games", {"kind": "war"}, headers=KEY) == (422, "idempotency_key_reused")
    assert ann.refusal("POST", "/decks", DECK, headers=KEY) == (422, "idempotency_key_reused")
    assert ben.post("/games", {"kind": "memory"}, headers=KEY)["id"] != first["id"]
    wait(days=1)
    assert ann.post("/games", {"kind": "memory"}, headers=KEY)["id"] != first["id"]


def test_a_refused_request_does_not_use_up_its_key(ann):
    ann.post("/games", {"kind": "quick", "seat_count": 5}, headers=KEY, status=400)
    assert ann.post("/games", {"kind": "quick"}, headers=KEY)["seat_count"] == 2


def test_a_page_on_any_origin_may_call_the_api(anyone):
    origin = {"Origin": "https://app.example"}
    preflight = anyone.client.options(
        "/api/v1/games", headers=origin | {"Access-Control-Request-Method": "POST"}
    )
    allowed = preflight["Access-Control-Allow-Headers"].split(", ")
    assert {"authorization", "idempotency-key", "*"} <= set(allowed)
    for path in ("/me", "/nothing", "/game-kinds"):
        assert anyone.send("GET", path, headers=origin)["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in anyone.client.get("/admin/login/", headers=origin)
