"""Every error code, with its status and its sentence. A code is kept for good."""

from addicat_service.api.codes import accounts, games, general, rosters, schools
from addicat_service.api.codes.sentence import Sentence, in_words

AREAS = [general, accounts, accounts, games, games, schools, rosters, schools, schools, games]
# The `code` of a problem document.
PROBLEMS: dict[str, Sentence] = {code: sentence for area in AREAS for code, sentence in area.PROBLEMS.items()}
# The `code` of an entry in its `errors`.
FIELD_ERRORS: dict[str, Sentence] = {
    code: sentence for area in AREAS for code, sentence in area.FIELD_ERRORS.items()
}


def say(code: str, /, **params: object) -> str:
    """Returns an error code's sentence, in the request's language."""
    if isinstance(seconds := params.get("retry_after"), int):
        params["retry_after"] = in_words(seconds)
    return (PROBLEMS.get(code) or FIELD_ERRORS[code]).said(**params)
