"""Teaches drf-spectacular this API's conventions."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.hooks import postprocess_schema_enum_id_removal
from drf_spectacular.openapi import AutoSchema

from addicat_service.api.codes import FIELD_ERRORS, PROBLEMS
from addicat_service.api.codes.sentence import Sentence
from addicat_service.api.core import scopes
from addicat_service.api.core.operations import Operation
from addicat_service.api.core.shapes import Json, Shape, many, text, whole, word
from addicat_service.api.schools.roster_preview import RosterDoubtShape

DESCRIPTION = """\
A back end for the three games of Addi Cat's: Memory, Beggar-my-neighbour (`war`) and the quick game.

1. `POST /api/v1/players` with `{}` gives a token. Send it as `Authorization: Bearer <token>`.
2. `POST /api/v1/games` with `{"kind": "memory"}` starts a game.
3. Post any entry of its `legal_moves`, unchanged, to `/api/v1/games/{game_id}/moves`, until it is `finished`.

In a reply, a field that does not apply is absent, and new fields and values may be added. In a request, null
means absent, an empty string clears text, and an unknown field is an error. Seats, positions and piles count
from 0. Every error is a problem document with a stable `code`, and a `detail` in the language of
`Accept-Language`.
"""

TAGS = {
    "Players": "Signing up and in, and a player's own profile and data.",
    "Children": "A parent's children, who have no credentials of their own.",
    "Decks": "The built-in deck, and players' own.",
    "Games": "Making, finding and joining games.",
    "Play": "Moves, and following a game as it goes.",
    "Safety": "Blocking players, and reporting them to the operator.",
    "Inbox": "What needs a player now: their turns, and playmates' invitations.",
    "Replays": "Games that are over, with every card visible.",
    "Leaderboards": "The public boards, and each class's own.",
    "Schools": "Schools, their staff, keys, rosters and audit logs.",
    "Classes": "A school's classes.",
    "Pupils": "Pupils, as staff see and manage them.",
    "Pupil sign-in": "Class codes, pictures and QR cards.",
    "Home": "Letters for home, and the parents who follow a pupil.",
    "Assignments": "Games and practices that a teacher sets.",
    "Lessons": "Seating a whole class, watching its tables, and ending them.",
    "Practice": "Runs of questions that the server chooses for one player.",
    "Progress": "Answers, and what they show of each addition fact.",
}

EXAMPLES = Path(__file__).parents[1] / "examples.yaml"
TOKEN_CODES = ["not_authenticated", "invalid_token", "token_expired"]
BODY_CODES = ["invalid", "bad_encoding", "malformed_json", "nested_too_deep", "not_an_object"]
BODY_CODES += ["body_too_large", "unsupported_media_type"]
ALWAYS_CODES = ["rate_limited", "server_error", "unavailable"]
# What is assumed of a plain DRF view, which has no `@operation`.
UNDECLARED = Operation(name="", refusals=(), has_body=False, has_query=False)
# Replies that many operations have in common stand once, under these names.
SHARED_REPLIES = {
    "NotSignedIn": TOKEN_CODES,
    "InvalidBody": [code for code in BODY_CODES if PROBLEMS[code].status == 400],
    "InvalidQuery": ["invalid"],
    "OutOfScope": ["out_of_scope"],
    "NotFound": ["not_found"],
    "BodyTooLarge": ["body_too_large"],
    "NotJson": ["unsupported_media_type"],
    "RateLimited": ["rate_limited"],
    "ServerError": ["server_error"],
    "Unavailable": ["unavailable"],
}
# A request's choices, by field. Left inline, each would become a type such as `NewGameBotsType0Item`.
CHOICES = {
    "TotalsUpTo": ({"totals_up_to"}, "The largest total that is taught."),
    "Kind": ({"kind"}, "A game. `war` is Beggar-my-neighbour."),
    "BotLevel": ({"bots"}, "How well a bot plays."),
    "FactFamily": ({"family", "families"}, "A family of addition facts."),
    "PlaysWith": ({"plays_with"}, "Whom a child may meet by code or invitation."),
    "ReportReason": ({"reason"}, "Why a player is reported."),
    "FlowPurpose": ({"purpose"}, "What a provider's ID token is wanted for."),
    "KeyScope": ({"scope"}, "What a school's key may do."),
    "StaffRole": ({"role"}, "What a member of staff may do."),
}


def _meaning(sentence: Sentence) -> str:
    return re.sub(r"\{\w+\}", "…", sentence.en).replace("<", "&lt;")


class FieldErrorShape(Shape):
    """What is wrong with one field of a request."""

    field = text("Its name, such as `seat_count`, `memory.pairs` or `cards[3]`.")
    code = word("What is wrong.", {code: _meaning(sentence) for code, sentence in FIELD_ERRORS.items()})
    detail = text("The same as a sentence, fit to show a person.")


class ProblemShape(Shape):
    """An error, as in RFC 9457."""

    status = whole("The HTTP status.")
    title = text("The status in words.")
    code = word(
        "What went wrong. Branch on this.",
        {code: f"({sentence.status}) {_meaning(sentence)}" for code, sentence in PROBLEMS.items()},
    )
    detail = text("A sentence fit to show a person, in the language of `Accept-Language`.")
    errors = many(FieldErrorShape, "With `invalid`: the fields at fault.", required=False)
    doubts = many(RosterDoubtShape, "With a refused roster: the doubts that are still open.", required=False)


class RouteSchema(AutoSchema):
    def get_tags(self) -> list[str]:
        return [self.view.tag] if hasattr(self.view, "tag") else super().get_tags()

    def get_serializer_name(self, serializer: Any, direction: str) -> str:
        return type(serializer).__name__.removesuffix("Shape")

    def get_operation(self, *args: Any, **kwargs: Any) -> Json | None:
        described = super().get_operation(*args, **kwargs)
        if described is None:
            return None
        self.resolve_serializer(ProblemShape(), "response")
        for parameter in described.get("parameters", []):
            if parameter["in"] == "path":
                thing = parameter["name"].replace("_", "'s ", 1)
                parameter.setdefault("description", f"The {thing}.")
        name = described["operationId"]
        named = [f"`{each}`" for each, names in scopes.OPERATIONS.items() if name in names]
        if named:
            described["description"] += f"\n\nIt is within the scope {' and '.join(named)}."
        replies = described["responses"] | _error_replies(self._error_codes())
        return described | {"responses": dict(sorted(replies.items()))}

    def _error_codes(self) -> Iterable[str]:
        operation = getattr(getattr(self.view, self.method.lower()), "operation", UNDECLARED)
        codes = [
            *([*TOKEN_CODES, "out_of_scope"] if self.view.get_authenticators() else []),
            *(BODY_CODES if operation.has_body else []),
            *(["invalid"] if operation.has_query else []),
            *(["not_found"] if "{" in self.path else []),
            *operation.refusals,
            *ALWAYS_CODES,
        ]
        return dict.fromkeys(codes)


def _error_replies(codes: Iterable[str]) -> Json:
    by_status = defaultdict(list)
    for code in codes:
        by_status[str(PROBLEMS[code].status)].append(code)
    shared = {
        tuple(codes): {"$ref": f"#/components/responses/{name}"} for name, codes in SHARED_REPLIES.items()
    }
    return {
        status: dict(shared.get(tuple(codes)) or _error_reply(codes)) for status, codes in by_status.items()
    }


def _error_reply(codes: list[str]) -> Json:
    reply: Json = {
        "description": "\n".join(f"* `{code}`: {_meaning(PROBLEMS[code])}" for code in codes),
        "content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
    }
    if "{retry_after}" in PROBLEMS[codes[0]].en:
        reply["headers"] = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return reply


class BodySchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Shows a request body's `example`, and that it takes no unknown field, and null for any optional one."""

    target_class = "addicat_service.api.core.fields.Body"
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: str) -> Json:
        schema: Json = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        if example := vars(type(self.target)).get("example"):
            schema["example"] = example
        if not type(self.target).__name__.endswith("Query"):
            for name, field in schema.get("properties", {}).items():
                if name not in schema.get("required", []):
                    field["nullable"] = True
            schema["additionalProperties"] = False
        return schema


