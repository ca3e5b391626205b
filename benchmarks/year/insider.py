"""What runs in a process of its own on one school's database: loading it, and timing requests in it."""

import json
import signal
import time
from contextlib import nullcontext, suppress
from typing import Any

from django.db import connection, transaction

from addicat_service.db import migrating
from benchmarks.scale import bulk
from benchmarks.year import school
from games.progress.models import Answer
from tests.api.test_access_table import EXPECTED, OF_A_LINK
from tests.api.world import OPERATIONS, request_for

# An operation is asked by the first of these who may: the one with the most history.
ROLES = ("pupil", "teacher", "admin", "guest", "classmate")
TABLE_BYTES = {
    "postgresql": "SELECT pg_total_relation_size(%s)",
    "sqlite": "SELECT SUM(pgsize) FROM dbstat WHERE aggregate = TRUE"
    " AND name IN (SELECT name FROM sqlite_master WHERE tbl_name = %s)",
}

world: Any = None


class OutOfTime(KeyboardInterrupt):
    """Django lets an interrupt through, and psycopg cancels its statement."""


def load(classes: int, sittings: int) -> dict[str, Any]:
    """Returns the ids and tokens that a client needs."""
    global world
    migrating.migrate()
    world = school.fill(classes, sittings)
    tokens = {role: caller.token for role, caller in world.callers.items() if caller.token}
    return {
        "ids": world.ids,
        "class_ids": world.class_ids,
        "tokens": tokens | {"veteran": world.veteran.token},
        "crowd": world.crowd,
    }


def warm() -> None:
    school.warm(world)


def cool() -> None:
    school.cool()
    bulk.settle()


def sizes() -> dict[str, int]:
    """In bytes, with their indexes."""
    if connection.vendor == "postgresql":  # Rows that were rolled back have left room behind.
        bulk.run(f"VACUUM FULL {', '.join(model._meta.db_table for model in school.ESTIMATES)}")
    return {
        name: sum(bulk.run(TABLE_BYTES[connection.vendor], model._meta.db_table)[0][0] for model in models)
        for name, models in (("answers", [Answer]), ("estimates", school.ESTIMATES))
    }


def ask(name: str, limit: float, query: str = "", keep: bool = False) -> dict[str, Any]:
    """Times one request, and rolls it back unless told to `keep`. One that is cut short has no status."""
    outcomes = EXPECTED.get(name, {})
    # Only an admin sees the whole of a school.
    roles = ("admin", *ROLES) if "{school_id}" in OPERATIONS[name][1] else ROLES
    otherwise = "parent" if name in OF_A_LINK else "teacher"
    caller = world.callers[next((role for role in roles if outcomes.get(role) == "ok"), otherwise)]
    caller.client.raise_request_exception = False
    found: dict[str, Any] = {"status": None, "bytes": 0, "queries": 0}

    def count(execute: Any, *arguments: Any) -> Any:
        found["queries"] += 1
        return execute(*arguments)

    def give_up(*_: Any) -> None:
        raise OutOfTime

    signal.signal(signal.SIGALRM, give_up)
    with suppress(OutOfTime), nullcontext() if keep else transaction.atomic():
        method, path, body = request_for(name, world)
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {caller.token}"}
        began = time.perf_counter()
        signal.setitimer(signal.ITIMER_REAL, limit)
        try:
            with connection.execute_wrapper(count):
                response = caller.client.generic(
                    method, path + query, data, "application/json", headers=headers
                )
                for piece in response:
                    found["bytes"] += len(piece)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            found["ms"] = 1000 * (time.perf_counter() - began)
        found["status"] = response.status_code
        if not keep:
            transaction.set_rollback(True)
    if not found["status"]:
        connection.close()
    return found
