"""Schemathesis against a real server: whatever is sent, no reply is a 5xx or outside the schema."""

import copy
import itertools
import random
import re
from collections import Counter, defaultdict
from urllib.parse import urlsplit

import pytest
import requests
import schemathesis
from hypothesis import Phase, given
from jsonschema_rs import ValidationError
from schemathesis import GenerationMode

from tests import contract
from tests.fuzz import aiming
from tests.fuzz.effort import SEED, fuzzed
from tests.fuzz.world import SMALL_GAMES, World
from tests.rigs.issuer import settings_for

OPERATIONS = {
    operation["operationId"]: (method.upper(), template, operation)
    for template, methods in contract.SCHEMA["paths"].items()
    for method, operation in methods.items()
}
# After one of these succeeds, or any DELETE, the same request would find nothing left to do.
SPEND_THE_WORLD = {
    "setCredentials",
    "confirmPasswordReset",
    "startGame",
    "resignGame",
    "stopGame",
    "moveClassUp",
    "playMove",  # Or every move would go to one sort of game.
    "joinGame",
    "acceptInvitation",
    "declineInvitation",
    "joinSchool",
}
# Fewer than it takes to reach a limit, such as an account's 20 children.
REQUESTS_A_WORLD = 15


def generate(operation, mode, examples):
    """The server remembers each request, so Hypothesis could not shrink a failure by sending it again."""
    cases = []

    @fuzzed(examples, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


class Fuzzer:
    """Reads share furnished worlds. Each operation that writes has its own, replaced when it is spent."""

    def __init__(self, site, server, session, issuer):
        self.server = server
        self.session = session
        self.schema = schemathesis.openapi.from_dict(copy.deepcopy(contract.SCHEMA))
        self.chance = random.Random(SEED)
        self.new_worlds = (World(site, server, game, issuer) for game in itertools.cycle(SMALL_GAMES))
        self.furnished = [next(self.new_worlds) for _ in SMALL_GAMES]
        for world in self.furnished:
            world.hold_lesson()
        self.own = {}
        self.ordinary = {}
        self.generated = defaultdict(Counter)
        self.faults = {}
        self.moves_made = set()

    def run(self, name):
        method, template, definition = OPERATIONS[name]
        operation = self.schema[template][method]
        self.send_ordinary(name, operation)
        takes_input = "requestBody" in definition or any(
            parameter["in"] != "path" for parameter in definition.get("parameters", [])
        )
        for mode in GenerationMode if takes_input else [GenerationMode.POSITIVE]:
            for number, case in enumerate(generate(operation, mode, 5 if takes_input else 2), 1):
                self.send_generated(name, case)
                if number % REQUESTS_A_WORLD == 0:
                    self.own.pop(name, None)

    def world_for(self, name):
        if OPERATIONS[name][0] == "GET":
            return self.chance.choice(self.furnished)
        if name not in self.own:
            self.own[name] = next(self.new_worlds)
        return self.own[name]

    def real_path(self, name, world):
        parameters = re.findall(r"\{(\w+)\}", OPERATIONS[name][1])
        return {parameter: aiming.real_path_value(name, parameter, world) for parameter in parameters}

    def send_ordinary(self, name, operation):
        world = self.world_for(name)
        body = aiming.ordinary_body(OPERATIONS[name][2], world)
        media_type = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        content = {} if body is None else {"body": body, "media_type": media_type}
        case = operation.Case(path_parameters=self.real_path(name, world), **content)
        self.ordinary[name] = self.send(name, case, aiming.usual_caller(name, world))

    def send_generated(self, name, case):
        world = self.world_for(name)
        if self.chance.random() < 0.6:
            self.blend(case, aiming.ordinary_body(OPERATIONS[name][2], world))
        if self.chance.random() < 0.9:
            case.path_parameters = self.real_path(name, world)
            if isinstance(case.body, dict):
                case.body = aiming.with_real_ids(case.body, world)
            if isinstance(case.query, dict):
                case.query = aiming.with_real_ids(case.query, world)
        caller = world.pupil if self.chance.random() < 0.1 else aiming.usual_caller(name, world)
        self.generated[name][self.send(name, case, caller)] += 1

    def blend(self, case, ordinary):
        """One generated value in an ordinary request gets past the checks that stop a wholly wild one."""
        if isinstance(case.body, dict) and isinstance(ordinary, dict):
            case.body = ordinary | self.one_of(case.body)
        elif isinstance(ordinary, bytes):
            case.body, case.media_type = ordinary, "application/octet-stream"
        if isinstance(case.query, dict):
            case.query = self.one_of(case.query)

    def one_of(self, fields):
        return dict([self.chance.choice(list(fields.items()))]) if fields else {}

    def send(self, name, case, caller):
        request = case.as_transport_kwargs(self.server.url)
        request["headers"]["Authorization"] = f"Bearer {caller.token}"
        reply = self.session.request(**request, timeout=60, allow_redirects=False, stream=True)
        sent, status = reply.request, reply.status_code
        with reply:
            # An inbox's stream never ends.
            content = (
                next(reply.iter_content(None)) if (name, status) == ("streamInbox", 200) else reply.content
            )
        try:
            assert status < 500, content
            media_type = reply.headers.get("Content-Type", "")
            contract.check(sent.method, urlsplit(sent.url).path, status, media_type, content)
        except (AssertionError, ValidationError) as fault:
            story = f"{sent.method} {sent.path_url} {sent.body!r:.1000}\n{fault!s:.600}"
            self.faults.setdefault(f"{name} {status}", story)
        if (name, status) == ("playMove", 200):
            self.moves_made.add(case.body["type"])
        if status < 300 and (sent.method == "DELETE" or name in SPEND_THE_WORLD):
            del self.own[name]
        return status


@pytest.mark.slow
def test_no_request_gets_a_server_error_or_a_reply_outside_the_schema(site, issuer, postbox):
    server = site.serve(env={"ADDICAT_LOG_DETAILS": "on"} | settings_for("google", issuer.url) | postbox.env)
    with requests.Session() as session:
        session.trust_env = False  # No proxy: the requests stay on this machine.
        fuzzer = Fuzzer(site, server, session, issuer)
        # Moves differ most from one sort of game to the next, so they get more turns.
        for name in [*OPERATIONS, *["playMove"] * len(SMALL_GAMES)]:
            fuzzer.run(name)
    statuses = sum(fuzzer.generated.values(), Counter())
    succeeded = [name for name, counts in fuzzer.generated.items() if min(counts) < 300]
    print(f"\nSeed {SEED}: {statuses.total()} generated requests, by status {dict(sorted(statuses.items()))}")
    print(f"{len(succeeded)} of {len(OPERATIONS)} operations accepted at least one.")

    assert not fuzzer.faults, "\n\n".join([*fuzzer.faults.values(), server.output])
    assert [line for line in server.log() if line["level"].upper() == "ERROR"] == []
    assert {name: status for name, status in fuzzer.ordinary.items() if status >= 300} == {}
    assert set(fuzzer.generated) == set(OPERATIONS)
    assert len(succeeded) >= 0.8 * len(OPERATIONS), sorted(set(OPERATIONS) - set(succeeded))
    assert statuses[401] + statuses[404] < 0.25 * statuses.total()
    assert fuzzer.moves_made & {"call", "pass"}
    verified = site.run("verify")
    assert verified.returncode == 0, verified.stdout + verified.stderr
