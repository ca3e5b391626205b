"""Every error code, with its status and its sentence. A code is kept for good."""

from addicat_service.api.codes import accounts, games, rosters, schools
from addicat_service.api.codes.sentence import Sentence, in_words

# Those that any route can give. The rest are in the modules beside this one.
GENERAL_PROBLEMS = {
    "invalid": Sentence(400, "Some of the request is not valid. {summary}"),
    "bad_request": Sentence(400, "The request could not be read."),
    "bad_encoding": Sentence(400, "The body is not UTF-8 text."),
    "malformed_json": Sentence(400, "The body is not valid JSON at line {line}, column {column} ({cause})."),
    "nested_too_deep": Sentence(400, "JSON may be nested {limit} deep at most."),
    "not_an_object": Sentence(400, "The body must be a JSON object."),
    "permission_denied": Sentence(403, "You may not do this."),
    "not_found": Sentence(404, "There is nothing here, or it is not yours to see."),
    "method_not_allowed": Sentence(405, "This route does not take that method."),
    "body_too_large": Sentence(413, "The body may be {limit} bytes at most."),
    "unsupported_media_type": Sentence(415, "Send the body as JSON, with Content-Type: application/json."),
    "idempotency_key_reused": Sentence(422, "This Idempotency-Key was used for another request."),
    "rate_limited": Sentence(429, "Too many requests. Try again in {retry_after}."),
    "server_error": Sentence(500, "Something went wrong on our side."),
    "unavailable": Sentence(503, "The service cannot answer just now. Try again in {retry_after}."),
}

GENERAL_FIELD_ERRORS = {
    "required": Sentence(400, "This field is required."),
    "unknown_field": Sentence(400, "There is no such field."),
    "not_text": Sentence(400, "This must be text."),
    "not_whole_number": Sentence(400, "This must be a whole number."),
    "not_boolean": Sentence(400, "This must be true or false."),
    "not_list": Sentence(400, "This must be a list."),
    "not_object": Sentence(400, "This must be an object."),
    "null": Sentence(400, "A list cannot hold null."),
    "blank": Sentence(400, "This cannot be empty."),
    "too_short": Sentence(400, "This needs at least {limit} characters."),
    "too_long": Sentence(400, "This may have {limit} characters at most."),
    "control_character": Sentence(400, "Text cannot hold control characters."),
    "out_of_range": Sentence(400, "This must be from {low} to {high}."),
    "wrong_length": Sentence(400, "This list must have {low} to {high} items."),
    "invalid_choice": Sentence(400, "This must be one of: {choices}."),
    "invalid_date": Sentence(400, "This must be a date from 2000 to 2999, such as 2026-03-02."),
    "invalid_cursor": Sentence(400, "This cursor did not come from this list."),
    "unknown_id": Sentence(400, "Nothing that you can use has this id."),
}

# The `code` of a problem document.
PROBLEMS = GENERAL_PROBLEMS | accounts.PROBLEMS | games.PROBLEMS | schools.PROBLEMS | rosters.PROBLEMS
# The `code` of an entry in its `errors`.
FIELD_ERRORS = (
    GENERAL_FIELD_ERRORS
    | accounts.FIELD_ERRORS
    | games.FIELD_ERRORS
    | schools.FIELD_ERRORS
    | rosters.FIELD_ERRORS
)


def say(code: str, /, **params: object) -> str:
    """Returns an error code's sentence, in the request's language."""
    if isinstance(seconds := params.get("retry_after"), int):
        params["retry_after"] = in_words(seconds)
    return (PROBLEMS.get(code) or FIELD_ERRORS[code]).said(**params)
