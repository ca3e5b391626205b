"""Fixtures for the rigs. Those that start a server use the run's kind of database."""

import shutil
from contextlib import closing

import pytest

from tests.rigs import browser
from tests.rigs import postgresql as postgresql_rig
from tests.rigs.issuer import Issuer
from tests.rigs.postbox import running_postbox
from tests.rigs.provider import RealProvider
from tests.rigs.server import Site


@pytest.fixture(scope="session")
def migrated_site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("migrated-site"))
    assert site.run("migrate").returncode == 0
    return site


@pytest.fixture
def site(request, tmp_path):
    """An installation that has never been served, for a test that starts and stops servers itself.

    Its tables are copied in, which is quicker than migrating, unless the test is marked `first_run`.
    """
    like = None if request.node.get_closest_marker("first_run") else request.getfixturevalue("migrated_site")
    with closing(Site(tmp_path, like=like)) as site:
        yield site


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory, migrated_site):
    with closing(Site(tmp_path_factory.mktemp("shared-site"), like=migrated_site)) as site:
        yield site


@pytest.fixture(scope="session")
def server(shared_site):
    """A server with two workers that many tests share, so none may stop it."""
    return shared_site.serve(workers=2)


@pytest.fixture(scope="session")
def second_server(shared_site, server):
    """Another process on the same database as `server`."""
    return shared_site.serve()


@pytest.fixture(scope="session")
def postgresql():
    """The cluster of a --postgresql run."""
    return postgresql_rig.running


@pytest.fixture(scope="module")
def chromium():
    with browser.launch() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def node():
    return shutil.which("node")


@pytest.fixture
def issuer():
    """A stand-in for a sign-in provider."""
    with closing(Issuer()) as issuer:
        yield issuer


@pytest.fixture
def postbox():
    """A real SMTP server. `postbox.env` points a server at it."""
    yield from running_postbox()


@pytest.fixture
def real_provider(node):
    """A real sign-in provider, for the test to start."""
    with closing(RealProvider(node)) as provider:
        yield provider
