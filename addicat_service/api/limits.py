"""The sizes of request, and the lengths of clock in seconds, that the API accepts."""

import re

BODY_BYTES = 1024 * 1024
ROSTER_BYTES = 10 * 1024 * 1024
# For the lines that multipart puts round a file.
FORM_BYTES = 64 * 1024
JSON_DEPTH = 20
SHORTEST_CLOCK = 10
LONGEST_CLOCK = 30 * 24 * 60 * 60


def body_limit(path: str, content_type: str = "") -> int:
    if not re.fullmatch("/api/v1/schools/[^/]+/roster", path):
        return BODY_BYTES
    return ROSTER_BYTES + FORM_BYTES * content_type.lower().startswith("multipart/")
