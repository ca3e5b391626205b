"""Runs pytest on SQLite, on PostgreSQL, on Chromium and on no database at once, and sums up the runs."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NO_TESTS = 5
# Their output is shown once the run on SQLite has ended.
RUNS_BEHIND = {
    # Browsers mostly wait, at a child's pace, so two of them share their tests.
    "Chromium-1": ["--chromium=only", "--half=1"],
    "Chromium-2": ["--chromium=only", "--half=2"],
    "PostgreSQL": ["--postgresql"],
    "no-database": ["--chromium=none", "--database=none"],
}
FOR_ONE_RUN = {"--postgresql", "--pdb", "--trace", "--help", "-h", "--version", "--fixtures", "--markers"}


def from_root(argument: str) -> str:
    """A test's path may be given from the caller's folder or from the project's."""
    path, separator, test = argument.partition("::")
    is_test = Path(path).resolve().is_relative_to(ROOT / "tests") and os.path.exists(path)
    return f"{Path(path).resolve()}{separator}{test}" if is_test else argument


def main() -> int:
    pytest = [sys.executable, "-m", "pytest", *map(from_root, sys.argv[1:])]
    # Ctrl-C reaches every run by itself, and they need time to stop their servers.
    signal.signal(signal.SIGINT, lambda *_: None)
    if FOR_ONE_RUN.intersection(sys.argv):
        return subprocess.call(pytest, cwd=ROOT)

    with ExitStack() as files:
        behind = {}
        for name, options in RUNS_BEHIND.items():
            output = files.enter_context(tempfile.TemporaryFile("w+"))
            command = [*pytest, *options, "-o", f"cache_dir=.pytest_cache/{name.lower()}"]
            run = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
            behind[name] = run, output
        codes = {"SQLite": subprocess.call([*pytest, "--chromium=none", "--database=only"], cwd=ROOT)}
        for name, (run, output) in behind.items():
            print(f"\nThe run on {name}:", flush=True)
            codes[name] = run.wait()
            output.seek(0)
            print(output.read())

    for name, code in codes.items():
        if code not in (0, NO_TESTS):
            print(f"FAILED: the run on {name}.")
    # A selection may well hold no test for one of the runs.
    return max((code for code in codes.values() if code != NO_TESTS), key=abs, default=NO_TESTS)


if __name__ == "__main__":
    sys.exit(main())
