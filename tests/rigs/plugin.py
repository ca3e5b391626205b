"""The pytest plugin: which tests a run holds, in what order, and which need a program that is missing."""

import gc
import os
import shutil

import pytest

from tests.rigs import browser, nginx, pgbouncer, postgresql

# A run holds hundreds of megabytes, which the collector would otherwise walk again and again.
gc.set_threshold(20_000)

pytest_plugins = ["tests.rigs.fixtures"]

# A test asks for a program by marker or by fixture, under the same name.
PROGRAMS = {
    "postgresql": ("PostgreSQL", postgresql.find_programs),
    "chromium": ("Chromium", browser.find_chromium),
    "nginx": ("nginx", nginx.find),
    "pgbouncer": ("PgBouncer", pgbouncer.find),
    "node": ("Node", lambda: shutil.which("node")),
}
DATABASE_FIXTURES = {"site", "shared_site", "db", "transactional_db", "postgresql"}
WANTING = "for want of "


def in_ci():
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql",
        action="store_true",
        help="start a PostgreSQL and run only the tests that depend on the database, on it",
    )
    parser.addoption("--slow", action="store_true", help="also run the slow tests, as CI does")
    parser.addoption(
        "--fault-rounds",
        type=int,
        default=1,
        metavar="N",
        help="how often each fault in tests/faults strikes",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """Runs before pytest-django reads the settings, which need the cluster's address."""
    if early_config.known_args_namespace.postgresql and (programs := postgresql.find_programs()):
        postgresql.running = postgresql.Cluster(programs)
        early_config.add_cleanup(postgresql.running.remove)
        postgresql.running.start()


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Tests with a browser or servers of their own mostly wait, so there are more workers than cores."""
    if config.option.markexpr == "postgresql" and not config.option.slow:
        return 0  # These few are over before a worker would have started.
    return min(os.cpu_count(), 6) + (3 if config.option.slow else 1)


def pytest_report_header(config):
    return f"database: {'PostgreSQL' if config.option.postgresql else 'SQLite'}"


def needs(item, program):
    if program == "postgresql" and item.config.option.postgresql:
        return True
    return program in item.fixturenames or item.get_closest_marker(program)


def depends_on_database(item):
    """The pages do not, although their tests have a server."""
    marked = item.get_closest_marker("django_db") or item.get_closest_marker("postgresql")
    return (marked or DATABASE_FIXTURES.intersection(item.fixturenames)) and not needs(item, "chromium")


def is_slow(item):
    """A test that starts a browser or servers of its own takes seconds, so it needs no marker."""
    starts_programs = {"site", "chromium"}.intersection(item.fixturenames)
    return item.get_closest_marker("slow") or (starts_programs and not item.get_closest_marker("everyday"))


def belongs_in_this_run(item):
    option = item.config.option
    if is_slow(item) and not option.slow:
        return False
    if not option.postgresql:
        return not needs(item, "postgresql")
    return depends_on_database(item) and not item.get_closest_marker("sqlite")


def in_running_order(items):
    """Puts files with slow tests first, so that no worker is left with one at the end.

    Going by a file's name and not its folder keeps the workers from all driving browsers at once. In a file,
    Chromium's tests come last: while Playwright's event loop runs, Django refuses database calls.
    """
    slow = {item.path for item in items if is_slow(item)}
    return sorted(
        items,
        key=lambda item: (item.path not in slow, item.path.name, item.path, bool(needs(item, "chromium"))),
    )


def pytest_collection_modifyitems(config, items):
    kept = list(filter(belongs_in_this_run, items))
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = in_running_order(kept)
    for program, (name, find) in PROGRAMS.items():
        if not find():
            for item in items:
                if needs(item, program):
                    item.add_marker(pytest.mark.skip(reason=WANTING + name))


def refuse_skip_in_ci(report):
    if report.skipped and in_ci() and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return refuse_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return refuse_skip_in_ci((yield))


def pytest_terminal_summary(terminalreporter):
    suites = {}
    for report in terminalreporter.stats.get("skipped", []):
        _, wanting, program = report.longrepr[2].partition(WANTING)
        if wanting:
            suites.setdefault(program, set()).add(report.nodeid.partition("::")[0])
    for program, files in sorted(suites.items()):
        terminalreporter.write_line(f"Skipped {WANTING}{program}: {', '.join(sorted(files))}", yellow=True)
