"""The manual's commands run, its links lead somewhere, and it names every command and setting."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import get_commands

from tests import contract

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text()
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
# A block that cannot run here says why in a comment on the line above it.
SHELL_BLOCK = re.compile(r"(<!-- not run: .+ -->\n)?```sh\n((?:.*\n)+?)```")
SCRIPTS = {
    name: script
    for name, text in sorted(PAGES.items())
    if (script := "".join(block for excuse, block in SHELL_BLOCK.findall(text) if not excuse))
}


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.parametrize("page", SCRIPTS)
def test_a_pages_commands_run_in_order(site, tmp_path, page):
    script = SCRIPTS[page]
    if "8000" in script or "examples/" in script:
        url = site.serve().url
        script = script.replace("http://127.0.0.1:8000", url).replace(
            "examples/play.py", f"{ROOT}/examples/play.py {url}"
        )
    else:
        site.run("migrate")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=site.environment | {"PATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr[-1000:]


@pytest.mark.parametrize(
    ("page", "schema"), [("docs/client.md", "Problem"), ("docs/lessons.md", "NewAssignment")]
)
def test_a_json_example_fits_its_schema(page, schema):
    example = json.loads(re.search(r"```json\n(.*?)```", PAGES[page], re.DOTALL)[1])
    assert contract.validator(f"#/components/schemas/{schema}").is_valid(example)


def test_every_link_leads_to_a_file_and_a_heading():
    for name, text in [*PAGES.items(), ("CHANGELOG.md", (ROOT / "CHANGELOG.md").read_text())]:
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            path = (ROOT / name).parent / target if target else ROOT / name
            assert path.exists(), (name, target)
            if heading:
                titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
                assert heading in [
                    re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles
                ], (name, heading)


def test_the_readme_links_to_every_page():
    assert set(re.findall(r"\]\((docs/[\w-]+\.md)", PAGES["README.md"])) == set(PAGES) - {"README.md"}


def test_every_route_that_the_manual_names_exists():
    for name, text in PAGES.items():
        for method, path in re.findall(r"`(GET|POST|PUT|PATCH|DELETE) (?:/api/v1)?(/[\w/{}-]+)", text):
            assert contract.find_operation(method, f"/api/v1{path}"), (name, method, path)


def test_the_manual_names_every_command_and_every_setting_and_no_other():
    # The source builds the names of each sign-in provider's settings.
    manual = re.sub(r"(ADDICAT_OIDC_)[A-Z]+_\w+", r"\1", "".join(PAGES.values()))
    ours = {
        name
        for name, app in get_commands().items()
        if app.startswith(("addicat_service", "accounts", "games"))
    }
    assert ours <= set(re.findall(r"addicat (\w+)", PAGES["docs/running.md"]))
    assert set(re.findall(r"(?:`|^|bin/)addicat (\w+)", manual, re.MULTILINE)) <= {*get_commands(), "help"}
    source = "".join(path.read_text() for path in (ROOT / "addicat_service").rglob("*.py"))
    settings = set(re.findall(r'["{](ADDICAT_\w+)', source + (ROOT / "compose.yaml").read_text()))
    assert (
        settings
        == set(re.findall(r"ADDICAT_\w+", manual))
        == set(re.findall(r"ADDICAT_\w+", PAGES["docs/running.md"]))
    )
