"""openapi.yaml is fresh, keeps to the conventions, and is what the service serves."""

import json
import re

import jsonschema_rs
import pytest
import yaml
from django.core.management import call_command

from addicat_service.api.core.schema import EXAMPLES
from addicat_service.api.games.moves import NewMove
from tests import contract
from tests.contract import SCHEMA

OPERATIONS = [operation for methods in SCHEMA["paths"].values() for operation in methods.values()]
COMPONENTS = SCHEMA["components"]["schemas"]


def test_the_file_is_what_the_code_generates_with_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "fresh.yaml")
    fresh = (tmp_path / "fresh.yaml").read_bytes()
    assert fresh == contract.FILE.read_bytes(), "Run: manage.py spectacular --file openapi.yaml"


def test_the_service_serves_the_same_schema_as_yaml_and_as_json(client):
    assert client.get("/api/schema?format=json").json() == SCHEMA
    assert yaml.safe_load(client.get("/api/schema").content) == SCHEMA
    assert client.get("/api/schema?format=xml")["Content-Type"] == contract.PROBLEM


def test_it_has_nothing_that_mobile_generators_mishandle():
    assert SCHEMA["openapi"] == "3.0.3"
    assert not re.search('"(oneOf|anyOf)"', json.dumps(SCHEMA))
    objects = [schema for schema in COMPONENTS.values() if "properties" in schema]
    replies = [schema for schema in objects if "additionalProperties" not in schema]
    choices = [name for name, schema in COMPONENTS.items() if "enum" in schema]
    assert not re.search(f'["/](enum|nullable|{"|".join(choices)})"', json.dumps(replies))


def test_no_body_has_a_default_that_a_generated_client_would_send():
    fields = [field for schema in COMPONENTS.values() for field in schema.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []


def test_a_move_is_checked_for_the_fields_that_its_schema_gives():
    checked = NewMove().fields
    assert list(checked) == list(COMPONENTS["Move"]["properties"])
    assert {name for name in checked if checked[name].required} == set(COMPONENTS["Move"]["required"])


def test_every_operation_has_a_readable_id_a_summary_and_a_description():
    assert len({operation["operationId"] for operation in OPERATIONS}) == len(OPERATIONS)
    for operation in OPERATIONS:
        assert re.fullmatch("[a-z]+([A-Z][a-z]+)+", operation["operationId"])
        assert operation["summary"]
        assert operation["description"]


def test_every_object_and_field_is_described():
    for name, schema in COMPONENTS.items():
        assert schema["description"], name
        assert all(field.get("description") for field in schema.get("properties", {}).values()), name


@pytest.mark.parametrize("name", [name for name, schema in COMPONENTS.items() if "example" in schema])
def test_an_example_fits_its_schema(name):
    assert contract.validator(f"#/components/schemas/{name}").is_valid(COMPONENTS[name]["example"])


@pytest.mark.parametrize("change", [{"extra": 1}, {"status": "resting"}, {"turn": "1"}, {"ended_at": None}])
def test_the_contract_check_catches_a_wrong_reply(change):
    body = json.dumps(COMPONENTS["Game"]["example"] | change).encode()
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check("GET", "/api/v1/games/abc", 200, "application/json", body)


def test_every_tag_in_use_is_described():
    assert {tag for operation in OPERATIONS for tag in operation["tags"]} == {
        tag["name"] for tag in SCHEMA["tags"]
    }


def test_every_error_code_is_listed_and_some_operation_gives_it():
    listed = contract.documented_values(COMPONENTS["Problem"]["properties"]["code"]["description"])
    replies = [*SCHEMA["components"]["responses"].values()]
    replies += [reply for operation in OPERATIONS for reply in operation["responses"].values()]
    given = {code for reply in replies for code in contract.documented_values(reply.get("description", ""))}
    # No view raises DRF's PermissionDenied yet, but its code is ready for one that does.
    assert set(listed) == given | contract.UNROUTED | {"permission_denied"}


def test_every_code_that_the_source_raises_is_documented():
    raised = set()
    for text in sources("accounts", "games", "addicat_service"):
        raised.update(
            re.findall(r'\b(?:Refusal|OutOfTurn|IllegalMove|Unplayable|invalid|problem)\(\s*"(\w+)"', text)
        )
        raised.update(re.findall(r'\bInvalid\(\s*[^,()]+,\s*"(\w+)"', text))
    codes = [COMPONENTS[name]["properties"]["code"]["description"] for name in ("Problem", "FieldError")]
    assert raised <= set(contract.documented_values("\n".join(codes)))


def test_the_documented_event_types_are_those_that_the_source_makes():
    made = {name for text in sources("games") for name in re.findall(r'"type": "(\w+)"', text)}
    events, moves = (
        contract.documented_values(COMPONENTS[name]["properties"]["type"]["description"])
        for name in ("GameEvent", "Move")
    )
    assert made == {*events, *moves}


def sources(*packages):
    return [
        path.read_text() for package in packages for path in (contract.FILE.parent / package).rglob("*.py")
    ]


def test_every_example_of_a_reply_is_shown():
    assert yaml.safe_load(EXAMPLES.read_bytes()).keys() <= COMPONENTS.keys()
