"""The ways to get the service, each tried from nothing and run outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs.plugin import WANTING
from tests.rigs.server import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.first_run]

UV = shutil.which("uv") or ROOT / ".venv/uv/bin/uv"


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files as they are now, committed or not."""
    copy = tmp_path / "a clone"
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Test"]):
        run("git", *step, cwd=copy)
    return copy


def install(requirement, folder, python):
    run(UV, "venv", "--python", python, folder)
    run(UV, "pip", "install", "--python", folder / "bin/python", requirement)
    return [folder / "bin/addicat", "serve"]


def assert_it_serves_everything(server):
    assert "is finished" in run(sys.executable, ROOT / "examples/play.py", server.url)
    assert server.client().get("/server").json()["languages"] == ["en", "es", "fr"]
    assert server.client().fetch("/api/schema").body.startswith(b"openapi:")
    for path in ("/", "/api/docs", "/admin/login/"):
        files = re.findall(r'"(/static/[^"]+)"', server.client().fetch(path).body.decode())
        assert {Path(file).suffix for file in files} >= {".css", ".js"}
        assert {file: server.client().fetch(file).status for file in files} == dict.fromkeys(files, 200)


@pytest.fixture(params=[sys.executable, "python3.14"], ids=["this Python", "3.14"])
def python(request):
    return shutil.which(request.param) or pytest.skip(f"{WANTING}{request.param}")


def test_a_wheel_serves(site, repository, tmp_path, python):
    # uv builds the source archive first and the wheel from that, so both are tried.
    run(UV, "build", "--out-dir", tmp_path / "dist", cwd=repository)
    shutil.rmtree(repository)
    [wheel] = (tmp_path / "dist").glob("*.whl")

    assert_it_serves_everything(site.serve(workers=2, command=install(wheel, tmp_path / "venv", python)))


def test_an_install_from_a_git_url_serves(site, repository, tmp_path, python):
    source = repository.rename(tmp_path / "source")
    command = install(f"git+{source.as_uri()}", tmp_path / "venv", python)
    shutil.rmtree(source)

    assert_it_serves_everything(site.serve(command=command))


def test_script_serve_sets_up_a_fresh_clone_without_uv(site, repository, tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "python3").symlink_to(Path(sys.executable).resolve())
    folders = [folder for folder in os.defpath.split(os.pathsep) if not shutil.which("uv", path=folder)]

    server = site.serve(
        command=[repository / "script/serve"], env={"PATH": ":".join([str(programs), *folders])}
    )

    assert_it_serves_everything(server)
    assert (repository / ".venv/uv/bin/uv").exists()
    assert not (repository / ".venv/bin/pytest").exists()
    assert run("git", "status", "--porcelain", cwd=repository) == ""
