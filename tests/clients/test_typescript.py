"""Every route added since the first release works through the TypeScript client."""

import shutil
from pathlib import Path

import pytest
import yaml

from tests.clients.generating import run
from tests.contract import SCHEMA
from tests.rigs.issuer import settings_for
from tests.rigs.server import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

FIRST_RELEASE = ROOT / "tests/compatibility/releases/0.1.0/openapi.yaml"


def routes_of(schema):
    return {f"{method.upper()} {path}" for path, methods in schema["paths"].items() for method in methods}


def test_a_strictly_typed_program_uses_every_later_route(typescript_client, node, site, issuer, postbox):
    server = site.serve(env=settings_for("google", issuer.url) | postbox.env)
    # The program cannot read mail, so it is given an account that has been sent a code.
    proof = {
        "provider": "google",
        **issuer.proof(server.client(), email="a@example.org", email_verified=True),
    }
    token = server.client().post("/tokens/oidc", proof | {"protected": False}, 201).json()["token"]
    server.client(token).patch("/me", {"email": "b@example.org"})
    server.client(token).post("/me/email/code", expect=202)
    program = Path(shutil.copy(Path(__file__).with_name("later_routes.mts"), typescript_client))
    strictly = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    run(node, ROOT / "node_modules/.bin/tsc", *strictly, program, cwd=typescript_client)

    used = run(node, program.with_suffix(".mjs"), server.url, token, postbox.take_code()).splitlines()

    later = routes_of(SCHEMA) - routes_of(yaml.safe_load(FIRST_RELEASE.read_text(encoding="utf-8")))
    assert "GET /api/v1/me/inbox" in later
    assert later - set(used) == set()