class BearerSchema(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "addicat_service.api.core.authentication.BearerToken"
    match_subclasses = True
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> Json:
        description = "From signing up or in, or a school's key."
        return {"type": "http", "scheme": "bearer", "description": description}


def finish(result: Json, generator: Any, **_: Any) -> Json:
    """Adds the description, tags, shared replies, examples and named choices, as the schema's last hook."""
    result["info"]["description"] = DESCRIPTION
    result["tags"] = [{"name": name, "description": description} for name, description in TAGS.items()]
    result["components"]["responses"] = {name: _error_reply(codes) for name, codes in SHARED_REPLIES.items()}
    postprocess_schema_enum_id_removal(result, generator)  # type: ignore[no-untyped-call]
    schemas = result["components"]["schemas"]
    for name, example in yaml.safe_load(EXAMPLES.read_bytes()).items():
        if name in schemas:  # The schema may be of only some routes.
            schemas[name]["example"] = example
    _name_choices(schemas)
    return result


def _name_choices(schemas: Json) -> None:
    names = {key: name for name, (keys, _) in CHOICES.items() for key in keys}
    for schema in list(schemas.values()):
        for key, field in schema["properties"].items():
            choice = field.get("items", field)
            if "enum" not in choice:
                continue
            name = names[key]
            named = {"type": choice.pop("type"), "enum": choice.pop("enum"), "description": CHOICES[name][1]}
            if schemas.setdefault(name, named) != named:
                raise ValueError(f"Two fields give {name} different values.")
            reference = {"$ref": f"#/components/schemas/{name}"}
            # Whatever stands beside a $ref is ignored.
            choice.update({"allOf": [reference]} if choice else reference)
